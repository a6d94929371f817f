import unicodedata

import pytest

from dedale import DedaleError
from dedale.marking.classroom import archives
from dedale.marking.classroom.gathering import gather
from tests.marking.classroom.classes import zipped


def names_in(archive, tmp_path):
    (tmp_path / "class.zip").write_bytes(archive)
    return [file.name for file in gather(tmp_path / "class.zip", tmp_path / "scratch").programs]


@pytest.mark.parametrize(("form", "encoding"), [("NFD", "utf-8"), ("NFC", "cp850")])
def test_names_from_macos_and_windows_keep_their_accents(tmp_path, form, encoding):
    written = unicodedata.normalize(form, "Zoë LEFÈVRE.py").encode(encoding)
    stand_in = "x" * len(written)  # zipfile itself would flag the name as UTF-8
    archive = zipped({stand_in: ""}).replace(stand_in.encode(), written)
    assert names_in(archive, tmp_path) == ["Zoë LEFÈVRE.py"]


def test_long_names_keep_their_beginning_and_extension_and_stay_apart(tmp_path):
    long = "Anaïs " + "é" * 200
    names = names_in(zipped({f"{long}1/{long}.py.txt": "", f"{long}2/a.py": ""}), tmp_path)
    folders, files = zip(*(name.split("/") for name in names), strict=True)
    assert {folder[:8] for folder in folders} == {"Anaïs éé"} and len(set(folders)) == 2
    assert (max(files, key=len)[:8], max(files, key=len)[-7:]) == ("Anaïs éé", ".py.txt")


def test_an_archive_is_never_unpacked_outside_its_scratch_folder(tmp_path):
    names = ["../../out.py", "/abs.py", "a\\..\\..\\back.py", "C:/drive.py", "same.py", "./same.py"]
    (tmp_path / "class.zip").write_bytes(zipped(dict.fromkeys(names, "")))
    work = gather(tmp_path / "class.zip", scratch := tmp_path / "deep" / "scratch")
    assert len(work.programs) == len(names)
    assert {path.is_relative_to(scratch) for path in tmp_path.rglob("*.py")} == {True}


def test_an_archive_past_a_limit_is_left_out_or_refused(tmp_path):
    deep = zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"lost.py": ""})})})})
    members = {"deep.zip": deep, "bad.zip": b"no", "old.rar": b""}
    for name, content in members.items():
        (tmp_path / "class" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "class" / name).write_bytes(content)
    left_out = gather(tmp_path / "class", tmp_path / "scratch").left_out
    assert [file.why.key.partition(".")[2] for file in left_out] == [
        "damaged",
        "too_deep",
        "other_archive",
    ]
    (tmp_path / "big.zip").write_bytes(zipped({"big.py": "#" * 2000}))
    with pytest.raises(DedaleError, match="goes past"):
        archives.unpack(tmp_path / "big.zip", tmp_path / "big", archives.Allowance(size=1000))
    assert not (tmp_path / "big").exists()
