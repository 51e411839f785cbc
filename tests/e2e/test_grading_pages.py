"""What the class sheet shows the instructor, and what the gallery shows the class."""

import os
import re
import unittest
from pathlib import Path

from made_up_term import RIGHT, ROOT, WEAK, TermTest, canvas_roster

from exercises import Exercise, read_exercise, resolve, with_starters
from likeness import likenesses
from marking import Marks
from outcomes import Outcome
from progress import bar
from project import read_text, write_text
from reports import explanation

NOTES = """# Notes on my film

A *bold* start <img src=x onerror=alert(1)> ![seen](http://example.org/a.png) [go](javascript:f())

<script>alert(2)</script>

## Credits
[Pip](https://example.org/pip)
"""


def sections(path):
    """The text under each heading."""
    found = re.findall(r"(?s)<h2>(.*?)</h2>(.*?)(?=<h2>|$)", read_text(Path(path)))
    return {title: " ".join(re.sub("<[^>]*>", " ", text).split()) for title, text in found}


class PagesTest(TermTest):
    with_pages = True

    def test_the_sheet_is_in_order_of_need_and_keeps_text_as_text(self):
        write_text(Path("handouts/lab01-instructor.md"), "**The number** is $x^2$.\n")
        self.batch(**{"<b>good_1_1": RIGHT, "lost_2_2": {"x.c": ""},
                      "weak_3_3": WEAK | {"answers.md": "<img>my number"},
                      "typo_4_4": {"a.c": "fail", "b.c": "typo"}})
        self.batch(weak_LATE_3_5={"a.c": "fail"})
        self.enter("weak", total="15", **{"1.2": "6"})
        self.assertNotRegex(read_text(Path("grades/lab01/index.html")), "<img>|<b>| title=")
        page = sections("grades/lab01/index.html")
        self.assertRegex(page["Work that could not be read"], "lost.*a.c is not in")
        self.assertEqual(page["Commonest mistakes"].count("does not compile"), 1)
        self.assertRegex(page["Students, in order of need"],
                         "typo.*1.2, 1.3 b.c does not compile.*weak.*at &lt;b&gt;1.*good")
        self.assertRegex(page["Overridden"], r"weak \(3\) 1.2 0 6 weak \(3\) total 16 15, .* -1")
        self.assertRegex(page["Written answers"], "my number.*Model answer The number is x")
        self.assertRegex(page["Each student's history"],
                         "1, on time: graded, 10 points. It counts.*2, late.*1.2: 6 grades/lab01")

    def test_the_public_gallery_has_films_titles_names_and_notes_and_nothing_else(self):
        canvas_roster(("Ann", 1001), ("Bob", 1002), ("Failing", 1003), ("Shy", 1004),
                      ("Marked", 1005, "41.00"), column="Film (9)")
        Path("groups.csv").write_text("id,group\n1001,A\n1002,A\n")
        form = read_text(ROOT / "project/answers.md")
        self.batch("project", "roster.csv", "groups.csv",
                   ann_LATE_1001_1={"main.c": "<Up>", "answers.md": NOTES},
                   failing_1003_2={"main.c": "broken"},
                   shy_1004_3={"main.c": "Secret", "answers.md": form})
        public = Path("grades/project/public")
        self.assertRegex(read_text(public / "index.html"), "(?s)Secret.*Shy")
        self.batch("project", shy_1004_4={"main.c": "broken",
                                          "answers.md": form.replace(": yes", ": No, thanks")})
        self.enter("Ann", "project", Timing="5.25", Arcs="1")
        self.assertEqual(sorted(os.listdir(public)), ["1.mp4", "1.png", "index.html", "style.css"])
        self.assertEqual((public / "1.mp4").read_text(), "<Up>")
        page = read_text(public / "index.html")
        self.assertNotRegex(page,
                            r"(?i)fail|shy|secret|marked|41\.|\.25|\blate\b|warning|grades|100\d")
        self.assertNotRegex(page, r"<img|<script>alert|javascript:|a\.png|\.\./")
        self.assertRegex(page, r"(?s)&lt;Up&gt;</h2>\s*<p>Ann · Bob.*<em>bold</em>.*&lt;img.*"
                         r'&lt;script&gt;.*<h3>Credits.*href="https://example.org/pip"')
        self.assertRegex(read_text(Path("grades/project/index.html")),
                         "(?s)Failing.*keeps the 41.00.*6.25, late.*a warning.*Secret.*Kept out")


class PartsTest(unittest.TestCase):
    def setUp(self):
        os.chdir(ROOT)

    def test_the_bar_tells_the_time_left(self):
        self.assertEqual(bar(40, 120, 50),
                         f"[{'#' * 10}{'.' * 20}] 40 of 120, about 1 min 40 s left")

    def test_a_further_cases_numbers_wait_until_the_marks_are_final(self):
        exercise = Exercise("3.1", "path", Path("a.c"), 4, (), (), ())
        parts = (Outcome("3.1", "fail", "at 1", "wrong", part="main"),
                 Outcome("3.1", "further", "at 77", "wrong", part="edges"))
        marks = Marks([exercise], {"3.1": Outcome("3.1", "fail", parts=parts)})
        self.assertNotIn("77", explanation(marks, exercise))
        self.assertRegex(explanation(marks, exercise, final=True), "main: at 1.*\nedges: .*77")

    def test_copies_are_pointed_out_through_renaming_and_starters_are_not(self):
        exercise = read_exercise("2.4")
        source = read_text(exercise.file)
        body = "".join(f"float a{n} = {'x * ' * n}y - (float){n};\nif (a{n} > 1) x++;\n"
                       for n in range(9))
        other = "".join(f"while (p[{n}]) {{ q = f({'q, ' * n}&p); }}\n" for n in range(12))
        starter = with_starters(source)
        texts = {"key": resolve(source).replace("    ", "\t"), "idle": starter, "idler": starter,
                 "own": starter + other, "first": starter + body,
                 "renamed": starter + body.replace("x", "tau")}
        work = {name: {exercise.file: text} for name, text in texts.items()}
        self.assertEqual([names for _, names in likenesses(work, [exercise])],
                         [["key"], ["first", "renamed"]])


if __name__ == "__main__":
    unittest.main()
