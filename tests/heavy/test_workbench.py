"""The workbench in real browsers: every exercise, a student's whole path, and all that can go wrong."""

import csv
import io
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
from exercises import all_exercises, resolve, solution_spans, with_starters
from firefox import Firefox
from leaks import leaks_in
from project import read_text, write_text
from test_film import build
from test_film_editor import CAMERA, FILM, Places
from workbench import CONTROL, SETTLED, SITE, Host, Page, Student
from workbench_claims import chosen_claims, fault_of, solved

KEY, SQUASH, PLAIN = "common/anim/key.c", "lab01_keyframe/squash.c", "lab01_keyframe/plain.c"
LAB_1 = all_exercises(1)
STARTER = with_starters(read_text(ROOT / KEY))
CURTAIN = "document.querySelector('#curtain').innerText"
TYPED = "document.querySelector('.cm-content').innerText"
host = student = None


def setUpModule():
    global host, student
    make("workbench", "LAB=3")
    third = shutil.copytree(SITE, kit.scratch() / "week")
    make("workbench")
    host, student = Host(all=SITE, third=third), Student()
    unittest.addModuleCleanup(host.close)
    unittest.addModuleCleanup(student.close)


def key_with(code):
    """Exercise 1.1 solved, after that code."""
    source = read_text(ROOT / KEY)
    start = solution_spans(source, LAB_1[0])[0][0]
    return resolve(f"#include <stdio.h>\n{source[:start]}    {code}\n{source[start:]}")


