"""The handouts' site in Chromium: on a phone, from a keyboard, on paper and under axe-core."""

import unittest

import axe
import kit
from building import make
from chromium import Chromium

SITE = kit.BUILD / "handouts"
SKY = (86, 180, 233)  # Of a lab's timeline.

# Lines of text that reach into the next cell, and formulas that are cut off with no sign of it.
UNREADABLE = """[
    ...[...document.querySelectorAll('td, th')]
        .filter(cell => cell.scrollWidth > cell.clientWidth + 1),
    ...[...document.querySelectorAll('math')].filter(formula => {
        const box = formula.closest('.formula, table') ?? formula.closest('p, li, main');
        return formula.getBoundingClientRect().right > box.getBoundingClientRect().right + 1 &&
               getComputedStyle(box).backgroundImage === 'none';
    })].map(each => each.textContent)"""


class Site(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        make("web")
        make("handouts", "PDF=0")
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def open(self, name, width=1000, height=700, **preferences):
        self.browser.resize(width, height)
        self.browser.prefer(**preferences)
        self.browser.open((SITE / name).as_uri())

    def ask(self, selector, question):
        return self.browser.evaluate(f"document.querySelector({selector!r}).{question}")

    def shown(self):
        """The parts of the first clip that can be seen."""
        return self.browser.evaluate("""
            [...document.querySelector('.view:has(.play)').children]
                .filter(part => part.matches('img, iframe') && part.checkVisibility())
                .map(part => part.className || 'lab')""")

    def test_axe_finds_nothing_serious(self):
        # An instructor's handout has all that the student's has.
        pages = [SITE / "index.html", *(SITE / "instructor").glob("*.html"),
                 SITE / "student/lab01.html"]
        self.assertGreater(len(pages), 12)
        self.assertEqual([fault for page in pages for fault in axe.faults(self.browser, page)], [])
        self.assertIn("image-alt", "".join(axe.faults(self.browser, kit.write("a.html", "<img>"))))

    def test_tables_and_formulas_can_be_read_on_a_phone(self):
        for page in (SITE / "instructor").glob("*.html"):
            self.open(page, 390, 720)
            self.browser.evaluate("document.fonts.ready.then(() => 0)")
            self.assertEqual(self.browser.evaluate(UNREADABLE), [], page.name)

    def test_no_table_of_the_reference_is_wider_than_a_phone(self):
        self.open("student/reference.html", 390, 720)
        self.assertEqual(self.browser.evaluate("""[...document.querySelectorAll('table')]
            .filter(table => table.scrollWidth > table.clientWidth + 1)
            .map(table => table.innerText.slice(0, 80))"""), [])

    def test_a_tap_enlarges_a_figure_and_each_control_has_its_own_name(self):
        for page in (SITE / "student").glob("lab*.html"):
            self.open(page, 390, 720)
            names = self.browser.evaluate("""[...document.querySelectorAll('.view :is(a, button)')]
                .map(control => control.ariaLabel ?? control.textContent)""")
            self.assertEqual(sorted(names), sorted(set(names)), page.name)
        self.open("student/lab01.html", 390, 720)
        figure = ".view:not(:has(button)) .still"
        self.ask(figure, "scrollIntoView({block: 'center'})")
        address = self.ask(figure, "src")
        self.browser.events.clear()
        self.browser.click(195, 360)
        self.browser.await_event("Page.loadEventFired")
        self.assertEqual(self.browser.evaluate("location.href"), address)

    def test_a_clip_can_be_paused_and_waits_under_reduced_motion(self):
        for motion, first, then in [("", "moving", "still"), ("reduce", "still", "moving")]:
            self.open("student/lab00.html", reduced_motion=motion)
            self.assertEqual(self.shown(), [first])
            self.ask(".play", "click()")
            self.assertEqual(self.shown(), [then])

    def test_there_are_ways_about(self):
        for width in 390, 1000, 1400:
            self.open("student/lab03.html", width)
            if width < 1400:
                self.ask(".contents summary", "click()")
            self.assertTrue(self.ask(".contents a[href='#exercise-3.1']", "checkVisibility()"))
        self.assertEqual([self.ask(f"[rel={way}]", "getAttribute('href')") for way in
                          ("prev", "next")], ["lab02.html", "lab04.html"])
        self.browser.type("\t")
        self.assertEqual(self.ask(":focus", "hash"), "#main")
        self.assertEqual(self.ask(":focus", "getBoundingClientRect().top"), 0)

    def test_the_screen_may_be_dark_but_paper_is_light(self):
        def lightness(**preferences):
            self.open("student/lab01.html", color_scheme="dark", **preferences)
            self.ask(".picture", "scrollIntoView()")
            rgb = kit.read_png(kit.write("page.png", self.browser.screenshot())).rgb
            return sum(value > 128 for value in rgb) / len(rgb)

        self.assertLess(lightness(), 0.1)
        self.assertGreater(lightness(media="print"), 0.9)

    def test_a_live_lab_takes_keys_but_traps_nothing(self):
        self.open("student/lab01.html")
        self.ask(".start", "click()")
        self.ask("iframe", "scrollIntoView({block: 'center'})")
        box = self.ask("iframe", "getBoundingClientRect().toJSON()")
        inside = tuple(round(box[edge]) for edge in ["left", "top", "right", "bottom"])
        kit.eventually(lambda: kit.read_png(kit.write("page.png", self.browser.screenshot()))
                       .find(lambda *rgb: rgb == SKY, inside, every=2), "the lab")
        before = self.browser.screenshot()
        self.browser.type("F")
        kit.eventually(lambda: self.browser.screenshot() != before, "ten steps")

        scrolled = self.browser.evaluate("scrollY")
        self.browser.call("Input.dispatchMouseEvent", type="mouseWheel", x=400, y=350, deltaX=0,
                          deltaY=120)
        kit.eventually(lambda: self.browser.evaluate("scrollY") > scrolled, "the page to scroll")
        kit.eventually(lambda: self.browser.type("\t") or self.ask(".start", "matches(':focus')"),
                       "Tab to leave")
        self.assertEqual(self.shown(), ["lab"])
        self.browser.prefer("print")
        self.assertEqual(self.shown(), ["on-paper"])
        self.browser.prefer()
        self.ask(".start", "click()")
        self.assertEqual(self.shown(), ["moving"])
        self.assertEqual(self.browser.complaints(), [])
