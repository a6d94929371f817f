"""Writes text as text, and embeds the fonts that it needs."""

import re
from base64 import b64encode
from collections.abc import Iterable
from html import escape

from dedale.drawing.fonts import Font, baseline, font_with, text_width
from dedale.drawing.svg.markup import element

FAMILIES = "Inter, InterMore, sans-serif"
MONO_FAMILIES = "JetBrainsMono, Inter, InterMore, monospace"
ALL_FONTS = tuple(Font(bold, more) for bold in (False, True) for more in (False, True))
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def text_element(
    at: tuple[float, float],
    text: str,
    size: float,
    colour: str,
    bold: bool,
    align: float,
    mono: bool = False,
) -> str:
    """It keeps to the width that was measured, in whatever font it is shown."""
    left = round(at[0] - align * text_width(text, size, bold, mono))
    text = NOT_IN_XML.sub("", text)
    if not text.strip():
        return ""
    width = text_width(text, size, bold, mono)
    is_measured = all(font_with(letter, bold, mono) for letter in text)
    keeps_spaces = text != text.strip(" ") or "  " in text
    return element(
        "text",
        escape(text, quote=False),
        x=left,
        y=round(at[1]) + baseline(size, mono),
        font_family=MONO_FAMILIES if mono else None,
        font_size=size,
        font_weight=600 if bold else None,
        fill=colour,
        textLength=width if len(text) > 1 or not is_measured else None,
        lengthAdjust=None if is_measured else "spacingAndGlyphs",
        style="white-space:pre" if keeps_spaces else None,
    )


def fonts_of(text: str, bold: bool, mono: bool = False) -> set[Font]:
    return {font for letter in text if (font := font_with(letter, bold, mono))}


def font_faces(fonts: Iterable[Font] = ALL_FONTS) -> str:
    """The CSS holds the fonts themselves: a picture in an <img> may load no other file."""
    rules = []
    for font in sorted(fonts):
        family, weight = "InterMore" if font.more else "Inter", 600 if font.bold else 400
        if font.mono:
            family = "JetBrainsMono"
        address = f"data:font/woff;base64,{b64encode(font.file.read_bytes()).decode()}"
        rules.append(f"@font-face{{font-family:{family};font-weight:{weight};src:url({address})}}")
    return "\n".join(rules)
