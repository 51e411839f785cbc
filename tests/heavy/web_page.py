"""What the tests of the web build share: its pages, opened from disk in a headless Chromium."""

import csv
import shutil
import unittest

import kit
from building import make
from chromium import Chromium


def difference(picture, other):
    """The share of the picture that is clearly different."""
    pairs = zip(picture.rgb[::7], other.rgb[::7], strict=True)
    return sum(abs(a - b) > 40 for a, b in pairs) / len(picture.rgb[::7])


def without_panel(picture):
    """A page has two more buttons in its panel, and other captions."""
    width, height = picture.width, picture.height
    if height > width:
        return kit.Picture(width, height, picture.rgb[:3 * width * int(0.74 * height)])
    kept = 3 * int(0.67 * width)
    return kit.Picture(width, height, b"".join(picture.rgb[row:row + kept]
                                               for row in range(0, len(picture.rgb), 3 * width)))


class WebTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        make("web")
        cls.pages = kit.scratch()  # Nothing else is here for a page to load.
        for page in (kit.BUILD / "web").glob("lab*.html"):
            shutil.copy(page, cls.pages)
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.browser.resize(640, 480)

    def address(self, lab, query):
        return f"{(self.pages / kit.program(lab).name).as_uri()}.html?{query}"

    def open(self, lab, query=""):
        self.browser.open(self.address(lab, query))
        return self.started()

    def started(self):
        state = kit.eventually(lambda: self.browser.evaluate("document.body?.className"), "the lab")
        self.assertEqual(self.browser.complaints(), [])
        return state

    def picture(self):
        return kit.read_png(kit.write("page.png", self.browser.screenshot()))

    def printed(self):
        return self.browser.evaluate("document.getElementById('terminal').textContent")

    def assert_shows(self, lab, *arguments, size="640x480"):
        """The page looks as the desktop lab does with these arguments."""
        desktop = kit.screenshot(lab, *arguments, size=size)
        self.assertLess(difference(without_panel(self.picture()), without_panel(desktop)), 0.004)
        self.assertEqual(self.browser.complaints(), [])

    def state(self):
        self.browser.frames()
        return self.browser.evaluate("labState()")

    def places(self, lab, query):
        """The rows of --layout, for a page of the present size."""
        self.open(lab, f"{query}&layout")
        return list(csv.DictReader(self.printed().splitlines()))

    def middle_of(self, text, lab, query=""):
        place = next(row for row in self.places(lab, query) if row["text"] == text)
        return (float(place["x"]) + float(place["width"]) / 2,
                float(place["y"]) + float(place["height"]) / 2)

    def await_address(self, query):
        kit.eventually(lambda: self.browser.evaluate("location.search") == f"?{query}", query)

    def settled_address(self):
        """The address, once it has caught up with the lab."""
        self.browser.evaluate("new Promise(done => setTimeout(done, 350))")
        return self.browser.evaluate("location.href")

    def reload(self):
        self.settled_address()
        self.browser.events.clear()
        self.browser.call("Page.reload")
        self.browser.await_event("Page.loadEventFired")
        self.started()

    def drop(self, *paths):
        self.browser.evaluate("history.replaceState(null, '', '?')")
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.browser.call("Input.dispatchDragEvent", type=kind, x=200, y=200, data=data)
        kit.eventually(lambda: self.browser.evaluate("location.search"), "the drop")
