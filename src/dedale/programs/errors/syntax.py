"""Explains a syntax error, and finds the line where the mistake is."""

import io
import re
import tokenize
import warnings

from dedale.language import Sentence
from dedale.programs.errors.repairs import explain_by_repair, first_word, gets_past
from dedale.programs.errors.rule import sentence

INDENT = 4
CLOSING = {"(": ")", "[": "]", "{": "}"}
CONTINUING_WORDS = ("else", "elif", "except", "finally")

# Messages that leave no doubt. A pattern's named groups are the sentence's values.
SURE_MESSAGES = {
    r"^unexpected indent": "syntax_mistake.indented",
    r"^unindent does not match": "syntax_mistake.unindent",
    r"^inconsistent use of tabs": "syntax_mistake.tabs",
    r"^unmatched '(?P<closing>.)'": "syntax_mistake.unmatched",
    r"'(?P<closing>.)' does not match opening .* '(?P<opening>.)'": "syntax_mistake.mismatched",
    r"^unterminated triple-quoted": "syntax_mistake.long_string",
    r"^unterminated (f-)?string": "syntax_mistake.string",
    r"^Missing parentheses in call to 'print'": "syntax_mistake.print",
    r"^'(?P<word>return|yield)' outside function": "syntax_mistake.outside_function",
    r"^'(?P<word>break|continue)' .* loop": "syntax_mistake.outside_loop",
    r"^name '(?P<name>\w+)' is .* (?P<word>\w+) declaration": "syntax_mistake.late_global",
    r"^name '(?P<name>\w+)' is parameter and (?P<word>\w+)": "syntax_mistake.global_parameter",
    r"^invalid character '(?P<character>[\u2018\u2019“”«»])'": "syntax_mistake.curly_quote",
    r"^duplicate argument '(?P<name>\w+)'": "syntax_mistake.same_parameter",
    r"^invalid non-printable character (?P<code>U\+\w+)": "syntax_mistake.invisible",
}
# Messages that Python also gives when a bracket is left open, or for another language's sign.
LIKELY_MESSAGES = {
    r"^invalid character '(?P<character>.)'": "syntax_mistake.character",
    r"^invalid decimal literal": "syntax_mistake.number",
    r"^expected ':'": "syntax_mistake.colon_expected",
    r"forgot a comma": "syntax_mistake.comma",
    r"^cannot assign to function call": "syntax_mistake.assign_call",
    r"^cannot assign to (?P<word>True|False|None)": "syntax_mistake.keyword",
    r"^cannot assign to (literal|expression|comparison)|illegal expr": "syntax_mistake.assign",
    r"[Mm]aybe you meant '=='|perhaps you meant \"==\"": "syntax_mistake.misplaced_equals",
    r"^expected 'except' or 'finally'": "syntax_mistake.try",
}


def explain_syntax(error: SyntaxError, source: str) -> tuple[Sentence, int]:
    # splitlines() would also cut at a form feed, which Python does not count as a line's end.
    lines = source.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    number = min(max(error.lineno or 1, 1), len(lines))
    if found := re.search(r"^expected an indented block after .* on line (\d+)", error.msg):
        return missing_block(lines, int(found[1]), number)
    if error.msg.startswith("unindent") and (above := pushed_right(lines, number)):
        return sentence("syntax_mistake.pushed_right"), above
    if sure := by_message(SURE_MESSAGES, error.msg):
        return sure, number
    if unclosed := unclosed_bracket(lines, number):
        return unclosed
    return (
        explain_by_repair(lines, number, (error.offset or 1) - 1)
        or stray_else(error, lines[number - 1])
        or for_without_in(lines[number - 1])
        or by_message(LIKELY_MESSAGES, error.msg)
        or sentence("syntax_mistake.unknown")
    ), number


def by_message(messages: dict[str, str], message: str) -> Sentence | None:
    for pattern, key in messages.items():
        if found := re.search(pattern, message):
            return sentence(key, **found.groupdict())
    return None


def missing_block(lines: list[str], header: int, number: int) -> tuple[Sentence, int]:
    """Either the next line should be indented, or the block has nothing in it."""
    opening, following = lines[header - 1], lines[number - 1]
    word = first_word(opening)
    has_next = number > header and is_code(following)
    is_aligned = indentation(following) == indentation(opening)
    outside_words = CONTINUING_WORDS if word == "class" else (*CONTINUING_WORDS, "def")
    if has_next and is_aligned and first_word(following) not in (*outside_words, "class"):
        return sentence("syntax_mistake.not_indented", word=word), number
    return sentence("syntax_mistake.empty_block", word=word), header


def pushed_right(lines: list[str], number: int) -> int | None:
    """A block's first line sets its indentation, so a stray space there is blamed on the second."""
    above = next(n for n in range(number - 1, 0, -1) if is_code(lines[n - 1]))
    wanted = indentation(lines[number - 1])
    if wanted % INDENT or not indentation(lines[above - 1]) % INDENT:
        return None
    repaired = [*lines[: above - 1], " " * wanted + lines[above - 1].lstrip(), *lines[above:]]
    return above if gets_past(repaired, number, lines[number - 1]) else None


def unclosed_bracket(lines: list[str], number: int) -> tuple[Sentence, int] | None:
    """Python may only notice some lines below the bracket, and then blames something else."""
    opened: list[tokenize.TokenInfo] = []
    tokens = tokenize.generate_tokens(io.StringIO("\n".join(lines)).readline)
    try:
        with warnings.catch_warnings(action="ignore"):
            for token in tokens:
                if token.type == tokenize.OP and token.string in CLOSING:
                    opened.append(token)
                elif token.type == tokenize.OP and token.string in CLOSING.values() and opened:
                    opened.pop()
    except (SyntaxError, tokenize.TokenError) as error:
        if "EOF in multi-line statement" not in str(error):
            return None
    before = [token for token in opened if token.start[0] <= number]
    if not before:
        return None
    opening, line = before[-1].string, before[-1].start[0]
    return sentence("syntax_mistake.unclosed", opening=opening, closing=CLOSING[opening]), line


def stray_else(error: SyntaxError, line: str) -> Sentence | None:
    word = first_word(line)
    if word in ("else", "elif") and error.offset == indentation(line) + 1:
        return sentence("syntax_mistake.stray_else", word=word)
    return None


def for_without_in(line: str) -> Sentence | None:
    words = re.findall(r"\w+", line)
    return sentence("syntax_mistake.for_in") if words[:1] == ["for"] and "in" not in words else None


def is_code(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip())
