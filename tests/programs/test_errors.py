import ast
import json
from dataclasses import asdict

import pytest

from dedale.programs.errors import Explanation, explain

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")

PATH = "pupil.py"
# ruff: noqa: RUF001
# Each row is a program, the line of its mistake, and the explanation.
SYNTAX_ERRORS = [
    ('if 1\n    pass', 1,
     'A line that starts with “if” must end with a colon. Add “:” at the end.'),
    ('for c in "#":  # x\n    while c == "#"  # wall\n        pass', 2,
     'A line that starts with “while” must end with a colon. Add “:” at the end.'),
    ('def f():\nreturn 1', 2,
     'This line follows “def”, which opens a block, but it is not indented. Move it four spaces to the right.'),
    ('def f():\n    # later\n\ndef g(): pass', 1,
     '“def” opens a block here, but no line below is indented further. Indent the lines that belong to it, or write pass.'),
    ('x = 1\n  y = 2', 2,
     'This line is indented further, but no block opens just before it. Line it up with the rest of its block, or check the line above.'),
    ('if 1:\n    x = 1\n  y = 2', 3,
     'This line lines up with none of the blocks that are open above it. Give all the lines of a block the same indentation.'),
    ('if 1:\n        x = 1\n\ty = 2', 3,
     'The indentation mixes tabs and spaces. Use only spaces, four for each level.'),
    ('x = max(1, 2\ny = 3', 1,
     'A “(” opens on this line and is never closed. Add the “)” that is missing.'),
    ('x = [1,\n  2\nfor a in x:\n    pass', 1,
     'A “[” opens on this line and is never closed. Add the “]” that is missing.'),
    ('if (1 > 2:\n    pass', 1,
     'A “(” opens on this line and is never closed. Add the “)” that is missing.'),
    ('x = 1)', 1,
     'A “)” on this line closes nothing. Remove it, or add the opening bracket that is missing.'),
    ('x = [1, 2)', 1,
     'A “)” comes while a “[” is still open. Check that the brackets go in pairs, here and just above.'),
    ("print('l'arrivée')", 1,
     'A string starts on this line and is not closed. End it with the same quote; if it holds an apostrophe, put it in double quotes.'),
    ('x = """a\nb', 1,
     'Three quotes open a string that is never closed. End it with the same three quotes, and check the ones above.'),
    ('if x = 1:\n    pass', 1,
     'A single “=” gives a variable a value. To compare two values, write “==”.'),
    ('if g[0] = 1 and y = 2:\n    pass', 1,
     'A single “=” gives a variable a value. To compare two values, write “==”.'),
    ('moves = [\n    (0, 1),\n    1 0,\n]', 3,
     'Two values follow each other with nothing between them. A comma, an operator or a keyword is probably missing, in this line or at its end.'),
    ('print "a"', 1,
     'print is a function, and needs parentheses: print(…).'),
    ('x = “a”', 1,
     'The sign “ is a word processor’s quote, which Python does not read. Type a straight quote instead: " or \'.'),
    ('x = 1 – 2', 1,
     'Python does not accept the character “–” outside a string or a comment. Remove it, or type the keyboard’s plain sign instead.'),
    ('if 1 ≤ 2: pass', 1,
     'Python does not use “≤” in this way. Write “<=”.'),
    ('if 1: pass\nelse if 2:\n    pass', 2,
     'Python does not use “else if” in this way. Write “elif”.'),
    ('if 1: pass\nelse 2 > 1:\n    pass', 2,
     '“else” takes no condition. Write “elif”, or remove the condition.'),
    ('if 1: pass\nx = 1\nelse: pass', 3,
     'This “else” does not continue an “if”. Line it up with its “if”, and check that every line between them is indented and that no “else” comes first.'),
    ('return 1', 1,
     '“return” can only be used inside a function. Check that this line is indented under its def.'),
    ('break', 1,
     '“break” can only be used inside a for or while loop. Check this line’s indentation; to leave a function, write return.'),
    ('g(1) = 2', 1,
     'A function call cannot be given a value. To change an item, use square brackets rather than parentheses; to compare, write “==”.'),
    ('1 = x', 1,
     'This line gives a value to something that is not a variable. The variable goes on the left of “=”, or between “for” and “in”; to compare, write “==”.'),
    ('from = 1', 1,
     '“from” is one of Python’s own words, and cannot name a variable. Choose another name.'),
    ('True = 1', 1,
     '“True” is one of Python’s own words, and cannot name a variable. Choose another name.'),
    ('if 1 && 2: pass', 1,
     'Python does not use “&&” in this way. Write “and”.'),
    ('while 1 || 2\n    pass', 1,
     'Python does not use “||” in this way. Write “or”.'),
    ('i = 0\ni++', 2,
     'Python does not use “++” in this way. Write “+= 1”.'),
    ('def f():\n    n = 1\n    global n', 3,
     '“n” is used before it is declared global. Move “global n” to the top of the function.'),
    ('If 1:\n    pass', 1,
     'Python cannot read this line, which starts with “If”. Did you mean “if”?'),
    ('x = 2y', 1,
     'A number runs straight into a letter. A name cannot start with a digit; to multiply, write “*”.'),
    ('x = = 1', 1,
     'Python cannot read this line. Look for a word or a sign that is missing, misspelt or in excess, here or just above.'),
    ('def f():\n     a = 1\n    b = 2', 2,
     'This line is further right than the next line of its block. Remove the spaces in excess at its start.'),
    ('class A:\ndef f(self): pass', 2,
     'This line follows “class”, which opens a block, but it is not indented. Move it four spaces to the right.'),
    ('def f(a b): pass', 1,
     'Two values follow each other with nothing between them. A comma, an operator or a keyword is probably missing, in this line or at its end.'),
    ('def f():\n    retrun 1', 2,
     'Python cannot read this line, which starts with “retrun”. Did you mean “return”?'),
    ('for x range(3):\n    pass', 1,
     'This “for” has no “in”. Write the variable, then “in”, then what to go through, as in “for i in range(10)”.'),
]  # fmt: skip
RUN_TIME_ERRORS = [
    ('grid = [[0, 0, 0], [0, 0, 0]]\nr, c = 1, 2\ngrid[r][c + 1]', 3,
     'There is no index 3 in “grid[r]”: its length is 3, so its indices go from 0 to 2. Check the index before you use it.'),
    ('grid = [[0, 0, 0], [0, 0, 0]]\nr, c = 1, 2\ngrid[r + 1][c] = 1', 3,
     'There is no index 2 in “grid”: its length is 2, so its indices go from 0 to 1. Check the index before you use it.'),
    ('a = [1, 2]\na[len(a)]', 2,
     'The index is outside “a”: its length is 2, so its last index is 1. Check the index before you use it.'),
    ('a = []\na[0] = 1', 2,
     '“a” is empty, so it has no index at all. Add items to it first, or check that it is not empty.'),
    ('stack = []\nstack.pop()', 2,
     '“stack” is empty, so nothing can be taken from it. Check first that something is left, with “while stack” or “if stack”.'),
    ('from collections import deque\nq = deque()\nq.popleft()', 3,
     '“q” is empty, so nothing can be taken from it. Check first that something is left, with “while q” or “if q”.'),
    ('import heapq\nh = []\nheapq.heappop(h)', 3,
     '“h” is empty, so nothing can be taken from it. Check first that something is left, with “while h” or “if h”.'),
    ('s = set()\ns.pop()', 2,
     '“s” is empty, so nothing can be taken from it. Check first that something is left, with “while s” or “if s”.'),
    ('s = set()\nc = (1, 2)\ns.remove(c)', 3,
     '“s” does not contain (1, 2). Check first with “in” that the value is there.'),
    ('s = [1]\ns.remove(2)', 2,
     '“s” does not contain 2. Check first with “in” that the value is there.'),
    ('g = {"1": []}\ng[1]', 2,
     "“g” has no key 1, but it has '1'. For Python these are two different keys: write them the same way everywhere."),
    ('parent = {}\nparent[(0, 1)]', 2,
     '“parent” has no key (0, 1). Give this key a value first, or check with “in” that it is there.'),
    ('visited = 1\nvisted', 2,
     'Python does not know the name “visted”. Did you mean “visited”? If not, define it before this line.'),
    ('deque()', 1,
     'Python does not know the name “deque”. To import it, write “from collections import deque” at the top of the file.'),
    ('heapq.heappush([], 1)', 1,
     'Python does not know the name “heapq”. To import it, write “import heapq” at the top of the file.'),
    ('queue.append(1)', 1,
     'Python does not know the name “queue”. Check its spelling, and give it a value before this line. If it is meant as text, put it in quotes.'),
    ('x = true', 1,
     'Python does not know the name “true”. Write “True”, with its capital letter.'),
    ('def f():\n    n = 1\nf()\nn', 4,
     '“n” is defined in your file, but does not exist here: its definition has not run, or belongs to another part of the program, such as a function. Define it earlier, or pass it as an argument.'),
    ('class A:\n    def f(self): g()\n    def g(self): pass\nA().f()', 2,
     'Python does not know the name “g” on its own. To use the object’s, write “self.g”.'),
    ('n = 0\ndef f():\n    n += 1\nf()', 3,
     'This function assigns to “n”, which makes it a variable of its own, with no value yet. To use the one outside, write “global n” at the top of the function; otherwise give it a value first, or another name.'),
    ('def f():\n    n = 0\n    def g():\n        n += 1\n    g()\nf()', 4,
     'This function assigns to “n”, which makes it a variable of its own, with no value yet. To use the one outside, write “nonlocal n” at the top of the function; otherwise give it a value first, or another name.'),
    ('def f():\n    if 0: n = 1\n    return n\nf()', 3,
     'The variable “n” is read before it has a value. Give it one before this line, whichever way the ifs and loops go.'),
    ('p = [].append(1)\np.append(2)', 2,
     '“p” is None. None has no “append”. Look for where this None comes from: a function that ends without return gives None, as do append and sort.'),
    ('p = []\np.add(1)', 2,
     '“p” is a list. To add an item to a list, write “append” rather than “add”.'),
    ('p = set()\np.append(1)', 2,
     '“p” is a set. To add an item to a set, write “add” rather than “append”.'),
    ('p = {}\np.add(1)', 2,
     '“p” is a dictionary. A dictionary has no “add”: write d[key] = value. If you wanted an empty set, write set(), since {} is a dictionary.'),
    ('p = []\np.popleft()', 2,
     '“p” is a list. A list has no “popleft”. Write pop(0), or use a deque from the module collections.'),
    ('from collections import deque\np = deque()\np.push(1)', 3,
     '“p” is a deque. To add an item to a deque, write “append” rather than “push”.'),
    ('p = []\n(p\n  .apend(1))', 3,
     '“p” is a list. This value has no “apend”. Did you mean “append”?'),
    ('class N:\n    def __init__(s): s.parent = 1\nN().parnet', 3,
     '“N()” is an object of type N. This value has no “parnet”. Did you mean “parent”?'),
    ('import heapq\nheapq.heapush', 2,
     '“heapq” has nothing named “heapush”. Did you mean “heappush”?'),
    ('{[0, 1]}', 1,
     'A list cannot go in a set or be a dictionary’s key, because it can change. Use a tuple: (row, column) rather than [row, column].'),
    ('def f(): pass\nfor n in f():\n    pass', 2,
     '“f()” is None. Python cannot go through None item by item: it needs a list or another collection. Look for where this None comes from: a function that ends without return gives None, as do append and sort.'),
    ('def f(): pass\nfor n in list(f()):\n    pass', 2,
     'Python cannot go through None item by item: it needs a list or another collection. Look for where this None comes from: a function that ends without return gives None, as do append and sort.'),
    ('n = 3\n[i for i in n]', 2,
     '“n” is an integer. Python cannot go through an integer item by item. Give a list or another collection; to count, write range(…).'),
    ('n = None\n1 in n', 2,
     '“n” is None. “in” cannot look inside None: it needs a list or another collection. Look for where this None comes from: a function that ends without return gives None, as do append and sort.'),
    ('n = None\nn[0]', 2,
     '“n” is None. Square brackets cannot be used on None. Check what comes just before them. Look for where this None comes from: a function that ends without return gives None, as do append and sort.'),
    ('g = [1]\ng(0)', 2,
     '“g” is a list. Parentheses call a function. To read an item, use square brackets; if you meant a function, check that no variable has taken its name.'),
    ('d = {1: 2}\nmin(d, key=d)', 2,
     'Python cannot call a dictionary as it would a function. Check the parentheses, and that no variable has taken a function’s name.'),
    ('m = [(0, 1) (1, 0)]', 1,
     'Two groups in brackets follow each other with nothing between them. A comma is probably missing.'),
    ('m = [[0, 1]\n  [1, 0]]', 1,
     'Two groups in brackets follow each other with nothing between them. A comma is probably missing.'),
    ('g = [[0]]\ng[0][0][0]', 2,
     '“g[0][0]” is an integer. Square brackets cannot be used on an integer. Check what comes just before them.'),
    ('g = []\ng.append[1]', 2,
     '“g.append” is a function. Square brackets cannot be used on a function. To call it, use parentheses.'),
    ('g = [[0]]\nc = (0, 0)\ng[c]', 3,
     '“c” is a tuple. An index of “g” must be a single integer. In a grid, give each index its own brackets: [row][column].'),
    ('g = [0]\ng[1 / 2]', 2,
     '“1 / 2” is a float. An index of “g” must be an integer. Divide with // rather than /, or convert with int(…).'),
    ('g = [0]\nk = "A"\ng[k]', 3,
     '“k” is a string. An index of “g” must be an integer. Convert digits with int(…); to look things up by name, use a dictionary.'),
    ('def f(a, b, c): pass\nf(1)', 2,
     '“f” is called without its arguments b and c. Give a value for each parameter of the definition.'),
    ('def f(a, b=1): pass\nf(1, 2, 3)', 2,
     '“f” takes at most 2 arguments, but is given 3. Compare the call with the definition.'),
    ('class A:\n    def push(x): pass\nA().push(1)', 3,
     'The method “push” is given the object itself as its first argument, and lacks a parameter for it. Put self first in its definition.'),
    ('class A:\n    def __init__(self, x): pass\nA(1, 2)', 3,
     '“A” takes at most 1 argument besides the object itself, but is given 2. Compare the call with the definition.'),
    ('class A:\n    def empty(self): pass\nA.empty()', 3,
     '“empty” lacks an argument: it is called on the class A, not on an object. Make an object first, with A(…), or give every argument, self included.'),
    ('class A:\n    def _init_(self, x): pass\nA(1)', 3,
     'The class A is given arguments, but has no method __init__ to take them. Check its spelling: two underscores on each side.'),
    ('[].append(1, 2)', 1,
     '“append” takes one argument, but is given 2. To pass a tuple, give it its own parentheses: append((a, b)).'),
    ('import heapq\nheapq.heappush([], 1, 2)', 2,
     '“heappush” cannot be called here with 3 arguments. Check what it takes, and the parentheses.'),
    ('"a" + 1', 1,
     '“+” does not work between a string and an integer. Convert one of them: int(…) makes a number, and str(…) makes text.'),
    ('d = {}\nd.get(1) + 1', 2,
     '“d.get(1)” is None. “+” does not work between None and an integer. Check the value on each side. Look for where this None comes from: a function that ends without return gives None, as do append and sort.'),
    ('import heapq\nclass N: pass\nh = [(1, N())]\nheapq.heappush(h, (1, N()))', 4,
     'To order its items, the heap has to compare an object of type N with another, and cannot. Add tuples (priority, counter, item), with a counter that goes up each time; or, in a class of yours, define __lt__.'),
    ('import queue\nclass N: pass\nh = queue.PriorityQueue()\nh.put(N())\nh.put(N())', 5,
     'To order its items, the heap has to compare an object of type N with another, and cannot. Add tuples (priority, counter, item), with a counter that goes up each time; or, in a class of yours, define __lt__.'),
    ('class N: pass\nsorted([N(), N()])', 2,
     'Python cannot tell which of two objects of type N is the smaller. Compare one of their attributes, pass key= to sort or min, or define the comparison in the class.'),
    ('g = ["ab"]\ng[0][1] = "x"', 2,
     '“g[0]” is a string. A string’s characters cannot be changed. Turn it into a list first, with list(…).'),
    ('c = (0, 1)\nc[0] += 1', 2,
     '“c” is a tuple. A tuple’s items cannot be changed. Make a new tuple, or use a list.'),
    ('c = 1\na, b = c', 2,
     '“c” is an integer. Python cannot share an integer out among several variables: it needs a tuple or a list, with one value for each.'),
    ('c = 1\nlen(c)', 2,
     '“c” is an integer. len cannot measure an integer. Give it a list, a string or another collection.'),
    ('range([1])', 1,
     'An integer is needed here, not a list. If you meant its length, write len(…).'),
    ('c = (1, 2, 3)\na, b = c', 2,
     'There are 3 values for 2 variables. Write as many variables as there are values.'),
    ('for a, b, c in [(1, 2)]: pass', 1,
     'There are 2 values for 3 variables. Write as many variables as there are values.'),
    ('int("x")', 1,
     "The text 'x' cannot be read as an integer. Check what is given to int."),
    ('min([])', 1,
     '“min” is given no values to choose from. Check first that there is at least one.'),
    ('n = 0\n1 / n', 2,
     '“n” is 0, and nothing can be divided by zero. Deal with this case before dividing.'),
    ('def ok(n): return True\ndef visit(n):\n    if ok(n):\n        visit(n + 1)\nvisit(0)', 4,
     'Calls to “visit” pile up until Python runs out of room. Check that it has a case where it stops; in a search, mark each place as visited before the next call. If it does stop, but very deep, use a loop and a stack.'),
    ('d = {1: 1}\nfor k in d:\n    d[k + 1] = 1', 2,
     'Items are added to or taken from a collection while a loop is going through it. Loop over a copy, made with list(…), or use a while loop.'),
    ('import heapqq', 1,
     'Python finds no module named “heapqq”. Did you mean “heapq”? If it is a file of yours, put it beside your program.'),
    ('from collections import Deque', 1,
     'The module “collections” has nothing named “Deque”. Check the spelling and the capital letters.'),
    ('open("no_such_maze.txt")', 1,
     'Python cannot find “no_such_maze.txt”. Check the file’s name, its capital letters and its folder.'),
    ('n = 2\nassert n == 3, "no"', 2,
     'The assertion “n == 3” is false, with n = 2. Check the code that it tests, and the assertion itself.'),
    ('raise IndexError("list index out of range")', 1,
     'Your program itself raises the error IndexError here, and nothing catches it. Look at what leads to this raise.'),
    ('next(iter([]))', 1,
     'Python stopped on an error of the kind StopIteration. Its own message may say what to change.'),
    ('from dataclasses import dataclass\n@dataclass\nclass N:\n    a: int\nN(1, 2)', 5,
     '“N” takes at most 1 argument besides the object itself, but is given 2. Compare the call with the definition.'),
    ('class G:\n    def add(self, a): pass\ng = G()\ng.add(*[1, 2])', 4,
     '“add” takes at most 1 argument besides the object itself, but is given 2. Compare the call with the definition.'),
    ('def f():\n    def g(): pass\n    g(1)\nf()', 3,
     '“g” takes at most 0 arguments, but is given 1. Compare the call with the definition.'),
]  # fmt: skip
IN_FRENCH = [
    ("while True\n    pass",
     "Une ligne qui commence par « while » doit se terminer par deux-points. Ajoutez « : » à la fin."),
    ("grille = [[0, 0], [0, 0]]\ni, j = 1, 1\ngrille[i][j + 1]",
     "L’indice 2 n’existe pas dans « grille[i] » : sa longueur est 2, donc ses indices vont de 0 à 1. Vérifiez l’indice avant de l’utiliser."),
    ("vus = []\nvus.add(1)",
     "« vus » est une liste. Pour ajouter un élément à une liste, écrivez « append » et non « add »."),
    ("def voisins(grille, i, j): pass\nvoisins([])",
     "Dans l’appel de « voisins », il manque les arguments i et j. Donnez une valeur à chaque paramètre de la définition."),
]  # fmt: skip

