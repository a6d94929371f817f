"""Stand-ins for the libraries that open windows and plots: they accept anything, and never wait."""

from collections import deque
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

LIBRARIES = {"tkinter", "turtle", "pygame", "curses", "matplotlib", "pylab", "pyxel", "seaborn"}
MAX_CALLBACKS = 100_000
MAX_IDLE_TURNS = 3  # of an event loop in which the program changes nothing
MAX_IDLE_REDRAWS = 2000  # more than it takes to draw a board, a cell at a time


class Anything:
    """Its attributes, calls and sums are all as blank as itself. As a number, it is 1."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return BEHAVIOURS[name] if name in BEHAVIOURS else vars(self).setdefault(name, Anything())

    def __call__(self, *_: object, **__: object) -> "Anything":
        return Anything()

    __getitem__ = __enter__ = __neg__ = __abs__ = __round__ = __call__
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = __or__ = __call__
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __rmod__ = __ror__ = __call__

    def __bool__(self, *_: object) -> bool:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = __exit__ = __setitem__ = __contains__ = __bool__

    def __index__(self) -> int:
        return 1

    def __iter__(self) -> Iterator["Anything"]:
        return iter((Anything(), Anything()))  # as in `figure, axes = subplots()`

    def __format__(self, _: str) -> str:
        return "…"

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (Widget,)


class Widget:
    """The base of a learner's `class App(tk.Tk)`."""

    __init__, __getattr__ = Anything.__init__, Anything.__getattr__


class Events:
    """What was to happen later happens at once, and a window closes when its program is idle."""

    def __init__(self) -> None:
        self.progress: Callable[[], int] = int  # rises whenever the program changes something
        self.restart()

    def restart(self, patience: int = MAX_IDLE_TURNS) -> None:
        """For a new run. Where nothing tells of its progress, a search needs more `patience`."""
        self.later: deque[Callable[[], object]] = deque()
        self.patience, self.latest, self.idle_turns = patience, 0, 0

    def is_idle(self) -> bool:
        progress = self.progress()
        self.idle_turns = self.idle_turns + 1 if progress == self.latest else 0
        self.latest = progress
        return self.idle_turns >= self.patience

    def after(self, _: object, function: Any = None, *arguments: object) -> None:
        if function:
            self.later.append(lambda: function(*arguments))

    def mainloop(self, *_: object) -> None:
        for _turn in range(MAX_CALLBACKS):
            if not self.later or self.is_idle():
                break
            self.later.popleft()()
        self.later.clear()

    def update(self, *_: object, **__: object) -> None:
        """`while running: window.update()` ends as if the window had been closed."""
        if self.is_idle() and self.idle_turns > MAX_IDLE_REDRAWS:
            raise SystemExit


EVENTS = Events()
QUIT = Anything()
CLOSING = Anything()
vars(CLOSING)["type"] = QUIT
BEHAVIOURS: dict[str, Any] = {
    "after": EVENTS.after,
    "mainloop": EVENTS.mainloop,
    "update": EVENTS.update,
}


class StandIn(ModuleType):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.__path__ = []
        self.__all__: list[str] = []  # see names.window_names for `import *`

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return vars(self).setdefault(name, stand_in_for(name))


def pending_events(*_: object) -> list[Anything]:
    return [CLOSING] if EVENTS.is_idle() else []


def stand_in_for(name: str) -> Any:
    if name == "event":
        queue = Anything()
        vars(queue).update(get=pending_events, wait=lambda: CLOSING)
        return queue
    if name == "wrapper":  # of curses
        return lambda main, *arguments: main(Anything(), *arguments)
    if name.endswith("Error") or name in ("error", "Terminator"):
        return ArithmeticError  # any class that `except` will take
    return QUIT if name == "QUIT" else getattr(Anything(), name)


class StandIns:
    """An import hook. `used` has the libraries that it stood in for."""

    def __init__(self) -> None:
        self.used: dict[str, None] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        library = name.partition(".")[0]
        if library not in LIBRARIES:
            return None
        self.used[library] = None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return StandIn(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass
