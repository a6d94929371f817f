"""The page and the pictures draw and tell a tree alike."""

from base64 import b64encode

import pytest

from dedale import load
from dedale.drawing.tree.boards import board_scene
from dedale.drawing.tree.narration import tree_story
from dedale.drawing.tree.scene import tree_scene
from dedale.drawing.tree.shapes import BoxShape
from dedale.trace.growth import Step
from dedale.trace.packing import pack
from dedale.trace.recorder import record
from dedale.trace.recorder.tree import with_tree
from dedale.trace.stops import stops_of
from tests.programs.trees import samples
from tests.programs.trees.running import ran
