import pytest

from tests.running import on_terminal


@pytest.mark.parametrize(
    ("words", "label", "result"),
    [
        ("watch mine.py --json --trust", "Running…", '"failed": false}'),
        ("exercise neighbours --trust", "Reading the file…", "→"),
        ("worksheet --graph -o sheet.html", "Exporting", "sheet.html"),
        ("site site", "Exporting", "index.html"),
    ],
)
def test_work_of_unknown_length_shows_a_bar(words, label, result, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("print(1)")
    screen = on_terminal(*words.split())
    assert result in screen.rpartition(label)[2] and label in screen
