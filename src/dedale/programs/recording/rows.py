"""The rows of a run, as they are written. A time is how many numbers they held at that moment."""

from dedale.worlds import NONE


class Rows:
    def __init__(self) -> None:
        self.rows: list[int] = []
        self.texts: dict[str, int] = {}
        self.line = NONE

    def text_number(self, text: str) -> int:
        """Rows hold numbers alone, so each text is kept once, and goes by its number."""
        return self.texts.setdefault(text, len(self.texts))

    def write(self, op: int, container: int, place: int, text: str = "") -> None:
        value = self.texts.setdefault(text, len(self.texts))  # text_number, without its call
        self.rows += (op, self.line, container, place, NONE, value)
