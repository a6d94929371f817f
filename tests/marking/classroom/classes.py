"""A small exercise, some answers to it, and ways to hand them in."""

import io
import json
from zipfile import ZipFile

EXERCISE = '''"""# Numbers"""

from dedale import marked


@marked([(3,), (4,)], points=1.5)
def double(n):
    return n + n


@marked([(3,), (4,)], points=2)
def square(n):
    return n**2
'''
DOUBLE = "def double(n):\n    return 2 * n\n"
SQUARE = "def square(n):\n    return n * n\n"
RIGHT = DOUBLE + SQUARE
HALF = DOUBLE + "def square(n):\n    return n\n"


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def zipped(members):
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def laid_out(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
