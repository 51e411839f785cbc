"""The workbench in real browsers: every exercise, and a student's whole path."""

import csv
import json
import re
import shutil
import subprocess
import unittest
import zipfile

import axe
import kit
from building import make
from course_tools import ROOT, copy_of_project
from exercises import resolve
from project import read_text
from workbench import CONTROL
from workbench_cases import (CURTAIN, KEY, LAB_1, PLAIN, SQUASH, VERDICT, build_sites, forget_work,
                             host, key_with, student, zip_of)
from workbench_claims import chosen_claims, fault_of, solved
from workbench_visits import InFirefox, Visits  # noqa: F401

setUpModule = build_sites


class OnePage(unittest.TestCase):
    """These share one loaded compiler."""
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        forget_work()
        student.visit(host.url("all"))

    def setUp(self):
        student.evaluate("""document.querySelector('#dialog').close();
            document.querySelector('#notices').replaceChildren();
            Promise.all([...bench.work.edits().keys()].map(path => bench.work.remove(path)))""")
        if student.evaluate("bench.lab.folder") != "lab01_keyframe":
            self.go_to("lab01_keyframe")
        student.choose("1.1")
        student.events.clear()

    def go_to(self, folder):
        student.after_next_picture(lambda: student.evaluate(f"location.hash = {folder!r}"))

    def save_until_picture(self):
        student.after_next_picture(lambda: student.press("s", CONTROL))

    def run_with(self, options):
        student.hit("#options")
        student.retype(options or " ")
        student.press("Enter")

    def test_every_starter_fails_every_solution_passes_and_mistakes_are_named(self):
        claims = chosen_claims()
        self.assertEqual(sum(claim.name == "solution" for claim in claims), 56)
        manual = read_text(ROOT / "docs/workbench.md")
        listed = re.findall(r"(?m)^\| (\d+\.\d+) \| (.*?) \|", manual)
        for claim in claims:
            with self.subTest(f"{claim.exercise.id} {claim.name}"):
                fault = fault_of(claim, student)
                if claim.variant and (claim.exercise.id, claim.variant.name) in listed:
                    self.assertTrue(fault, "the manual lists it, but the page agrees with make")
                else:
                    self.assertEqual(fault, "")

    def test_lab_1_typed_into_the_page_earns_full_marks(self):
        for exercise in LAB_1:
            student.choose(exercise.id)
            student.retype(resolve(read_text(exercise.file)))
        student.hit("#new-file")
        student.insert("mine.h")
        student.press("Enter")
        student.wait("document.activeElement.ariaLabel === 'lab01_keyframe/mine.h'")
        student.hit('#files [value$="answers.md"]')
        student.press("End", CONTROL)
        student.insert("It is 4 m.")
        student.save()
        self.assertEqual(student.states(), {each.id: "passed" for each in LAB_1})
        student.hit("#hand-in")
        handed_in = student.downloaded("lab01-submission.zip")
        self.assertNotIn("no answers", student.text("#dialog"))
        self.assertEqual(student.complaints(), [])

        copy = copy_of_project(self.addCleanup)
        (copy / "class").mkdir()
        shutil.copy(handed_in, copy / "class/ada.zip")
        make("grade", "LAB=1", "SUBMISSIONS=class", cwd=copy)
        with open(copy / "grades/lab01/grades.csv", newline="", encoding="utf-8-sig") as stream:
            row, = csv.DictReader(stream)
        self.assertEqual(int(row["total"]), sum(each.points for each in LAB_1))

        # The same work under make gives the same zip, and that one opens here.
        subprocess.run(["tar", "-czf", "tools/original.tar.gz", "Makefile", "common", "support",
                        "lab01_keyframe", "tests/checks", "tools/make", "tools/about.sh",
                        "tools/embed.sh"], cwd=copy, check=True)
        with zipfile.ZipFile(handed_in) as archive:
            ours = {name: archive.read(name) for name in archive.namelist()}
            archive.extractall(copy)
        make("submit", "LAB=1", cwd=copy)
        with zipfile.ZipFile(copy / "build/lab01-submission.zip") as archive:
            self.assertEqual({name: archive.read(name) for name in archive.namelist()}, ours)
        self.setUp()
        student.drop("lab01-submission.zip", (copy / "build/lab01-submission.zip").read_bytes())
        self.assertEqual({name: student.file(name).encode() for name in ours}, ours)

    def test_a_save_reopens_the_lab_where_it_was_and_an_error_keeps_the_picture(self):
        student.retype(key_with('printf("at %g s\\n", time_s);'))
        student.after_next_picture(lambda: self.run_with("--time 20"))
        student.hit('[data-panel="output"]')
        student.hit("#picture")
        student.type("fffb")
        student.wait("/^at 22 s$/m.test(document.querySelector('#output').innerText)")
        student.settle()
        student.choose("1.1")
        student.retype(key_with('printf("again at %g s\\n", time_s);'))
        student.save()
        student.wait("/^again at 22 s$/m.test(document.querySelector('#output').textContent)")

        before = student.lab_picture()
        student.retype(key_with("int unused; oops;"))
        student.save()
        line = key_with("oops").partition("oops")[0].count("\n") + 1
        self.assertIn(f"undeclared identifier 'oops' {KEY}:{line}", student.text("#problems"))
        self.assertEqual(student.text(".cm-lintRange-error"), "oops")
        self.assertEqual(student.lab_picture(), before)

        student.retype(key_with("int unused;"))
        student.save()
        self.assertEqual(student.text(".cm-lintRange-warning"), "unused")
        self.assertEqual(student.states()["1.1"], "passed")

    def test_the_ghost_the_hints_and_completion(self):
        student.after_next_picture(lambda: self.run_with("--time 30 --no-overlay"))
        student.settle()
        without = student.lab_picture()
        student.after_next_picture(lambda: self.run_with("--time 30 --no-overlay --keys g"))
        self.assertNotEqual(student.lab_picture(), without)

        student.choose("1.1")
        for number, hint in enumerate(LAB_1[0].hints, 1):
            student.hit("#hint")
            student.wait(f"document.querySelectorAll('.hint').length === {number}")
            self.assertIn(f"Hint {number} of 3: {hint}", student.text("#verdict"))

        student.choose("1.1")
        student.retype("void f(void) { track_sam")
        student.wait("document.querySelector('.cm-completionInfo')?.innerText.includes('Track *')")
        kit.eventually(lambda: student.press("Tab") or "track_sample" in student.file(KEY))

    def test_a_crash_names_its_function_in_the_lab_and_in_the_check(self):
        for code, cause in [("int *volatile p = 0; *p = 1;", "It used a null pointer."),
                            ("int v[2] = {0}; volatile int i = 2; v[i] = 1; time_s += v[0];",
                             "It used an index outside an array."),
                            ("if (time_s > -9) return key_linear(a, b, 0) / key_linear(b, a, 1);",
                             "The stack ran out")]:
            with self.subTest(code):
                student.retype(key_with(code))
                student.press("Home", CONTROL)
                student.save()
                self.assertRegex(student.wait(CURTAIN), "crashed.*It stopped in key_linear")
                self.assertIn(cause, student.text("#verdict"))
                self.assertIn("It stopped in key_linear", student.text("#verdict"))

    def test_an_endless_loop_costs_no_keystroke(self):
        student.retype(key_with('for (volatile int i = 0; i < 1;) puts("again");'))
        student.press("Home", CONTROL)
        student.press("s", CONTROL)
        student.wait(f"{VERDICT}.includes('megabytes of output')")
        student.retype(key_with("for (volatile int i = 0; i < 1;) {}"))
        student.press("Home", CONTROL)
        student.press("s", CONTROL)
        student.wait(f"{CURTAIN}.includes('endless loop')")
        for key in "typed":
            student.press(key)
        self.assertTrue(student.file(KEY).startswith("typed"))
        student.wait(f"{VERDICT}.includes('ran out of time')")
        student.retype(key_with(""))
        self.save_until_picture()
        self.assertEqual(student.evaluate(CURTAIN), "")

    def test_own_sources_link_and_a_missing_function_is_named(self):
        student.put("lab01_keyframe/mine.h", "float two(void);\n")
        source = resolve(read_text(ROOT / SQUASH)) + '#include "mine.h"\n'
        student.put(SQUASH, re.sub(r"\n\{\n", "\n{\n float two(void); (void)two();\n", source))
        student.save()
        self.assertIn("no file defines the function 'two'", student.text("#problems"))
        student.put("lab01_keyframe/mine.c", '#include "mine.h"\nfloat two(void) { return 2; }\n')
        student.save()
        self.assertEqual(student.text("#status"), "Up to date")

    def test_the_plain_program_runs_and_its_check_shows_the_pictures(self):
        for path, text in solved(LAB_1).items():
            student.put(path, text)
        student.choose("1.6")
        student.retype(student.file(PLAIN).replace("glViewport(0, 0,", "glViewport(60, 0,"))
        self.save_until_picture()
        student.hit("#picture")
        student.type("fffb")
        student.wait("document.querySelector('#window-title').innerText.includes('t = 0.20 s')")
        student.wait("document.querySelector('#verdict img')?.naturalWidth > 0")

    def test_the_film_reads_what_is_dropped_and_what_it_saves_is_kept(self):
        self.go_to("project")
        student.drop("my keys.csv", b"time,height\n0,7\n1,7\n")
        film = student.file("project/main.c")
        student.put("project/main.c", film.replace("    app_open_window();", """
            FILE *file = fopen("build/../project/data/saved.csv", "w");
            fprintf(file, "%g", film_value("my keys.csv", "height", 0));
            fclose(file);
            app_open_window();"""))
        self.save_until_picture()
        self.assertEqual(student.file("project/data/saved.csv"), "7")
        student.hit("#hand-in")
        with zipfile.ZipFile(student.downloaded("project-submission.zip")) as archive:
            self.assertLessEqual({"project/main.c", "project/data/my keys.csv",
                                  "project/data/saved.csv"}, set(archive.namelist()))

    def test_every_program_draws(self):
        for lab in student.evaluate("bench.work.kit.labs"):
            for plain in [kind == "plain" for kind in ("explorer", "plain") if lab[kind]]:
                with self.subTest(lab["folder"], plain=plain):
                    student.evaluate(f"location.hash = {lab['folder']!r}")
                    student.wait(f"bench.lab.folder === {lab['folder']!r}")
                    student.after_next_picture(
                        lambda: student.evaluate(f"void bench.restart('', {json.dumps(plain)})"))
                    self.assertEqual(student.evaluate(CURTAIN), "")
        self.assertEqual(student.complaints(), [])

    def test_a_wrong_zip_changes_nothing_and_a_right_one_loses_nothing(self):
        student.retype("// mine")
        whole = zip_of({KEY: "// theirs"})
        for content, words in [
                (b"<html>Sign in</html>", "not a zip"), (whole[:-30], "damaged"),
                (whole.replace(b"theirs", b"thiers"), "damaged"), (zip_of({}), "holds no work"),
                (zip_of({"essay.docx": "words"}), "holds no work"),
                (zip_of({KEY: "", "lab09_other/plain.c": ""}), "lab 9"),
                (zip_of({"kit/Makefile": "", f"kit/{KEY}": ""}), "a whole kit"),
                (zip_of({KEY: "", "common/base/memory.c": ""}), "common/base/memory.c"),
                (zip_of({KEY: "", "project/../../x.c": ""}), "not a file that students hand in")]:
            with self.subTest(words):
                self.assertIn(words, student.drop("work.zip", content))
                self.assertEqual(student.evaluate("[...bench.work.edits().keys()]"), [KEY])
                self.assertEqual(student.file(KEY), "// mine")
        student.drop("work.ZIP", zip_of({f"my lab\\{KEY}": "\ufeff// theirs\r\n", ".DS_Store": "",
                                         f"__MACOSX/my lab/{KEY}": "\0"}))
        self.assertEqual(student.file(KEY), "// theirs\n")
        self.assertEqual(student.file(f"{KEY}.older"), "// mine")

    def test_it_fits_a_chromebook_in_both_themes_and_by_keyboard(self):
        student.save()
        for scheme in ("light", "dark"):
            student.prefer(color_scheme=scheme)
            self.assertEqual(axe.serious(student), [])
            self.assertEqual(student.evaluate("document.documentElement.scrollHeight"), 768)
        student.prefer()
        panes = []
        for _ in range(5):
            student.press("F6")
            panes.append(student.evaluate("document.activeElement.closest('.pane').id"))
        self.assertEqual(panes, ["results", "stage", "reading", "rail", "code"])

    def test_a_verdict_is_the_same_after_another_check_has_needed_it(self):
        functions = solved(each for each in LAB_1 if each.id != "1.6")
        for _ in range(2):
            self.assertEqual(student.verdict("1.1", functions)["state"], "passed")
            self.assertNotIn("It needs", " ".join(student.verdict("1.6", functions)["lines"]))

    def test_what_is_needed_of_an_earlier_lab_is_a_click_away(self):
        self.go_to("lab02_morph")
        student.choose("2.6")
        student.settle()
        self.assertNotIn("make", student.text("#verdict").replace("makes", ""))
        self.assertNotIn("make hint", student.evaluate(
            "document.querySelector('#handout').contentDocument.body.innerText"))
        student.hit("#verdict .needed:nth-of-type(2)")
        student.wait("document.querySelector('.cm-activeLine').innerText.includes('TODO 1.2')")

    def test_the_labs_keys_work_after_enlarge_and_a_dump_leaves_no_picture(self):
        student.hit("#stage .enlarge")
        self.assertEqual(student.evaluate("document.activeElement.id"), "picture")
        student.hit("#stage .enlarge")
        student.after_next_picture(lambda: self.run_with("--time 1"))
        self.run_with("--dump --until 9")
        student.wait(f"{CURTAIN}.includes('To get the lab back')")
        student.wait("document.querySelector('#output').innerText.includes('9,x,')")
        self.assertEqual(student.evaluate("document.querySelector('#output').scrollTop"), 0)
        self.assertEqual(student.evaluate("""(() => {
            const copy = new OffscreenCanvas(32, 32).getContext('2d');
            copy.drawImage(document.querySelector('#picture'), 0, 0, 32, 32);
            return Math.max(...copy.getImageData(0, 0, 32, 32).data);
        })()"""), 0)
        student.after_next_picture(lambda: self.run_with(""))

    def test_an_exercise_leads_to_its_line_and_its_section(self):
        student.choose("1.3")
        self.assertIn("TODO 1.3", student.text(".cm-activeLine"))
        student.wait("""Math.abs(document.querySelector('#handout').contentDocument
            .getElementById('exercise-1.3').getBoundingClientRect().top) < 30""")
