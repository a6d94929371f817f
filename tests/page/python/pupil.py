"""Uses My code and the exercises as a pupil does."""

from pathlib import Path

from tests.page.driver import Driver


class Pupil(Driver):
    def go(self, space):
        self.click(f"#spaces [value={space}]")
        return self

    def write(self, source):
        self.page.focus("#editor .cm-content")
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(source)
        return self

    def run(self, source=None):
        if source is not None:
            self.write(source)
        self.click("#run")
        self.click("#last")
        return self.text("#sentence")

    def check(self, source=None):
        if source is not None:
            self.write(source)
        self.click("#check")
        return self.page.get_attribute("#verdict", "data-kind")

    def source(self):
        return self.page.evaluate("dedale.state.draft.value.source")

    def shown_code(self):
        return "\n".join(self.page.locator("#editor .cm-line").all_text_contents())

    def prints(self):
        self.click("#tabs [value=prints]")
        return self.text("#prints")

    def saved(self, selector):
        """The name and the bytes of what that button downloads."""
        self.reveal(selector)
        with self.page.expect_download(timeout=60_000) as saving:
            self.page.click(selector)
        return saving.value.suggested_filename, Path(saving.value.path()).read_bytes()

    def choose_files(self, selector, files):
        listed = [
            {"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()
        ]
        self.page.set_input_files(selector, listed)
        self.settled()

    def as_teacher(self):
        self.go("exercises").click("#to-teacher")
        return self

    def begin_exercise(self):
        self.as_teacher().click("#write-exercise")
        return self

    def signed_link(self, name):
        self.click("#share")
        self.page.keyboard.insert_text(name)
        link = self.settled().page.input_value("#share-link")
        self.press("Escape")
        return link