NOISY = """\
def noted(*_):
    calls.append(1)
    return 0
class Noisy(Exception):
    __repr__ = __str__ = __dir__ = __len__ = __bool__ = noted
    __class__ = size = property(noted)
class Row(list):
    def __len__(self): return noted()
noisy = Noisy()
"""


def error_of(code, **variables) -> BaseException:
    with pytest.raises(Exception) as caught:
        exec(compile(code, PATH, "exec"), variables)
    return caught.value


def explained(source: str, **variables) -> Explanation:
    return explain(error_of(source, **variables), {PATH: source})


def english(source: str, **variables) -> str:
    return explained(source, **variables).sentence.text("en")


@pytest.mark.parametrize(("source", "line", "text"), SYNTAX_ERRORS + RUN_TIME_ERRORS)
def test_a_mistake_is_explained_on_its_line(source, line, text):
    explanation = explained(source + "\n")
    assert (explanation.path, explanation.line) == (PATH, line)
    assert explanation.sentence.text("en") == text
    assert explanation.sentence.text("fr") != text
    assert json.dumps(asdict(explanation))


@pytest.mark.parametrize(("source", "text"), IN_FRENCH)
def test_a_mistake_is_explained_in_french(source, text):
    assert explained(source).sentence.text("fr").replace("\xa0", " ") == text


