"""The manual: its links lead somewhere, and both languages name the same commands and options."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from dedale.cli.main import commands
from dedale.hosts.site.manual import FOLDER, GUIDES, anchor_of, manual
from dedale.language.exercises import NAMES
from dedale.searches.table import WITH_VARIANTS
from dedale.worlds.puzzles import PUZZLES

ROOT = Path(__file__).parents[1]
PAIRS = ["README", *(f"docs/{name}" for name in GUIDES)]
OPTION = re.compile(r"(?<![\w#(-])--?[a-z][a-z-]*")
COMMAND = re.compile(r"\bdedale ([a-z]+)")


def named_in(text):
    code = " ".join(re.findall(r"```.*?```|`[^`]*`", text, re.DOTALL))
    return {*OPTION.findall(code), *COMMAND.findall(code)}


def read(name):
    return (ROOT / f"{name}.md").read_text(encoding="utf-8")


def test_what_is_named_in_code_is_found():
    text = "Run `dedale check x.py -a bfs`, up-to-date --not.\n```sh\ndedale site --force\n```"
    assert named_in(text) == {"check", "-a", "site", "--force"}


@pytest.mark.parametrize("name", PAIRS)
def test_both_languages_name_the_same_commands_and_options(name):
    assert named_in(read(f"{name}.fr")) == named_in(read(name))


def test_every_french_page_is_compared():
    assert {path.name for path in ROOT.glob("docs/*.fr.md")} == {f"{one}.fr.md" for one in GUIDES}


def test_every_command_and_option_is_documented():
    documented = set().union(
        *(named_in(path.read_text("utf-8")) for path in ROOT.glob("docs/*.md"))
    )
    for name, command in commands.commands.items():
        options = [one.opts for one in command.params if one.opts[0].startswith("-")]
        assert name in documented
        assert [spellings for spellings in options if documented.isdisjoint(spellings)] == []


def test_every_link_of_the_manual_leads_to_a_page_and_a_heading():
    pages = {name.removeprefix(f"{FOLDER}/"): content for name, content in manual().items()}
    broken = []
    for name in (one for one in pages if one.endswith(".html")):
        for link in re.findall(r'(?:href|src)="([^"]*)"', pages[name].decode()):
            scheme, _, path, _, anchor = urlsplit(link)
            target = pages.get(path or name)
            is_there = target and (not anchor or f'id="{unquote(anchor)}"'.encode() in target)
            broken += [] if scheme or is_there else [(name, link)]
    assert broken == []


@pytest.mark.parametrize("name", ["README", "README.fr", "CHANGELOG"])
def test_every_link_beside_the_manual_leads_to_a_file_and_a_heading(name):
    for link in re.findall(r"\]\(([^):]+)\)", read(name)):
        path, _, anchor = link.partition("#")
        assert (ROOT / path).exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(path.removesuffix(".md")), re.MULTILINE)
            assert anchor in map(anchor_of, headings), link


def test_every_guide_that_help_opens_exists():
    assert {"page", "graphs", "puzzles", "learners", "exercises", "teachers"} <= set(GUIDES)


@pytest.mark.parametrize(
    ("page", "names"), [("reference", WITH_VARIANTS), ("reference", PUZZLES), ("commands", NAMES)]
)
def test_every_search_puzzle_and_exercise_is_named(page, names):
    assert set(names) <= set(re.findall(r"`([\w-]+)[`:]", read(f"docs/{page}")))
