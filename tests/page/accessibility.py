"""Asks axe what a page does wrong."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.page.driver import Driver

# The only frames are those that confine Python, which are hidden and never answer.
RUN = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], iframes: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
}"""


def faults(page):
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(RUN)


def faults_in(theme, page):
    page.evaluate("(theme) => { dedale.state.theme.value = theme }", theme)
    return faults(Driver(page).settled().page)


def faults_in_both_themes(page):
    return faults_in("light", page) + faults_in("dark", page)