def test_pythons_own_message_is_kept_short_and_printable():
    assert explained("[][0]").message == "IndexError: list index out of range"
    assert explained("if 1\n    pass").message == "SyntaxError: expected ':'"
    assert explained("assert False").message == "AssertionError"
    message = explained("raise ValueError('a\\n\\x1b' * 500)").message
    assert len(message) == 300
    assert message.isprintable()


@pytest.mark.parametrize(
    "mistake",
    ["raise noisy", "raise ValueError(noisy)", "{}[noisy]", "noisy.sise", "[][noisy.size]",
     "[1][noisy.size + 1]", "Row()[0]", "assert noisy is None", "set().remove(noisy)",
     "noisy()", "noisy + 1", "a, b = Row([1, 2, 3])"],
)  # fmt: skip
def test_the_learners_code_is_never_run(mistake):
    calls = []
    error = error_of(NOISY + mistake, calls=calls)
    calls.clear()
    explanation = explain(error, {PATH: NOISY + mistake})
    assert explanation.sentence.key != "mistake.unknown"
    assert calls == []


def test_values_are_read_through_attributes_and_dictionaries():
    source = "class Node:\n    __slots__ = ['cell']\nn = Node()\nn.cell = (0, 4)\ng = {'a': 'xy'}\ng['a'][n.cell[1]]"
    assert english(source).startswith("There is no index 4 in “g['a']”: its length is 2,")


