import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import dedale
from dedale.language import LANGUAGES, DedaleError, catalogue, say, user_language
from dedale.language.sentence import BLANK
from dedale.searches.table import SEARCHES

SOURCES = [
    p for p in Path(dedale.__file__).parent.rglob("*") if p.suffix in (".py", ".js", ".html")
]


def test_both_languages_have_the_same_keys_and_the_same_blanks():
    french, english = (
        {key: {blank[0] for blank in BLANK.findall(text)} for key, text in catalogue(name).items()}
        for name in LANGUAGES
    )
    assert french == english


def test_every_key_written_in_the_code_is_in_the_catalogue():
    sections = "|".join({key.split(".")[0] for key in catalogue("fr")})
    key = re.compile(rf'"((?:{sections})\.(?!(?:py|js|json|txt|toml|html|css|gif|png|gz)")\w+)"')
    used = {found for path in SOURCES for found in key.findall(path.read_text(encoding="utf-8"))}
    assert len(used) > 100
    assert used - set(catalogue("fr")) == set()


def test_every_search_has_its_words():
    words = ["visit", "convention"]  # test_built_keys.py has the others
    wanted = {f"{search}.{word}" for search in SEARCHES for word in words}
    assert wanted - set(catalogue("fr")) == set()


def test_french_never_breaks_a_line_before_high_punctuation():
    bad = re.compile(r"[ \w}][;!?»]|[ \w}]:(\s|$)|«[^\xa0]|\w'\w")
    code = ("_examples", "_source", "_starter")
    prose = [text for key, text in catalogue("fr").items() if not key.endswith(code)]
    assert [text for text in prose if bad.search(text)] == []


@pytest.mark.parametrize(
    ("language", "visited", "words"),
    [("fr", 0, "0 case visitée"), ("fr", 2, "2 cases visitées"), ("en", 0, "0 cells"),
     ("en", 1, "1 cell "), ("fr", 12345, "12\xa0345 cases"), ("en", 12340, "12,340 cells")],
)  # fmt: skip
def test_words_agree_with_numbers(language, visited, words):
    assert words in say(language, "step.no_path", visited=visited)


def test_french_has_a_decimal_comma():
    assert say("fr", "step.found_cost", steps=2, cost=2.828).endswith("coût de 2,83.")


@pytest.mark.parametrize(("locale", "language"), [("fr_CA.UTF-8", "fr"), ("de_DE", "en")])
def test_errors_speak_the_users_language(monkeypatch, locale, language):
    monkeypatch.setenv("LC_ALL", locale)
    assert user_language() == language
    assert str(DedaleError("error.empty")) == say(language, "error.empty")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_in_two_files(language):
    files = (Path(dedale.language.__file__).parent / language).glob("*.toml")
    tables = [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]
    keys = Counter(
        (section, name) for table in tables for section in table for name in table[section]
    )
    assert [key for key, count in keys.items() if count > 1] == []