def zip_of(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def pack(site, name):
    return next(site.glob(f"{name}-*.bin"))


def forget_work():
    student.open("about:blank")
    student.call("Storage.clearDataForOrigin", origin=host.url("all").removesuffix("/all/"),
                 storageTypes="indexeddb,local_storage")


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
        listed = re.findall(r"^\| (\d+\.\d+) \| (.*?) \|", read_text(ROOT / "docs/workbench.md"), re.M)
        for claim in claims:
            with self.subTest(f"{claim.exercise.id} {claim.name}"):
                fault = fault_of(claim, student)
                if claim.variant and (claim.exercise.id, claim.variant.name) in listed:
                    self.assertTrue(fault, "docs/workbench.md lists it, but the page agrees with make")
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
        def has_ghost():
            student.hit('[data-panel="output"]')
            return student.lab_picture()

        student.after_next_picture(lambda: self.run_with("--time 30 --no-overlay"))
        student.settle()
        without = has_ghost()
        student.after_next_picture(lambda: self.run_with("--time 30 --no-overlay --keys g"))
        self.assertNotEqual(has_ghost(), without)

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
        for code, cause in [("*(volatile int *)0 = 1;", "It used a null pointer."),
                            ("int v[2] = {0}; volatile int i = 2; v[i] = 1; time_s += v[0];",
                             "It used an index outside an array."),
                            ("if (time_s > -9) return key_linear(a, b, time_s) / key_linear(b, a, 1);",
                             "The stack ran out")]:
            with self.subTest(code):
                student.retype(key_with(code))
                student.save()
                self.assertRegex(student.wait(CURTAIN), "crashed.*It stopped in key_linear")
                self.assertIn(cause, student.text("#verdict"))
                self.assertIn("It stopped in key_linear", student.text("#verdict"))

    def test_an_endless_loop_costs_no_keystroke(self):
        student.retype(key_with('for (volatile int i = 0; i < 1;) puts("again");'))
        student.press("s", CONTROL)
        student.wait("document.querySelector('#verdict').innerText.includes('megabytes of output')")
        student.retype(key_with("for (volatile int i = 0; i < 1;) {}"))
        student.press("s", CONTROL)
        student.wait(f"{CURTAIN}.includes('endless loop')")
        for key in ["Enter", *"// typed"]:
            student.press(key) if key != "/" else student.insert(key)
        self.assertTrue(student.file(KEY).endswith("// typed"))
        student.wait("document.querySelector('#verdict').innerText.includes('ran out of time')")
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
        student.put("project/main.c", student.file("project/main.c").replace("    app_open_window();", """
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
        self.assertEqual([student.file(KEY), student.file(f"{KEY}.older")], ["// theirs\n", "// mine"])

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

    def test_an_exercise_leads_to_its_line_and_its_section(self):
        student.choose("1.3")
        self.assertIn("TODO 1.3", student.text(".cm-activeLine"))
        student.wait("""Math.abs(document.querySelector('#handout').contentDocument
            .getElementById('exercise-1.3').getBoundingClientRect().top) < 30""")


class Visits(unittest.TestCase):
    EDITOR_IS_UP = "window.bench !== undefined"

    def setUp(self):
        forget_work()

    def type_and_keep(self, text):
        student.choose("1.1")
        student.retype(text)
        student.wait("bench.work.isStored")

    def test_the_first_visit_shows_progress_is_small_and_then_works_offline(self):
        first = Host(course=SITE)
        self.addCleanup(first.close)
        first.gate.clear()
        student.visit(first.url("course"), self.EDITOR_IS_UP)
        student.wait("document.querySelector('#handout').contentDocument.querySelector('h1')")
        self.assertTrue(0 < student.evaluate("document.querySelector('#progress').position") < 1)
        self.type_and_keep(key_with(""))
        first.gate.set()
        student.wait("document.body.dataset.offline === 'true'")
        self.assertLess(first.sent, 35e6)
        fetched = student.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
        self.assertEqual([url for url in fetched if first.url("course") not in url], [])

        first.up = False
        student.call("Network.clearBrowserCache")
        student.visit(first.url("course"), "document.querySelector('#exercises [data-state=passed]')")
        student.evaluate("location.hash = 'lab07_physics'")
        student.wait("""document.querySelector('#handout').contentDocument
            .querySelector('img.still[src*=lab07]')?.naturalWidth > 0""")

    def test_what_is_posed_in_the_films_editor_is_kept(self):
        def table():
            return student.file("project/data/hero.csv")

        def change(action, *arguments):
            before = table()
            action(*arguments)
            kit.eventually(lambda: table() != before, "a saved change")
            return table()

        def on_page(x, y):
            return x + left, y + top

        student.visit(f"{host.url('all')}#project", self.EDITOR_IS_UP)
        for path in student.evaluate("bench.work.paths().filter(it => /^project.*[.]c$/.test(it))"):
            student.put(path, FILM if path == "project/main.c" else "int unused(void);\n")
        student.put("project/data/camera.csv", CAMERA)
        student.evaluate("document.querySelector('#screen').style = "
                         "'position: fixed; z-index: 1; inset: 100px 0 0 0; width: 960px; height: 600px'")
        left, top = 0, 100
        student.settle()
        student.after_next_picture(lambda: student.evaluate("void bench.restart('--keys e')"))
        program = build(kit.scratch(), kit.write("main.c", FILM))
        write_text(program.parent / "data/camera.csv", CAMERA)
        at = Places(program)
        student.click(*on_page(*at.on_sheet(2)))
        posed = change(student.drag, on_page(*at.on_stage(0, 0.932)), on_page(*at.on_stage(0, 0.7)))
        student.click(*on_page(*at.on_sheet(3)))
        keyed = change(student.type, "k")
        retimed = change(student.drag, *(on_page(*at.on_sheet(s, "hero.csv")) for s in (2, 1)))
        self.assertEqual(len({posed, keyed, retimed}), 3)
        self.assertEqual(change(student.press, "z", CONTROL), keyed)
        student.wait("bench.work.isStored")
        student.visit(f"{host.url('all')}#project", self.EDITOR_IS_UP)
        self.assertEqual(table(), keyed)

    def test_the_handouts_link_to_a_workbench_beside_them(self):
        beside = Host(handouts=SITE / "handouts", workbench=SITE)
        self.addCleanup(beside.close)
        student.visit(f"{beside.url('handouts')}lab02.html",
                      "!document.querySelector('#workbench').hidden")
        student.hit("#workbench")
        student.wait("document.querySelector('#lab-choice')?.value === 'lab02_morph'")
        student.open(f"{host.url('all')}handouts/lab02.html")
        self.assertTrue(student.evaluate("""fetch('../workbench/index.html')
            .then(() => document.querySelector('#workbench').hidden)"""))

    def test_work_survives_a_crash_and_two_tabs(self):
        student.visit(host.url("all"), self.EDITOR_IS_UP)
        self.type_and_keep("// first tab")
        first_tab = student.session
        target = student.open_tab()
        student.visit(host.url("all"), self.EDITOR_IS_UP)
        self.type_and_keep(student.file(KEY) + ", second tab")
        student.call("Target.closeTarget", targetId=target)
        student.session = first_tab
        student.wait(f"{TYPED}.includes('// first tab, second tab')")

        # A tab that was asleep has not heard of a change. Its own must not wipe that out.
        student.evaluate(f"""new Promise(done => indexedDB.databases().then(([{{name}}]) => {{
            indexedDB.open(name).onsuccess = ({{target: {{result}}}}) => {{
                result.transaction('files', 'readwrite').objectStore('files').put({{
                    ...bench.work.kept({KEY!r}), stamp: 'other', bytes: new TextEncoder().encode('unheard')
                }}).onsuccess = done;
            }};
        }})).then(() => 0)""")
        self.type_and_keep("// last")
        student.crash()
        student.visit(host.url("all"), self.EDITOR_IS_UP)
        self.assertEqual([student.file(KEY), student.file(f"{KEY}.older")], ["// last", "unheard"])

    def test_full_or_refused_storage_is_told_and_the_work_can_be_downloaded(self):
        origin = host.url("all").removesuffix("/all/")
        student.visit(host.url("all"), self.EDITOR_IS_UP)
        student.call("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
        self.addCleanup(student.call, "Storage.overrideQuotaForOrigin", origin=origin)
        student.choose("1.1")
        student.retype("// not kept")
        self.assertIn("is full", student.wait("document.querySelector('#notice-storage')?.innerText"))
        student.hit("#notice-storage button")
        with zipfile.ZipFile(student.downloaded("my-work.zip")) as archive:
            self.assertEqual(archive.read(KEY), b"// not kept")
        student.call("Storage.overrideQuotaForOrigin", origin=origin)
        student.insert(" at first")
        student.wait("bench.work.isStored && !document.querySelector('#notice-storage')")

        refusal = student.call("Page.addScriptToEvaluateOnNewDocument", source="""
            indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }""")
        self.addCleanup(student.call, "Page.removeScriptToEvaluateOnNewDocument", **refusal)
        student.visit(host.url("all"), self.EDITOR_IS_UP)
        self.assertIn("is refused", student.text("#notice-storage"))

    def test_a_new_version_of_the_kit_keeps_both_sides_changes(self):
        student.visit(host.url("all"), self.EDITOR_IS_UP)
        self.type_and_keep(f"{STARTER}// Mine.\n")
        student.put(SQUASH, "// All mine.\n")
        student.wait("bench.work.isStored")

        newer = host.folders["newer"] = shutil.copytree(SITE, kit.scratch() / "site")
        old = pack(newer, "sources")
        with zipfile.ZipFile(old) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        mended = {name: b"// Mended.\n" + files[name] for name in (KEY, SQUASH)}
        size = (newer / "sources-new.bin").write_bytes(zip_of(files | mended))
        (newer / "index.html").write_text(re.sub(
            rf'{old.name}", "size": \d+', f'sources-new.bin", "size": {size}',
            read_text(newer / "index.html")))
        student.visit(host.url("newer"), "document.querySelector('#notice-carry')")
        self.assertEqual(student.file(KEY), f"// Mended.\n{STARTER}// Mine.\n")
        self.assertEqual(student.file(SQUASH), "// All mine.\n")
        self.assertEqual(student.file(f"{SQUASH}.new").encode(), mended[SQUASH])

    def test_a_later_kit_carries_what_it_can_use_and_sets_the_rest_aside(self):
        student.visit(host.url("all"), self.EDITOR_IS_UP)
        works = {KEY: key_with("// Mine."), SQUASH: with_starters(read_text(ROOT / SQUASH)) + "\n//",
                 "common/anim/morph.c": resolve(read_text(ROOT / "common/anim/morph.c")),
                 "common/geom/normals.c": "not C", "lab03_path/plain.c": "// Begun.",
                 "lab01_keyframe/answers.md": "Mine."}
        for path, text in works.items():
            student.put(path, text)
        student.wait("bench.work.isStored")
        student.visit(host.url("third"), "document.querySelector('#loading').hidden")
        refused = [SQUASH, "common/geom/normals.c"]
        for path, text in works.items():
            self.assertEqual(student.file(f"{path}.older" if path in refused else path), text)
        for path in refused:
            self.assertFalse(student.evaluate(f"bench.work.isEdited({path!r})"))
        self.assertEqual(student.file(f"{KEY}.new"), resolve(read_text(ROOT / KEY)))

    def test_a_weeks_site_holds_no_answer_that_its_kit_withholds(self):
        site, unpacked = host.folders["third"], kit.scratch()
        for name in ("sources", "parts"):
            shutil.unpack_archive(pack(site, name), unpacked, "zip")
        withheld = [each for each in all_exercises() if each.lab >= 2]
        self.assertEqual(leaks_in(unpacked, withheld), [])
        self.assertTrue(leaks_in(unpacked, LAB_1))
        self.assertEqual(list(unpacked.glob("**/lab04*")) + list(site.glob("**/lab04*")), [])
        self.assertEqual([*unpacked.glob("**/*skin_tuned*"), *unpacked.glob("**/grader*")], [])
        self.assertLess(max(path.stat().st_size for path in site.rglob("*")), 100e6)

        # The objects of the last site that was built were solved in no lab, and those before in lab 1.
        student.visit(host.url("third"), self.EDITOR_IS_UP)
        states = [student.verdict(each, {})["state"] for each in ("1.1", "2.1", "3.1")]
        self.assertEqual(states, ["passed", "failed", "failed"])


class InFirefox(unittest.TestCase):
    def test_one_whole_lab(self):
        class Visitor(Firefox, Page):
            pass

        with Visitor() as firefox:
            firefox.call("Navigate", url=host.url("all"))
            firefox.wait(SETTLED)
            self.assertEqual(set(firefox.states().values()), {"failed", "open"})
            firefox.wait("document.querySelector('#picture').width > 300")
            for path, text in solved(LAB_1).items():
                firefox.evaluate(f"""void window.eval({json.dumps(
                    f"bench.work.write({path!r}, new TextEncoder().encode({json.dumps(text)}))")})""")
            firefox.evaluate("document.querySelector('#save').click()")
            firefox.settle()
            self.assertEqual(firefox.states(), {each.id: "passed" for each in LAB_1})
            self.assertEqual(firefox.evaluate(CURTAIN), "")
