"""Grading a class's films, some of them broken, and screening them in a browser."""

import csv
import subprocess
import unittest

import axe
import kit
from chromium import Chromium
from course_tools import copy_of_project, make, scratch_folder
from settings import rubric
from test_course_grading import write_zip

FILM = """#include "app/app.h"
#include "inbetween.h"
float height(double time_s);
static void draw(const Frame *frame)
{
    %s;
    draw_begin(&frame->view);
    draw_sphere(v3(0, height(frame->time_s), 0), 0.2f, (Colour){1, 0, 0, 1});
}
int main(int argc, char **argv)
{
    film_find_data(argv[0]);
    puts("chatter");
    Scene scene = {"a", "<b>\\"Up\\"", .timing = {0.3, true}, .camera.radius = 1, .draw = draw};
    app_start(&(Lab){"a", "a", (const Scene *const[]){&scene, NULL}}, argc, argv);
}
"""
HEIGHT = """#include "inbetween.h"
float height(double time_s) { return film_value("my keys/été.csv", "y", time_s); }
"""
UPDATE = "static void update(double time_s) { height(time_s); }\nint main"
WITH_SOUND = (FILM % "").replace(".draw = draw", '.draw = draw, .sounds = (Cue[]){{"é.ogg"}, {0}}')
LONG_TITLED = (FILM % "").replace("<b>", "Zé" + " on" * 24)
ROSTER = ("Student,ID,Lab 1 (7),Final film (9)\n    Points Possible,,30,30\n"
          "Ann <i>,1,,\nCrash,3,,\nAbsent,9,,\nPartner,8,,\n")
GROUPS = "canvas_user_id,group_name\n1,Pair\n8,Pair\n"


def entry(code="", top="project/", height=0.7):
    return {f"{top}main.c": FILM % code, f"{top}height.c": HEIGHT, f"{top}main (1).c": "not C",
            f"{top}data/my keys/été.csv": f"time,y\n0,{height}\n", f"{top}answers.md": "<img>"}


class FilmsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.copy, folder = copy_of_project(cls.addClassCleanup), scratch_folder(cls.addClassCleanup)
        tone = subprocess.run(["ffmpeg", "-f", "lavfi", "-i", "sine=d=1", "-f", "ogg", "-"],
                              capture_output=True, check=True).stdout
        entries = {
            "ann_1_1_project-submission.zip": entry(height=-0.7),
            "ann_1_2_project-submission-1.zip": entry() | {
                "project/main.c": WITH_SOUND, "project/data/é.ogg": tone},
            "syntax_2_1_a.zip": entry("not C"),
            "crash_3_1_a.zip": entry("if (frame->time_s > 0.25) __builtin_trap()"),
            "kit_4_1_a.zip": entry(top="kit/project/") | {"kit/lab01_keyframe/main.c": "not C"},
            "nodata_5_1_a.zip": {"main.c": FILM % "", "height.c": HEIGHT},
            "update_10_1_a.zip": {"height.c": HEIGHT, "main.c": (FILM % "").replace(
                ".draw = draw", ".draw = draw, .update = update").replace("int main", UPDATE)},
            "latin_11_1_a.zip": entry() | {"project/main.c": LONG_TITLED.encode("latin-1")},
            "lab_6_1_a.zip": {"common/anim/key.c": ""}}
        for name, files in entries.items():
            write_zip(folder / name, files)
        (folder / "rar_7_1_film.rar").write_text("Rar!")
        make("grade", "LAB=project", f"SUBMISSIONS={folder}",
             f"ROSTER={kit.write('roster.csv', ROSTER)}",
             f"GROUPS={kit.write('groups.csv', GROUPS)}", cwd=cls.copy)
        cls.results = cls.copy / "grades/project"

    def rows(self):
        with (self.results / "grades.csv").open(encoding="utf-8-sig", newline="") as stream:
            return {row["id"]: row for row in csv.DictReader(stream)}

    def test_a_broken_entry_costs_only_itself_and_is_told_why(self):
        self.assertEqual({id_: row["status"] for id_, row in self.rows().items()},
                         dict.fromkeys([*"1458", "10", "11"], "filmed") |
                         dict.fromkeys("2367", "no film") | {"9": "nothing handed in"})
        for stem, said in (("syntax", "main.c:6:"), ("crash", "it crashed"), ("rar", "not a zip"),
                           ("lab", "main.c is not in"), ("nodata", "été.csv: No such file")):
            self.assertIn(said, (self.results / f"feedback/{stem}.txt").read_text())

    def test_the_later_zip_is_filmed_with_its_own_data(self):
        poster = kit.read_png(self.results / "films/ann.png")
        red = poster.find(lambda r, g, b: r > g + 60, every=8)
        self.assertTrue(red and all(y < 240 for _, y in red))

    def test_marks_by_the_rubric_are_added_up_and_posted(self):
        rows = self.rows()
        rows["1"] |= dict.fromkeys(rubric(), "0") | {"Timing": "4", "Arcs": "1.5"}
        with (self.results / "grades.csv").open("w", encoding="utf-8", newline="") as stream:
            table = csv.DictWriter(stream, rows["1"])
            table.writeheader()
            table.writerows(rows.values())
        make("grade", "LAB=all", cwd=self.copy)
        self.assertEqual((self.results / "gradebook.csv").read_text().splitlines()[2:],
                         ["Ann <i>,1,5.5", "Partner,8,5.5"])
        self.assertIn("Arcs: 1.5 of 3 points", (self.results / "feedback/Partner.txt").read_text())
        self.assertIn("Partner,8,5.5,18.33,", (self.copy / "grades/term.csv").read_text())

    def test_the_gallery_screens_each_film_in_turn(self):
        browser = Chromium()
        self.addCleanup(browser.close)
        self.assertEqual(axe.faults(browser, self.results / "index.html"), [])
        self.assertEqual(axe.faults(browser, self.results / "public/index.html"), [])
        browser.resize(390, 720)
        browser.open((self.results / "public/index.html").as_uri())
        self.assertEqual(browser.evaluate("document.querySelectorAll('b, i, img').length"), 0)
        self.assertNotIn("syntax", browser.evaluate("document.body.innerText"))
        browser.evaluate("seen = []; player.addEventListener('playing', () => "
                         "seen.push([player.videoWidth, title.textContent, credits.textContent, "
                         "credits.scrollWidth <= credits.clientWidth && "
                         "credits.getBoundingClientRect().bottom <= innerHeight]))")
        browser.evaluate("heard = new Set(); player.addEventListener('timeupdate', () => "
                         "player.webkitAudioDecodedByteCount && !player.muted && player.volume && "
                         "heard.add(credits.textContent))")
        at = browser.evaluate("(box => [box.x + 5, box.y + 5])"
                              "(document.querySelector('button').getBoundingClientRect())")
        browser.drag(at, at)
        kit.eventually(lambda: browser.evaluate("seen.length > 0 && !stage.open"), "the end")
        *seen, long = dict.fromkeys(map(tuple, browser.evaluate("seen")))
        self.assertEqual(seen, [
            (1280, f'{number}/5  <b>"Up"', name, True)
            for number, name in enumerate(("Ann <i> · Partner", "kit", "nodata", "update"), 1)])
        self.assertEqual(long[2:], ("latin", True))
        self.assertEqual(browser.evaluate("[...heard]"), ["Ann <i> · Partner"])


if __name__ == "__main__":
    unittest.main()
