"""Goes through the candidates of a file, and keeps those that fit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from dedale.guessing.calls.assuming import assumed
from dedale.guessing.calls.candidates import Candidates
from dedale.guessing.calls.fitting import Trial
from dedale.guessing.calls.functions import Function, functions_in
from dedale.marking.calls.border_ends import DOORS
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import EXAMPLE, FREE, Call, Convention, names_read
from dedale.marking.calls.forms import GridForm
from dedale.programs.running.call_code import DATA
from dedale.programs.running.clock import seconds_used
from dedale.programs.running.surroundings import Stop

MAX_EFFORT_IN_TIER, MAX_EFFORT_AT_DOORS = 2_000_000, 400_000  # in steps, for each function
MAX_EFFORT, MAX_SECONDS = 16_000_000, 12
MIN_TRIALS = 24  # for each function in each tier, even if earlier ones took all that
MAX_MISFITS = 4  # the same error, from one call with other symbols, before that call is given up
MISFITS = (TypeError, AttributeError, ValueError, NameError, OSError, ImportError, EOFError, Stop)
SCRIPT = "script"
Entry = Function | str | None  # a function, the file as a SCRIPT, or the --call that was given


@dataclass
class Spending:
    """What trials have cost."""

    effort: int = 0
    seconds: float = 0

    def allows(self, trial_number: int) -> bool:
        if trial_number < MIN_TRIALS:
            return self.seconds <= 1.5 * MAX_SECONDS
        return self.effort <= MAX_EFFORT and self.seconds <= MAX_SECONDS


class Finder:
    def __init__(self, caller: Caller, task: str) -> None:
        self.caller, self.task, self.program = caller, task, caller.program
        self.candidates = Candidates(caller, task)
        self.functions = functions_in(caller.tree)
        self.errors: dict[str, BaseException] = {}  # of each function, on its first call
        self.slipping: dict[str, Convention] = {}  # of each function, one that fits some probes
        self.straying: dict[str, Convention] = {}  # and one that fails in one known way
        self.yes_or_no: dict[str, Convention] = {}  # and one that reads no more than that
        self.renew_budget()

    def renew_budget(self) -> None:
        """So that a failure is never final only because there was no time for other conventions."""
        self.on_functions, self.on_script = Spending(), Spending()

    def solvers(self) -> list[Function]:
        """The functions to try, the outermost first."""
        wanted = self.program.function
        if wanted:
            return [f for f in self.functions.values() if wanted in (f.name, f.node.name)]
        return [
            function
            for function in self.functions.values()
            if function.searches or len(function.parameters()) == 3
        ]

    def fits(self, entry: Entry, tier: str) -> Iterator[Convention]:
        candidates, caller = self.candidates, self.caller
        listed = (
            candidates.of_script(tier)
            if isinstance(entry, str)
            else candidates.of_function(entry, tier)
        )
        misfits: Counter[object] = Counter()
        left = MAX_EFFORT_AT_DOORS if tier in DOORS else MAX_EFFORT_IN_TIER
        for number, convention in enumerate(listed):
            call, form = convention.call, convention.form
            kind = (
                call,
                getattr(form, "rows", form),
                getattr(form, "separator", ""),
                type(getattr(form, "floor", 0)),
            )
            spent = self.on_script if entry == SCRIPT else self.on_functions
            if left <= 0 or not spent.allows(number):
                return
            if misfits[kind] >= MAX_MISFITS:
                continue
            caller.report(None)
            before, began = caller.effort, seconds_used()
            fit = Trial(caller, convention).fit()
            left -= caller.effort - before
            spent.effort += caller.effort - before
            spent.seconds += seconds_used() - began
            error = fit.first_run.error if fit.first_run and fit.first_run.has_failed else None
            if error:
                self.errors.setdefault(call.function, error)
            is_misfit = isinstance(error, MISFITS) and error.args[:1] != ("fault.endless",)
            knows_start = call.mentions("start") or getattr(form, "start_mark", None) is None
            knows_start |= (
                not call.code and isinstance(error, ValueError | EOFError) and is_reading(error)
            )
            misfits[kind] += (is_misfit and knows_start) or -MAX_EFFORT * (not is_misfit)
            if fit.yes_or_no:
                self.yes_or_no.setdefault(call.function, fit.yes_or_no)
            if fit.convention and fit.is_whole:
                yield fit.convention
            elif fit.convention and fit.is_sure:
                self.straying.setdefault(call.function, fit.convention)
            elif fit.convention and tier != EXAMPLE and is_plain(call):
                self.slipping.setdefault(call.function, fit.convention)

    def at_written_size(self, entry: Entry, fitting: Convention) -> Iterator[Convention]:
        """Those that keep a size which is written in the code: that same call first."""
        candidates, form = self.candidates, fitting.form
        examples = [
            one
            for one in candidates.own or candidates.blank_examples
            if candidates.has_written_size(one)
        ]
        if fitting.example or not examples or not isinstance(form, GridForm):
            return
        outlines = candidates.outlines_of(examples[0], form, (True, True))
        for outline in outlines[:1] if fitting.frame == FREE else ():
            fit = Trial(self.caller, replace(fitting, frame=EXAMPLE, example=outline)).fit()
            if fit.convention and fit.is_whole:
                yield fit.convention
        yield from self.fits(entry, EXAMPLE)

    def last_resort(
        self, entry: Entry, tiers: tuple[str, ...], insists: bool = False
    ) -> Convention | None:
        """For a function that no convention fits on every probe, one that is sure all the same."""
        if isinstance(entry, str):
            return self.straying.get("")
        name = entry.name if entry else ""
        if sure := self.slipping.get(name) or self.straying.get(name):
            return sure
        convention = assumed(self.candidates, entry, tiers, insists)
        return convention and replace(convention, is_assumed=True)

    def forgetful(self, tiers: tuple[str, ...]) -> tuple[Function, Convention] | None:
        """The file's one search, if it is shaped as the manual says and gives nothing back."""
        searching = [function for function in self.functions.values() if function.searches]
        if len(searching) != 1 or self.program.call or searching[0] not in self.solvers():
            return None
        convention = assumed(self.candidates, searching[0], tiers, is_last_hope=True)
        return (searching[0], replace(convention, is_assumed=True)) if convention else None


def is_plain(call: Call) -> bool:
    """Whether it has no argument that may only be filling a place."""
    sets_data = any(code in DATA for _, code in call.settings)
    return "len(" not in call.code and not (
        sets_data and not names_read(call.code).isdisjoint(DATA)
    )


def is_reading(error: BaseException) -> bool:
    """Whether a script's input is not laid out as it expects, whatever the symbols."""
    return isinstance(error, EOFError) or any(words in str(error) for words in ("unpack", "int()"))
