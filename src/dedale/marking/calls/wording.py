"""Says in words which function was called, how, and where its answer was read."""

from dedale.language import Sentence
from dedale.marking.calls.convention import Call, Convention, Reading
from dedale.marking.calls.forms import GraphForm, GridForm

ROLES = ("floor", "wall", "start_mark", "goal_mark")


def described(convention: Convention) -> list[Sentence]:
    form, reading = convention.form, convention.reading
    said = [how_called(convention.call)]
    said += [graph_form(form)] if isinstance(form, GraphForm) else grid_form(form, convention)
    return said + (how_read(reading) if reading else [])


def code_of(call: Call) -> str:
    """As --call would take it."""
    return "; ".join([*(f"{name} = {code}" for name, code in call.settings), call.code])


def how_called(call: Call) -> Sentence:
    if call.code:
        return Sentence("how.call", {"code": code_of(call)})
    if call.literal is not None:
        return Sentence("how.script_literal")
    if call.file is not None:
        return Sentence("how.script_file", {"name": call.file})
    lines = (call.layout or "").replace("{", "").replace("}", "").split("\n")
    parts = [Sentence(f"how.typed_{line.replace(' ', '_')}") for line in lines]
    return Sentence("how.script_typed", {"parts": parts})


def grid_form(form: GridForm, convention: Convention) -> list[Sentence]:
    symbols = [
        Sentence(f"how.{role}", {"symbol": repr(getattr(form, role))})
        for role in ROLES
        if getattr(form, role) is not None
    ]
    said = [Sentence(f"how.grid_{form.rows}", {"symbols": symbols})]
    reading, call = convention.reading, convention.call
    gives_cells = reading is not None and reading.form in ("cells", "chain", "parents", "order")
    if gives_cells or call.tells_start or call.tells_goal:
        xy = form.xy != bool(reading and reading.swapped)
        said.append(Sentence("how.xy" if xy else "how.row_column"))
    return said


def graph_form(form: GraphForm) -> Sentence:
    names = Sentence("how.numbered" if form.numbered else "how.named")
    return Sentence(f"how.graph_{form.shape.replace(' ', '_')}", {"names": names})


def how_read(reading: Reading) -> list[Sentence]:
    root, *steps = reading.channel
    if root == "kept":
        root = "self" if steps[0] == "self" else "argument"
    name = steps.pop(0) if root in ("self", "argument", "global", "print") else ""
    part = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
    key = f"how.in_{root}_part" if part and root == "return" else f"how.in_{root}"
    where = Sentence(key, {"name": str(name), "part": part})
    what = Sentence(
        f"how.{reading.form}" + "_in_cells" * (reading.form == "length" and reading.offset == 1)
    )
    habits = [
        habit for habit in ("backwards", "lacks_start", "lacks_goal") if getattr(reading, habit)
    ]
    said = [Sentence("how.answer", {"what": what, "where": where})]
    return said + [Sentence(f"how.{habit}") for habit in habits if reading.form == "cells"]