def test_a_value_that_may_have_changed_since_is_not_given():
    source = "a, i = [1, 2], 5\ntry:\n    a[i]\nfinally:\n    i = 9"
    assert english(source).startswith("The index “i” is outside “a”.")


def test_a_comprehensions_variable_is_not_confused_with_the_one_outside():
    text = english("def f():\n    a, i = [1, 2], 7\n    return [a[i] for i in range(3)]\nf()")
    assert "its length is 2" in text
    assert "7" not in text


def test_a_container_of_dedales_passes_for_the_built_in_one():
    methods = {
        "__module__": "dedale.programs.running.spying",
        "__getitem__": lambda s, i: list(s)[i],
    }
    row = type("SpiedRow", (list,), methods)([0, 0])
    assert english("row[2]", row=row).startswith("There is no index 2 in “row”: its length is 2,")
    assert english("row.add(1)", row=row).startswith("“row” is a list.")


def test_counters_inserted_in_the_tree_change_nothing():
    source = "a = [1, 2]\nb = 3\na[b]"
    tree = ast.parse(source)
    counter = ast.parse("count += 1").body[0]
    tree.body = [node for statement in tree.body for node in (counter, statement)]
    assert explain(error_of(tree, count=0), {PATH: source}) == explained(source)


def test_the_deepest_of_the_learners_files_is_named():
    sibling, variables = "def first(cells):\n    return cells[0]", {}
    exec(compile(sibling, "sibling.py", "exec"), variables)
    error = error_of("first([])", first=variables["first"])
    explanation = explain(error, {PATH: "first([])", "sibling.py": sibling})
    assert (explanation.path, explanation.line) == ("sibling.py", 2)


def test_an_error_outside_the_learners_files_has_no_place():
    explanation = explain(OSError("no room"), {PATH: ""})
    assert (explanation.path, explanation.line, explanation.message) == ("", 0, "OSError: no room")


@pytest.mark.parametrize("source", ["", "def (", "\0"])
def test_a_source_that_is_not_the_one_that_ran_still_gives_the_place(source):
    explanation = explain(error_of("\n[][0]"), {PATH: source})
    assert (explanation.line, explanation.message) == (2, "IndexError: list index out of range")
