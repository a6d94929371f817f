"""The whole file: every pupil's pages, then the keys on pages of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from dedale.drawing.fonts import MONO
from dedale.drawing.svg.text import ALL_FONTS, font_faces
from dedale.language import say
from dedale.worksheet.blocks import GAP, WIDTH, Block, stacked, tag
from dedale.worksheet.pages import HEIGHT, filled_in_turn, height_of, paginated, row_and_spare
from dedale.worksheet.problem import SheetProblem
from dedale.worksheet.questions import checked_questions, is_on_search
from dedale.worksheet.sheets import key_blocks, pupil_blocks, rules_blocks

MAX_COPIES = 60
MIN_SCRAP = 25  # the height that is worth offering for rough work
KEY_HEADING = 5
POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"


@dataclass(frozen=True)
class Sheet:
    title: str
    language: str
    blocks: list[Block]
    key: list[Block]
    reminder: list[Block]  # what a key repeats, if it is the only one
    has_code: bool = False

    def say(self, key: str, /, **values: object) -> str:
        return say(self.language, key, **values)


def document(
    problems: Sequence[SheetProblem],
    questions: Sequence[str] | None = None,
    *,
    repeats: int = 1,
    seed: int | None = None,
) -> str:
    """Each search problem gets a sheet and a key."""
    asked = checked_questions(questions, problems)
    return bound([search_sheet(problem, asked) for problem in problems], repeats, seed)


def search_sheet(problem: SheetProblem, questions: Sequence[str]) -> Sheet:
    title = f"{problem.search.name}.title" if is_on_search(questions) else "worksheet.graphs"
    blocks, key = pupil_blocks(problem, questions), key_blocks(problem, questions)
    rules = rules_blocks(problem, questions, WIDTH)
    return Sheet(problem.say(title), problem.language, blocks, key, rules)


def bound(sheets: Sequence[Sheet], repeats: int, seed: int | None) -> str:
    """The sheets are printed `repeats` times, and their keys once.

    The seed is written on the keys alone, since it would let a pupil make them again.
    """
    first = sheets[0]
    numbers = range(1, len(sheets) + 1) if len(sheets) > 1 else [0]
    pupils: list[str] = []
    keys: list[Block] = []
    for number, sheet in zip(numbers, sheets, strict=True):
        pupils += pupil_pages(sheet, number)
        keys += key_parts(sheet, number)
    pages = pupils * repeats + key_pages(first, keys, seed)
    fonts = font_faces([*ALL_FONTS, MONO] if first.has_code else ALL_FONTS)
    style = fonts + "\n" + Path(__file__).with_name("sheet.css").read_text(encoding="utf-8")
    head = [
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        tag("title", escape(first.title)),
        tag("style", style),
    ]
    content = tag("head", "\n".join(head)) + tag("body", tag("main", "\n".join(pages)))
    return f"<!doctype html>\n{tag('html', content, lang=first.language)}\n"


def pupil_pages(sheet: Sheet, number: int) -> list[str]:
    """`number` is 0 if all pupils have the same sheet."""
    pages = paginated(sheet.blocks)
    written = []
    for page_number, blocks in enumerate(pages, 1):
        labels = [sheet.say("worksheet.sheet", number=number)] if number else []
        if len(pages) > 1:
            labels.append(sheet.say("worksheet.page", page=page_number, pages=len(pages)))
        name = tag("div", escape(sheet.say("worksheet.name")), "line")
        row, spare = row_and_spare(blocks)
        parts = [heading(sheet.title, labels, name), *(block.markup for block in blocks)]
        if spare >= MIN_SCRAP:
            parts.append(tag("div", escape(sheet.say("worksheet.scrap")), "scrap"))
        style = f"--row:{row:.2f}mm"
        written.append(
            tag("section", "\n".join(parts), "page pupil", data_sheet=number, style=style)
        )
    return written


def key_parts(sheet: Sheet, number: int) -> list[Block]:
    """A key is one block for each page that it needs. One that is alone repeats the rules."""
    if not number:
        return [answers(page, number) for page in paginated(sheet.key + sheet.reminder)]
    label = Block(tag("h2", escape(sheet.say("worksheet.sheet", number=number))), KEY_HEADING)
    pages = filled_in_turn(sheet.key, HEIGHT - KEY_HEADING - GAP)
    return [answers([label, *page], number) for page in pages]


def answers(blocks: Sequence[Block], number: int) -> Block:
    return Block(stacked(blocks, "answers", data_sheet=number).markup, height_of(blocks) - GAP)


def key_pages(sheet: Sheet, keys: Sequence[Block], seed: int | None) -> list[str]:
    labels = [] if seed is None else [sheet.say("worksheet.seed", seed=str(seed))]
    top = heading(sheet.say("worksheet.key", title=sheet.title), labels)
    return [
        tag("section", top + "\n".join(key.markup for key in page), "page key")
        for page in filled_in_turn(keys)
    ]


def heading(title: str, labels: Sequence[str], more: str = "") -> str:
    label = tag("p", escape(" · ".join(labels))) if labels else ""
    return tag("header", tag("h1", escape(title)) + label + more)
