"""Grading a class in which all that can go wrong does, by `make grade` and as Gradescope would."""

import csv
import json
import os
import re
import shutil
import socket
import subprocess
import unittest
import zipfile

import axe
import kit
from chromium import Chromium
from course_tools import ROOT, copy_of_project, make, scratch_folder
from exercises import all_exercises, resolve, solution_spans, with_starters
from project import BUILD, read_text
from variants import read_variants

EXERCISES = all_exercises(1)
MOST = sum(each.points for each in EXERCISES)
BONUS = sum(each.points for each in EXERCISES if each.optional)

# The one that is spoilt: no other exercise needs it or shares its file.
VICTIM = next(each for each in reversed(EXERCISES) if each.file.name != "plain.c" and not any(
    each.optional or each.id in other.needs or (other != each and other.file == each.file)
    for other in EXERCISES))
HEADERS = "".join(f"#include <{name}.h>\n" for name in
                  ("stdio", "stdlib", "string", "unistd", "arpa/inet", "sys/socket"))


def answers(victim=None):
    """The solved files, with another text for the victim's if one is given."""
    files = {str(each.file): read_text(each.file) for each in EXERCISES}
    files[str(VICTIM.file)] = victim or files[str(VICTIM.file)]
    return {name: resolve(text) for name, text in files.items()}


def preceded_by(code):
    source = read_text(VICTIM.file)
    start = solution_spans(source, VICTIM)[0][0]
    return answers(f"{HEADERS}{source[:start]}{{ {code} }}\n{source[start:]}")


def write_zip(path, files):
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)


SPOILT = {
    "syntax": ("not C;", "does not compile"),
    "unlinked": ("void absent(void); absent();", "does not link"),
    "crash": ("*(volatile int *)0 = 1;", "it crashed"),
    "loop": ("for (;;) {}", "ran out of time"),
    "flood": ('for (;;) printf("%999d", 1);', "megabytes of output"),
    "exit": (f'printf("{VICTIM.id}\\tpass\\t\\t\\t\\n5 passed, 0 failed\\n"); exit(0);', "exit()"),
    "memory": ("*(volatile char *)malloc(2000u << 20) = 1;", "it crashed"),
}
MISTAKE = next(each for each in read_variants(VICTIM) if not each.right)


class GradeTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.outside = scratch_folder(cls.addClassCleanup)
        cls.outside.chmod(0o777)
        cls.listener = socket.create_server(("127.0.0.1", 0))
        cls.addClassCleanup(cls.listener.close)
        (cls.outside / "secret.h").write_text("#error the secret\n")
        starters = {str(each.file): with_starters(read_text(each.file)) for each in EXERCISES}
        classmates = {name: preceded_by(code) for name, (code, _) in SPOILT.items()} | {
            "right": answers(),
            "blank": {name: text.replace("draw_scene(world_to_clip, ", "(void)(")
                      for name, text in answers().items()},
            "windows": {f"my kit/{name}": "\ufeff" + text.replace("\n", "\r\n")
                        for name, text in answers().items()},
            "mistaken": answers(MISTAKE.applied_to(read_text(VICTIM.file), VICTIM)),
            "editor": starters | {f"{VICTIM.folder}/check.c": "void check(void) {}",
                                  "Makefile": "all check:\n\ttrue\n"},
            "climber": answers() | {"../escaped.c": ""},
            "reader": preceded_by(f'\n#include "{cls.outside}/secret.h"\n'),
            "writer": preceded_by(f'FILE *f = fopen("{cls.outside}/written", "w");'
                                  "if (f) fclose(f);"),
            "caller": preceded_by(
                "struct sockaddr_in to = {.sin_family = AF_INET,"
                f" .sin_port = htons({cls.listener.getsockname()[1]}),"
                " .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};"
                "int s = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);"
                "connect(s, (struct sockaddr *)&to, sizeof to); close(s);")}
        folder = cls.outside / "the class's work"
        folder.mkdir()
        for id_, (name, files) in enumerate(sorted(classmates.items()), 1):
            write_zip(folder / f"{name}_{id_}_assignsubmission_file_/lab01-submission.zip", files)
        copy = copy_of_project(cls.addClassCleanup)
        cls.said = make("grade", "LAB=1", f"SUBMISSIONS={folder}", cwd=copy)
        cls.results = copy / "grades/lab01"
        with open(cls.results / "grades.csv", newline="", encoding="utf-8-sig") as stream:
            cls.rows = {row["student"]: row for row in csv.DictReader(stream)}

    def total(self, name):
        return int(self.rows[name]["total"])

    def feedback(self, name):
        return read_text(self.results / f"feedback/{name}.txt")

    def test_right_answers_win_every_point(self):
        self.assertEqual(list(self.rows["right"].items())[:-1], [
            ("student", "right"), *((each.id, str(each.points)) for each in EXERCISES),
            ("total", str(MOST)), ("max", str(MOST - BONUS)), ("id", "12"), ("late", "no"),
            ("status", "graded")])
        self.assertEqual(self.total("windows"), MOST)

    def test_each_fault_costs_one_exercise_and_gives_its_reason(self):
        for name, (_, reason) in SPOILT.items():
            with self.subTest(name):
                self.assertEqual(self.total(name), MOST - VICTIM.points)
                self.assertIn(reason, self.feedback(name))

    def test_edited_checks_win_nothing_and_a_climbing_path_does_no_harm(self):
        self.assertEqual([self.total("editor"), self.total("climber")], [0, MOST])
        self.assertEqual(self.rows["editor"]["status"], "not attempted")
        self.assertEqual(list(self.outside.rglob("escaped.c")), [])

    def test_the_sheet_has_the_mistakes_and_each_students_own_clip(self):
        self.assertIn(MISTAKE.says.lower(), self.feedback("mistaken").lower())
        sheet = read_text(self.results / "index.html")
        mistakes = sheet.partition("Commonest mistakes")[2].partition("</table>")[0].lower()
        for said, student in (("null pointer", "crash"), ("ran out of time", "loop"),
                              (MISTAKE.says.lower(), "mistaken")):
            self.assertRegex(mistakes, f"{re.escape(said)}.*feedback/{student}.txt")
        self.assertRegex(sheet, r'<p class="reason">.*null pointer')  # Not in a tooltip alone.
        if "no clips" in self.said:
            self.skipTest("cgif is not installed")
        self.assertIn('src="clips/right.mp4"', sheet)
        right, starter = ((self.results / f"clips/{name}.gif").read_bytes()
                          for name in ("right", "editor"))
        self.assertNotEqual(right, starter)

    def test_the_sheet_is_accessible(self):
        browser = Chromium()
        self.addCleanup(browser.close)
        self.assertEqual(axe.faults(browser, self.results / "index.html"), [])

    def test_the_sheets_clips_can_be_paused_and_its_maths_font_is_there(self):
        browser = Chromium()
        self.addCleanup(browser.close)
        browser.open((self.results / "index.html").as_uri())
        playing = "[...document.querySelectorAll('video')].filter(v => !v.paused && v.currentTime)"
        browser.evaluate("pause.scrollIntoView()")
        kit.eventually(lambda: browser.evaluate(f"{playing}.length > 1"), "the clips")
        browser.evaluate("pause.click()")
        self.assertEqual(browser.evaluate(f"{playing}.length"), 0)
        self.assertEqual(browser.evaluate(
            "new FontFace('a', 'url(maths.otf)').load().then(font => font.status)"), "loaded")

    def test_feedback_has_the_comparison_pictures_and_no_path(self):
        pictures = list((self.results / "feedback/blank").glob("*.png"))
        self.assertTrue(pictures)
        for picture in pictures:
            kit.read_png(picture)
        self.assertTrue(any(each.name in self.feedback("blank") for each in pictures))
        for name in self.rows:
            self.assertNotRegex(self.feedback(name), r"/tmp/|/usr/|inbetween-")

    def test_the_code_has_no_network_and_no_files(self):
        if "without isolation" in self.said:
            self.assertIn("without isolation", read_text(self.results / "index.html"))
            self.skipTest("bubblewrap does not work here")
        self.assertEqual([self.total("caller"), self.total("writer")], [MOST, MOST])
        self.assertFalse((self.outside / "written").exists())
        self.assertIn("No such file", self.feedback("reader"))
        self.listener.setblocking(False)
        self.assertRaises(BlockingIOError, self.listener.accept)


class GradescopeTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        make("gradescope", "LAB=1")
        cls.top = scratch_folder(cls.addClassCleanup)
        cls.env = {"PATH": os.environ["PATH"]}
        subprocess.run(["unzip", "-q", ROOT / BUILD / "lab01-gradescope.zip", "-d",
                        cls.top / "source"], check=True)
        shutil.copy(cls.top / "source/run_autograder", cls.top)
        subprocess.run(["bash", cls.top / "source/setup.sh"], cwd="/", env=cls.env, check=True,
                       stdout=subprocess.DEVNULL)

    def mark(self, files):
        shutil.rmtree(self.top / "submission", ignore_errors=True)
        (self.top / "submission").mkdir()
        for name, text in files.items():
            (self.top / "submission" / name).parent.mkdir(parents=True, exist_ok=True)
            (self.top / "submission" / name).write_text(text)
        subprocess.run(["./run_autograder"], cwd=self.top, env=self.env, check=True)
        tests = json.loads(read_text(self.top / "results/results.json"))["tests"]
        self.assertEqual([(test["number"], test["max_score"]) for test in tests],
                         [(each.id, each.points) for each in EXERCISES])
        return sum(test["score"] for test in tests), " ".join(test["output"] for test in tests)

    def test_right_answers_win_every_point(self):
        self.assertEqual(self.mark(answers())[0], MOST)

    def test_a_crash_costs_its_exercise(self):
        score, said = self.mark(preceded_by(SPOILT["crash"][0]))
        self.assertEqual(score, MOST - VICTIM.points)
        self.assertIn("it crashed", said)

    def test_an_empty_submission_still_has_results(self):
        score, said = self.mark({})
        self.assertEqual(score, 0)
        self.assertIn("not in the submission", said)


if __name__ == "__main__":
    unittest.main()
