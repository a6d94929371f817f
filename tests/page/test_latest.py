"""The helper through which all slow work goes, and the numbers that people type. No browser is needed."""

import pytest

RACE = """async (order) => {
    const { Latest, pending } = await load("actions/latest");
    const [latest, seen] = [new Latest(), []];
    const questions = ["old", "new"].map((name) => {
        const { promise, resolve } = Promise.withResolvers();
        const asked = latest.ask(() => promise, () => seen.push(name));
        return () => (resolve(), asked);
    });
    for (const step of order) {
        await (step === "cancel" ? latest.cancel() : questions[step]());
        seen.push(pending.value);
    }
    return seen;
}"""
TYPED = """async ([typed, lang]) => {
    (await load("language")).language.value = lang;
    const field = { value: typed, setCustomValidity() {}, reportValidity() {} };
    return (await load("views/graph/numbers")).numberIn(field, "weight");
}"""


@pytest.mark.parametrize(
    ("order", "seen"),
    [([0, 1], [1, "new", 0]), ([1, 0], ["new", 0, 0]), (["cancel", 0, 1], [0, 0, 0])],
)
def test_only_the_latest_answer_is_used_and_it_is_pending_until_then(evaluate, order, seen):
    assert evaluate(RACE, order) == seen


@pytest.mark.parametrize(
    ("typed", "english", "french"),
    [("1,500", 1500, 1.5), ("1,5", 1.5, 1.5), ("0,125", 0.125, 0.125), ("1 500", 1500, 1500),
     ("-12,345.5", -12345.5, None), ("1,2,3", None, None)],
)  # fmt: skip
def test_a_comma_means_what_it_does_in_that_language(evaluate, typed, english, french):
    assert [evaluate(TYPED, [typed, language]) for language in ("en", "fr")] == [english, french]
