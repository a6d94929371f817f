"""The users' pages of docs/ as HTML, for the page's Help entry."""

import re
from functools import cache
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from dedale import page
from dedale.language import say

FOLDER = "manual"
SHIPPED = Path(__file__).with_name("docs")  # by hatch_build.py; a checkout has the originals
DOCS = SHIPPED if SHIPPED.exists() else Path(__file__).parents[4] / "docs"
# Each guide is in both languages.
GUIDES = (
    "page",
    "graphs",
    "puzzles",
    "trees",
    "learners",
    "teachers",
    "exercises",
    "worksheets",
    "site",
)
REFERENCES = ("reference", "commands", "exports", "api", "files", "graph-files", "performance")
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' file:"
MARKDOWN = MarkdownIt("js-default")  # with tables, and no raw HTML


@cache
def manual() -> dict[str, bytes]:
    """It gives each page and each picture that it shows, by its address."""
    files = {}
    for stem in (*GUIDES, *(f"{guide}.fr" for guide in GUIDES), *REFERENCES):
        tokens = MARKDOWN.parse((DOCS / f"{stem}.md").read_text(encoding="utf-8"))
        files[f"{stem}.html"] = html_of(stem, tokens).encode()
        for image in inline_tokens(tokens, "image"):
            name = str(image.attrs["src"])
            files[name] = (DOCS / name).read_bytes()
    return {f"{FOLDER}/{name}": content for name, content in files.items()}


def html_of(name: str, tokens: list[Token]) -> str:
    language = "fr" if name.endswith(".fr") else "en"
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrs["id"] = anchor_of(tokens[place + 1].content)
    for link in inline_tokens(tokens, "link_open"):
        address = str(link.attrs.pop("href"))
        if not address.startswith("../"):  # the rest of the repository is not there
            link.attrs["href"] = address_of(address)
    body = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Dédale · {title_of(name)}</title><style>{style()}</style>"
        f"{contents(name, language)}<main>{body}</main></html>\n"
    )


def inline_tokens(tokens: list[Token], kind: str) -> list[Token]:
    return [child for token in tokens for child in token.children or [] if child.type == kind]


def anchor_of(heading: str) -> str:
    """The anchor is made as GitHub makes it, so that the same links work there."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def address_of(link: str) -> str:
    parts = urlsplit(link)
    if parts.scheme or not parts.path.endswith(".md"):
        return link
    return parts._replace(path=parts.path.removesuffix(".md") + ".html").geturl()


def title_of(name: str) -> str:
    heading = (DOCS / f"{name}.md").read_text(encoding="utf-8").partition("\n")[0]
    return escape(heading.removeprefix("# "))


def contents(shown: str, language: str) -> str:
    def link(name: str) -> str:
        current = ' aria-current="page"' if name == shown else ""
        return f'<a href="{name}.html"{current}>{title_of(name)}</a>'

    suffix = "" if language == "en" else f".{language}"
    guides = "".join(link(name + suffix) for name in GUIDES)
    references = f"<p>{say(language, 'manual.others')}</p>" + "".join(map(link, REFERENCES))
    label = say(language, "manual.pages")
    return f'<nav aria-label="{label}"><b>Dédale</b>{guides}{references}</nav>'


def style() -> str:
    """The manual has the page's own colours, and follows the system's theme."""
    dark, light = (
        "".join(f"--{name}:{colour};" for name, colour in page.themes()[theme].items())
        for theme in ("dark", "light")
    )
    rules = Path(__file__).with_name("manual.css").read_text(encoding="utf-8")
    on_dark = f"@media screen and (prefers-color-scheme:dark){{:root{{{dark}}}}}"
    return f":root{{{light}}}{on_dark}{rules}"
