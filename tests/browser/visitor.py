"""A visitor to `fireteam demo`, in Chromium."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
expect.set_options(timeout=15_000)


class Visitor:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")
        self.messages = self.channel.locator("article.channel-message")

    def be(self, name):
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            self.page.locator("#viewer-picker").select_option(label=name)
        self._settle()

    def press(self, *labels):
        """Press in turn the last button on the page whose label begins so."""
        for label in labels:
            self._act(
                self.channel.locator(f'button.component-button:has(:text-matches("^{label}"))').last.click
            )

    def pick(self, menu, option):
        """Opening a menu reloads the pictures, which can push it off a small screen, where it shuts."""
        box = self.channel.get_by_role("combobox").filter(has_text=menu).last
        for _ in range(5):
            box.click()
            self._settle()
            if box.get_attribute("aria-expanded") == "true":
                break
        self._act(self.page.get_by_role("option").filter(has_text=option).last.click)

    def fill(self, *values):
        for field, value in zip(
            self.page.locator("#modal-root").get_by_role("textbox").all(), values, strict=False
        ):
            field.fill(value)
        self._act(self.page.locator("#modal-root").get_by_role("button", name="Submit").click)

    def say(self, text):
        self.page.locator("#channel-composer-input").fill(text)
        self._act(lambda: self.page.keyboard.press("Enter"))

    def sees(self, text, timeout=None):
        expect(self.channel).to_contain_text(text, timeout=timeout)

    def _act(self, action):
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            action()
        self._settle()

    def _settle(self):
        self.page.wait_for_timeout(250)


@contextmanager
def visiting(*arguments, width=1100, height=900, scale=1):
    command = [sys.executable, "-c", "from bot.cli import app; app()", "demo", "--no-browser", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as demo:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM)
                page = browser.new_page(
                    viewport={"width": width, "height": height}, device_scale_factor=scale
                )
                page.goto(demo.stdout.readline().split()[-1])
                visitor = Visitor(page)
                expect(visitor.messages.first).to_be_visible()
                yield visitor
        finally:
            demo.terminate()
            log = demo.communicate()[1]
    assert "ERROR" not in log, log
