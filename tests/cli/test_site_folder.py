"""`dedale site` replaces and deletes only what it wrote, and nobody has changed since."""

import hashlib
import json
from pathlib import Path

import pytest

from dedale.hosts.site import folder as site_folder
from dedale.hosts.site.folder import update_folder
from dedale.hosts.site.record import NAME, digest_of
from tests.running import dedale, on_terminal

SCRIPT = b"old();\n"
OLD_PART = f"python/part-{hashlib.sha256(SCRIPT).hexdigest()[:12]}.js"
PICTURE = {"manual/graph.png": b"\x89PNG\r\n\x1a\n"}
OLD = {OLD_PART: SCRIPT, **PICTURE, "licences.txt": b"old\n", "index.html": b"<p>\nold\n"}
NEW = {"python/new.js": b"new();\n", **PICTURE, "licences.txt": b"new\n", "offline.js": b"new\n",
       "index.html": b"<p>\nnew\n"}  # fmt: skip


class Asked(Exception):
    pass


def refuse(names):
    raise Asked(*names)


def agree(names):
    pass


def held_by(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def site_in(folder):
    return {name: content for name, content in held_by(folder).items() if name != NAME}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)


def asked_about(folder):
    """The refusal must leave the folder whole."""
    before = held_by(folder)
    with pytest.raises(Asked) as question:
        update_folder(folder, NEW, refuse)
    assert held_by(folder) == before
    return list(question.value.args)


def write_with_record(folder):
    update_folder(folder, OLD, refuse)


def write_as_first_release(folder):
    others = {name: content for name, content in OLD.items() if name != "index.html"}
    digest = hashlib.sha256(b"".join([OLD["index.html"], *others.values()])).hexdigest()
    release = json.dumps({"name": digest[:12], "files": [*others]})
    worker = Path(__file__).with_name("first_release_worker.txt").read_text(encoding="utf-8")
    put(folder, OLD | {"offline.js": worker.replace('JSON.parse("RELEASE")', release).encode()})


@pytest.fixture(params=[write_with_record, write_as_first_release])
def site(request, tmp_path):
    request.param(tmp_path)
    return tmp_path


def test_an_update_asks_nothing_and_leaves_the_users_other_files(site):
    own = {"python/notes.txt": b"mine", "python/part-000000000000.js": b"mine"}
    put(site, own)
    update_folder(site, NEW, refuse)
    assert site_in(site) == NEW | own


def test_the_line_endings_of_git_on_windows_are_no_change(site):
    texts = {name: content for name, content in held_by(site).items() if name not in PICTURE}
    put(site, {name: content.replace(b"\n", b"\r\n") for name, content in texts.items()})
    update_folder(site, NEW, refuse)
    assert site_in(site) == NEW


@pytest.mark.parametrize("name", ["index.html", "licences.txt", "offline.js"])
def test_a_file_that_was_changed_is_replaced_only_if_the_user_agrees(site, name):
    with (site / name).open("ab") as file:
        file.write(b"mine")
    assert name in asked_about(site)
    update_folder(site, NEW, agree)
    assert site_in(site) == NEW


def test_only_the_files_that_may_be_work_are_named(tmp_path):
    write_with_record(tmp_path)
    put(tmp_path, {"offline.js": b"mine", "index.html": b"mine", "python/new.js": b""})
    assert asked_about(tmp_path) == ["index.html", "offline.js"]


def test_an_old_file_that_was_changed_is_never_deleted(site):
    put(site, {OLD_PART: b"mine"})
    update_folder(site, NEW, agree)
    assert site_in(site) == NEW | {OLD_PART: b"mine"}


@pytest.mark.parametrize("writes", range(len(NEW) + 2))
def test_an_interrupted_update_leaves_our_files_ours(site, monkeypatch, writes):
    write, done = site_folder.write, []

    def write_until_stopped(path, content):
        if len(done) == writes:
            raise KeyboardInterrupt
        done.append(write(path, content))

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(site_folder, "write", write_until_stopped)
        update_folder(site, NEW, refuse)
    later = dict.fromkeys(["licences.txt", "offline.js", "index.html"], b"later")
    update_folder(site, later, refuse)
    assert site_in(site) == later


@pytest.mark.parametrize(
    "record",
    ["my notes", "[]", '{"format": "dedale.site", "version": 2, "files": {}}',
     '{"format": "dedale.site", "version": 1, "files": {"index.html": 1}}'],
)  # fmt: skip
def test_a_record_that_cannot_be_read_vouches_for_nothing(tmp_path, record):
    write_with_record(tmp_path)
    (tmp_path / NAME).write_text(record)
    assert asked_about(tmp_path) == [NAME, "index.html", "licences.txt"]


def test_a_record_reaches_nothing_outside_its_folder(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "marks.csv"
    outside.write_bytes(b"precious")
    site.mkdir()
    (site / "link").symlink_to(tmp_path)
    names = ["../marks.csv", str(outside), "link/marks.csv", "", "\0"]
    files = dict.fromkeys(names, digest_of(b"precious"))
    (site / NAME).write_text(json.dumps({"format": "dedale.site", "version": 1, "files": files}))
    update_folder(site, NEW, refuse)
    assert outside.read_bytes() == b"precious"


def test_a_link_is_not_written_through_unasked(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").symlink_to(tmp_path / "elsewhere.html")
    assert asked_about(tmp_path / "site") == ["index.html"]


def test_a_script_must_say_force(tmp_path):
    own = dict.fromkeys(["index.html", "licences.txt", "offline.js"], b"mine")
    put(tmp_path, own)
    refused = dedale("site", tmp_path, "--lang", "en", input="y\n")
    assert (refused.returncode, held_by(tmp_path)) == (2, own)
    assert "index.html, licences.txt and offline.js" in refused.stderr
    assert "--force" in refused.stderr
    assert dedale("site", tmp_path, "--force").returncode == 0
    assert dedale("site", tmp_path, "corridor").returncode == 0
    assert b"mine" not in held_by(tmp_path).values()


@pytest.mark.parametrize(("typed", "kept"), [("o\n", False), ("\n", True)])
def test_a_terminal_is_asked(tmp_path, typed, kept):
    put(tmp_path, {"index.html": b"mine"})
    screen = on_terminal("site", tmp_path, "--lang", "fr", typed=typed)
    assert "index.html contient peut-être votre travail. Le remplacer\xa0? [o/N]" in screen
    assert (held_by(tmp_path) == {"index.html": b"mine"}) == kept
