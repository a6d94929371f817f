"""The whole file: every pupil's pages, then the keys on pages of their own."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from dedale.drawing.svg.text import font_faces
from dedale.worksheet.blocks import GAP, WIDTH, Block, stacked, tag
from dedale.worksheet.pages import HEIGHT, filled_in_turn, height_of, paginated, row_and_spare
from dedale.worksheet.problem import SheetProblem
from dedale.worksheet.questions import checked_questions, is_on_search
from dedale.worksheet.sheets import key_blocks, pupil_blocks, rules_blocks

MAX_COPIES = 60
MIN_SCRAP = 25  # the height that is worth offering for rough work
KEY_HEADING = 5
POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"


def document(
    problems: Sequence[SheetProblem],
    questions: Sequence[str] | None = None,
    *,
    repeats: int = 1,
    seed: int | None = None,
) -> str:
    """Each problem gets a sheet and a key. The sheets are printed `repeats` times.

    The seed is written on the keys alone, since it would let a pupil make them again.
    """
    asked = checked_questions(questions, problems)
    first = problems[0]
    title = first.say(f"{first.search.name}.title" if is_on_search(asked) else "worksheet.graphs")
    numbers = range(1, len(problems) + 1) if len(problems) > 1 else [0]
    sheets: list[str] = []
    keys: list[Block] = []
    for number, problem in zip(numbers, problems, strict=True):
        sheets += pupil_pages(problem, asked, title, number)
        keys += key_parts(problem, asked, number)
    pages = sheets * repeats + key_pages(first, keys, title, seed)
    style = font_faces() + "\n" + Path(__file__).with_name("sheet.css").read_text(encoding="utf-8")
    head = [
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        tag("title", escape(title)),
        tag("style", style),
    ]
    content = tag("head", "\n".join(head)) + tag("body", tag("main", "\n".join(pages)))
    return f"<!doctype html>\n{tag('html', content, lang=first.language)}\n"


def pupil_pages(
    problem: SheetProblem, questions: Sequence[str], title: str, number: int
) -> list[str]:
    """`number` is 0 if all pupils have the same sheet."""
    pages = paginated(pupil_blocks(problem, questions))
    written = []
    for page_number, blocks in enumerate(pages, 1):
        labels = [problem.say("worksheet.sheet", number=number)] if number else []
        if len(pages) > 1:
            labels.append(problem.say("worksheet.page", page=page_number, pages=len(pages)))
        name = tag("div", escape(problem.say("worksheet.name")), "line")
        row, spare = row_and_spare(blocks)
        parts = [heading(title, labels, name), *(block.markup for block in blocks)]
        if spare >= MIN_SCRAP:
            parts.append(tag("div", escape(problem.say("worksheet.scrap")), "scrap"))
        style = f"--row:{row:.2f}mm"
        written.append(
            tag("section", "\n".join(parts), "page pupil", data_sheet=number, style=style)
        )
    return written


def key_parts(problem: SheetProblem, questions: Sequence[str], number: int) -> list[Block]:
    """A key is one block for each page that it needs. One that is alone repeats the rules."""
    blocks = key_blocks(problem, questions)
    if not number:
        blocks += rules_blocks(problem, questions, WIDTH)
        return [answers(page, number) for page in paginated(blocks)]
    label = Block(tag("h2", escape(problem.say("worksheet.sheet", number=number))), KEY_HEADING)
    pages = filled_in_turn(blocks, HEIGHT - KEY_HEADING - GAP)
    return [answers([label, *page], number) for page in pages]


def answers(blocks: Sequence[Block], number: int) -> Block:
    return Block(stacked(blocks, "answers", data_sheet=number).markup, height_of(blocks) - GAP)


def key_pages(
    problem: SheetProblem, keys: Sequence[Block], title: str, seed: int | None
) -> list[str]:
    labels = [] if seed is None else [problem.say("worksheet.seed", seed=str(seed))]
    top = heading(problem.say("worksheet.key", title=title), labels)
    return [
        tag("section", top + "\n".join(key.markup for key in page), "page key")
        for page in filled_in_turn(keys)
    ]


def heading(title: str, labels: Sequence[str], more: str = "") -> str:
    label = tag("p", escape(" · ".join(labels))) if labels else ""
    return tag("header", tag("h1", escape(title)) + label + more)
