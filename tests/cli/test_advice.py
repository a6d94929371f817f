"""Advice must work as it is written."""

import sys
from pathlib import Path

import pytest

from dedale.language import LANGUAGES, catalogue, shell

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("pip", "uv", "command"),
    [
        (True, True, "'/my env/python' -m pip install av"),
        (False, True, "uv pip install --python '/my env/python' av"),
        (False, False, "pip --python '/my env/python' install av"),
    ],
)
def test_a_library_is_installed_into_the_running_python(monkeypatch, pip, uv, command):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "executable", "/my env/python")
    monkeypatch.setattr(shell, "find_spec", lambda _: pip)
    monkeypatch.setattr(shell.shutil, "which", lambda _: uv)
    assert shell.install_command("av") == command


def test_no_command_uses_what_windows_powershell_lacks():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    texts = [page.read_text(encoding="utf-8") for page in pages]
    texts += [text for language in LANGUAGES for text in catalogue(language).values()]
    commands = [line for text in texts for line in text.splitlines() if "dedale " in line]
    assert len(commands) > 50
    assert [line for line in commands if "&&" in line or " < " in line] == []
