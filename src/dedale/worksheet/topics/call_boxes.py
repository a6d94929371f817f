"""Draws calls as boxes to write in. All those of a tree have one size, which so tells nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from dedale.drawing.fonts import MONO_WIDTH
from dedale.drawing.paper.boxes import box, frame
from dedale.drawing.paper.figure import PALE, WHITE, Figure, words
from dedale.drawing.paper.tree import draw_tree, fits
from dedale.drawing.svg.markup import element
from dedale.drawing.svg.text import MONO_FAMILIES
from dedale.drawing.tree.shapes import Area
from dedale.worksheet.blocks import ROW
from dedale.worksheet.topics.recorded_calls import SheetCall

TEXT, PADDING = 2.8, 0.4
HAND_SIGN = 2.4  # the width of a digit, a comma or a space, on average, by hand
AROUND_HAND, CHOICE = 2.8, 6.5
GIVEN = 2  # the first calls, which show how to write one


@dataclass(frozen=True)
class BoxParts:
    """Those that a tree does not need have no width."""

    choice: Area
    call: Area
    answer: Area

    @property
    def size(self) -> complex:
        last = self.answer if self.answer.width else self.call
        return complex(last.x + last.width, last.y + last.height)


def has_answers(calls: Sequence[SheetCall]) -> bool:
    return any(call.answer not in (None, "None") for call in calls)


def width_by_hand(text: str) -> float:
    """Quotes take no room of their own."""
    return len(text.replace("'", "")) * HAND_SIGN + AROUND_HAND


def parts_for(calls: Sequence[SheetCall], sideways: bool) -> BoxParts:
    """The answer is under the call, or to its right in a tree that lies on its side."""
    arguments = max(width_by_hand(call.arguments) for call in calls)
    call = len(f"{calls[0].name}()") * TEXT * MONO_WIDTH + arguments + 2 * PADDING
    choice = CHOICE if calls[-1].choice else 0
    if not has_answers(calls):
        return BoxParts(Area(0, 0, choice, ROW), Area(choice, 0, call, ROW), Area(0, 0, 0, 0))
    answer = max(len(call.answer or "") for call in calls) * HAND_SIGN + 2 * PADDING
    if sideways:
        beside = Area(choice + call, 0, max(answer, ROW), ROW)
        return BoxParts(Area(0, 0, choice, ROW), Area(choice, 0, call, ROW), beside)
    width = max(call, answer)
    beneath = Area(choice, ROW, width, ROW)
    return BoxParts(Area(0, 0, choice, 2 * ROW), Area(choice, 0, width, ROW), beneath)


def calls_fit(calls: Sequence[SheetCall], sideways: bool, room: complex) -> bool:
    return fits([call.parent for call in calls], parts_for(calls, sideways).size, sideways, room)


def draw_calls(calls: Sequence[SheetCall], sideways: bool, solved: bool) -> Figure:
    parts = parts_for(calls, sideways)
    boxes = [draw_call(call, parts, number < GIVEN, solved) for number, call in enumerate(calls)]
    return draw_tree([call.parent for call in calls], boxes, sideways)


def draw_call(call: SheetCall, parts: BoxParts, is_given: bool, solved: bool) -> Figure:
    fill, is_written = PALE if is_given else WHITE, is_given or solved
    drawn = []
    if parts.choice.width:
        drawn.append(box(parts.choice, call.choice if is_written else "", fill))
    drawn += frame(parts.call, fill), call_words(call, parts.call, is_written)
    if parts.answer.width and call.answer is None:
        drawn.append(box(parts.answer, "…", PALE))
    elif parts.answer.width:
        drawn.append(box(parts.answer, str(call.answer) if solved else ""))
    return Figure("".join(drawn), (0, 0, parts.size.real, parts.size.imag), 1)


def call_words(call: SheetCall, area: Area, is_written: bool) -> str:
    """A blank keeps the function's name, and has its brackets wide apart."""
    middle, reach = complex(*area.middle), area.width / 2 - PADDING
    if is_written:
        text = words(middle, f"{call.name}({call.arguments})", TEXT)
    else:
        text = words(middle - reach, f"{call.name}(", TEXT, anchor="start")
        text += words(middle + reach, ")", TEXT, anchor="end")
    return element("g", text, font_family=MONO_FAMILIES)
