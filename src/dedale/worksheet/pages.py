"""Shares blocks out between pages."""

from collections.abc import Sequence

from dedale.worksheet.blocks import GAP, ROW, Block

HEIGHT = 262  # of a page, within its margins and under its heading
MIN_LAST_PAGE = 40  # the height that is filled on it
MAX_ROW = 10.5


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height + GAP for block in blocks)


def filled_in_turn(blocks: Sequence[Block], height: float = HEIGHT) -> list[list[Block]]:
    pages: list[list[Block]] = []
    for block in blocks:
        if pages and height_of([*pages[-1], block]) <= height:
            pages[-1].append(block)
        else:
            pages.append([block])
    return pages


def paginated(blocks: Sequence[Block]) -> list[list[Block]]:
    """It fills as few pages as can be, short of leaving the last nearly empty."""
    fullest = filled_in_turn(blocks)
    for height in range(HEIGHT, HEIGHT // 2, -1):
        pages = filled_in_turn(blocks, height)
        if len(pages) == len(fullest) and height_of(pages[-1]) >= MIN_LAST_PAGE:
            return pages
    return fullest


def row_and_spare(page: Sequence[Block]) -> tuple[float, float]:
    """It gives the height of the page's lines of handwriting, and the height that is left."""
    spare = max(0, HEIGHT - height_of(page))
    rows = sum(block.rows for block in page)
    growth = min(MAX_ROW - ROW, spare / rows) if rows else 0
    return ROW + growth, spare - growth * rows
