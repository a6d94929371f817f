"""How a long solve tells its user what it is doing."""

import sys

from dedale.language import Sentence, user_language


class Listener:
    def notice(self, sentence: Sentence) -> None:
        print(sentence.text(user_language()), file=sys.stderr)

    def progress(self, visited: int, free: int) -> None:
        """The textbook code has visited that many cells of a big maze's free ones."""
