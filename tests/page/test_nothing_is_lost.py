"""What the user made changes only by their own edit, whatever else they do."""

import random

import pytest

from dedale import load
from tests.page.python.pupil import Pupil
from tests.page.test_keeping import fragment

# Explorer's mazes are only in the tab. Each draft is read from the browser's storage.
MADE = """() => {
    const drafts = Object.keys(localStorage).filter((key) => key.startsWith("dedale.draft 1 "));
    const mazes = dedale.state.boards.value.explorer.drawings.filter(({ maze }) => maze);
    return Object.fromEntries([
        ["mazes", mazes.map(({ maze }) => maze.costs.join(""))],
        ...drafts.map((key) => JSON.parse(localStorage[key])).flatMap(({ id, source, board }) =>
            [[`code of ${id}`, source], [`board of ${id}`, board]]),
    ]);
}"""


def draw(ui, chance):
    """It turns a cell that holds no end."""
    maze = ui.maze()
    cells = [maze.cell(index) for index in range(len(maze.costs))]
    ui.drag(chance.choice([cell for cell in cells if cell not in maze.ends()]))
    assert ui.maze() != maze


def open_authored(ui):
    ui.go("exercises").click("#to-teacher")
    ui.click("#authored-exercises .filled")


class Visitor:
    """Each action returns the things that it edits."""

    def __init__(self, ui, address, seed):
        self.ui, self.address, self.chance = ui, address, random.Random(seed)
        ui.go("exercises").click("#to-teacher")
        ui.click("#write-exercise")
        self.authored = self.open_draft()

    def open_draft(self):
        return self.ui.page.evaluate("dedale.state.draftId.value")

    def leave_the_list(self):
        if not self.ui.page.is_visible("#stage"):
            self.ui.go(self.chance.choice(["explore", "code"]))

    def edit(self):
        self.leave_the_list()
        draw(self.ui, self.chance)
        return (
            set() if self.ui.page.is_visible("#statement") else {"mazes"}
        )  # there it is only tried

    def type(self):
        self.ui.go("code").write(f"x = {self.chance.random()}").settled()
        return {f"code of {self.open_draft()}"}

    def lesson(self):
        if not self.ui.go("explore").page.is_visible("#lesson"):
            self.ui.click("#lessons")
            self.ui.click("#lesson-previous")
        if not self.ui.page.is_visible("#lesson .shown button"):
            self.ui.click("#lesson-previous")
        self.ui.click("#lesson .shown button")
        self.ui.press("End")

    def exercise(self):
        open_authored(self.ui)
        self.ui.write(f"y = {self.chance.random()}").settled()
        return {f"code of {self.authored}"}

    def example_in_an_exercise(self):
        self.ui.go("exercises").click(".card[value=way_out]")
        self.ui.open_example("corridor")

    def space(self):
        self.ui.go(self.chance.choice(["explore", "code", "exercises"]))

    def link(self):
        self.ui.follow(self.address + fragment(load(self.chance.choice(["trap", "swamp"]))))

    def reload(self):
        self.ui.reload()

    def back(self):
        if self.ui.page.evaluate("navigation.canGoBack"):
            self.ui.go_back()

    def second_tab(self):
        with self.ui.page.context.new_page() as page:
            page.goto(self.address)
            other = Pupil(page).settled()
            other.open_example("field")
            open_authored(other.go("code"))
            if self.chance.random() < 0.5:
                return None
            other.write(f"z = {self.chance.random()}").settled()
            key = f"dedale.draft 1 {self.authored}"
            stored = page.evaluate("(key) => [key, localStorage[key]]", key)
        self.ui.page.wait_for_function("([key, text]) => localStorage[key] === text", arg=stored)
        return {f"code of {self.authored}"}


ACTIONS = [Visitor.edit] * 3 + [
    *(Visitor.type, Visitor.lesson, Visitor.exercise, Visitor.example_in_an_exercise),
    *(Visitor.space, Visitor.link, Visitor.reload, Visitor.back, Visitor.back, Visitor.second_tab),
]


@pytest.fixture
def teacher(visit, server):
    return Pupil(visit(server.address, python=False).page)


@pytest.mark.parametrize("seed", range(2))
def test_no_sequence_of_actions_changes_what_was_not_edited(teacher, server, seed):
    visitor = Visitor(teacher, server.address, seed)
    actions = visitor.chance.sample(ACTIONS * 2, 2 * len(ACTIONS))
    made = teacher.page.evaluate(MADE)
    for count, action in enumerate(actions, 1):
        edited = action(visitor) or set()
        before, made = made, teacher.page.evaluate(MADE)
        changed = {thing for thing in before if made.get(thing) != before[thing]}
        assert changed == edited & before.keys(), [done.__name__ for done in actions[:count]]
        assert set(before["mazes"][:-1]) <= set(made["mazes"])  # an edit is of the latest alone


def test_an_example_is_only_tried_on_an_exercise(teacher):
    teacher.go("exercises").click(".card[value=way_out]")
    own, made = teacher.maze(), teacher.page.evaluate(MADE)
    teacher.open_example("corridor")
    assert teacher.maze() == load("corridor")
    teacher.click("#exercise-board")
    assert (teacher.maze(), teacher.page.evaluate(MADE)) == (own, made)


def test_back_to_my_maze_gives_the_latest_drawing_and_then_the_one_before(ui):
    drawings = []
    ui.click("#lessons")
    ui.click("#lesson-previous")
    for _ in range(2):
        draw(ui, random.Random(1))
        drawings.append(ui.maze())
        ui.click("#lesson .shown button")
    for drawing in reversed(drawings):
        ui.click("#own-work")
        assert ui.maze() == drawing
    assert not ui.page.is_visible("#own-work")


def test_the_browsers_back_goes_through_the_places_and_undoes_no_drawing(teacher, server):
    teacher.go("code").drag((0, 0))
    drawn = teacher.maze()
    teacher.go("exercises").click(".card[value=way_out]")
    teacher.follow(server.address + fragment(load("trap")))
    assert teacher.maze() == load("trap")
    assert teacher.go_back().text("#exercise-place") == "Exercise 8 of 21"
    for space in ("exercises", "code", "explore"):
        assert teacher.go_back().page.get_attribute("body", "data-space") == space
    assert teacher.maze() == drawn


def test_the_bare_address_opens_over_the_drawing_and_back_returns_to_it(teacher, server):
    teacher.drag((0, 0))
    drawn = teacher.maze()
    assert teacher.follow(server.address).maze() == load("welcome")
    teacher.page.go_back()
    assert teacher.settled().maze() == drawn


def test_opening_an_example_replaces_only_the_latest_drawing(ui):
    ui.drag((0, 0))
    mine = ui.maze()
    for button in ("#lessons", "#lesson-previous", "#lesson .shown button"):
        ui.click(button)
    draw(ui, random.Random(1))
    ui.open_example("corridor")
    ui.click("#own-work")
    assert ui.maze() == mine
