"""The workbench from one visit to the next. test_workbench.py runs these, in its browser."""

import json
import re
import shutil
import unittest
import zipfile

import kit
from course_tools import ROOT
from exercises import all_exercises, resolve, with_starters
from firefox import Firefox
from leaks import leaks_in
from project import read_text, write_text
from test_film import build
from test_film_editor import CAMERA, FILM, Places
from workbench import CONTROL, SETTLED, SITE, Host, Page
from workbench_cases import (CURTAIN, KEY, LAB_1, SQUASH, STARTER, TYPED, build_sites, forget_work,
                             host, key_with, pack, student, zip_of)
from workbench_claims import solved

setUpModule = build_sites


class Visits(unittest.TestCase):
    EDITOR_IS_UP = "window.bench !== undefined"

    def setUp(self):
        forget_work()
        # Storage needs no compiler, and this host never sends one.
        self.host = Host(all=SITE)
        self.host.gate.clear()
        self.addCleanup(self.host.close)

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
        student.visit(first.url("course"), "document.querySelector('#rail [data-state=passed]')")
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

        student.visit(f"{host.url('all')}#project", self.EDITOR_IS_UP)
        for path in student.evaluate("bench.work.paths().filter(it => /^project.*[.]c$/.test(it))"):
            student.put(path, FILM if path == "project/main.c" else "int unused(void);\n")
        student.put("project/data/camera.csv", CAMERA)
        student.evaluate("document.querySelector('#screen').style = "
                         "'position: fixed; z-index: 1; inset: 0; width: 960px; height: 600px'")
        student.settle()
        student.evaluate("bench.restart('--keys e')")  # From then on, input goes to the new run.
        program = build(kit.scratch(), kit.write("main.c", FILM))
        write_text(program.parent / "data/camera.csv", CAMERA)
        at = Places(program)
        student.click(*at.on_sheet(2))
        posed = change(student.drag, at.on_stage(0, 0.932), at.on_stage(0, 0.7))
        student.click(*at.on_sheet(3))
        keyed = change(student.type, "k")
        retimed = change(student.drag, at.on_sheet(2, "hero.csv"), at.on_sheet(1, "hero.csv"))
        self.assertEqual(len({posed, keyed, retimed}), 3)
        self.assertEqual(change(student.press, "z", CONTROL), keyed)
        student.wait("bench.work.isStored")
        student.visit(f"{host.url('all')}#project", self.EDITOR_IS_UP)
        self.assertEqual(table(), keyed)

    def test_the_handouts_link_to_a_workbench_beside_them(self):
        beside = Host(handouts=SITE / "handouts", workbench=SITE)
        self.addCleanup(beside.close)
        student.visit(f"{beside.url('handouts')}lab02.html",
                      "document.querySelector('#workbench:not([hidden])')")
        student.hit("#workbench")
        student.wait("document.querySelector('#lab-choice')?.value === 'lab02_morph'")
        student.open(f"{host.url('all')}handouts/lab02.html")
        self.assertTrue(student.evaluate("""fetch('../workbench/index.html')
            .then(() => document.querySelector('#workbench').hidden)"""))

    def test_work_survives_a_reload_and_two_tabs(self):
        student.visit(self.host.url("all"), self.EDITOR_IS_UP)
        self.type_and_keep("// first tab")
        first_tab = student.session
        target = student.open_tab()
        student.visit(self.host.url("all"), self.EDITOR_IS_UP)
        self.type_and_keep(student.file(KEY) + ", second tab")
        student.session = None
        student.call("Target.closeTarget", targetId=target)
        student.session = first_tab
        student.call("Page.bringToFront")
        student.wait(f"{TYPED}.includes('// first tab, second tab')")

        # A tab that was asleep has not heard of a change. Its own must not wipe that out.
        student.evaluate(f"""new Promise(done => indexedDB.databases().then(([{{name}}]) => {{
            indexedDB.open(name).onsuccess = ({{target: {{result}}}}) => {{
                result.transaction('files', 'readwrite').objectStore('files').put({{
                    ...bench.work.kept({KEY!r}), stamp: 'other',
                    bytes: new TextEncoder().encode('unheard')
                }}).onsuccess = done;
            }};
        }})).then(() => 0)""")
        self.type_and_keep("// last")
        student.visit(self.host.url("all"), self.EDITOR_IS_UP)
        self.assertEqual([student.file(KEY), student.file(f"{KEY}.older")], ["// last", "unheard"])

    def test_full_or_refused_storage_is_told_and_the_work_can_be_downloaded(self):
        origin = self.host.url("all").removesuffix("/all/")
        student.visit(self.host.url("all"), self.EDITOR_IS_UP)
        student.call("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
        self.addCleanup(student.call, "Storage.overrideQuotaForOrigin", origin=origin)
        student.choose("1.1")
        student.retype("// not kept")
        student.wait("document.querySelector('#notice-storage')?.innerText.includes('is full')")
        student.hit("#notice-storage button")
        with zipfile.ZipFile(student.downloaded("my-work.zip")) as archive:
            self.assertEqual(archive.read(KEY), b"// not kept")
        student.call("Storage.overrideQuotaForOrigin", origin=origin)
        student.insert(" at first")
        student.wait("bench.work.isStored && !document.querySelector('#notice-storage')")

        refusal = student.call("Page.addScriptToEvaluateOnNewDocument", source="""
            indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }""")
        self.addCleanup(student.call, "Page.removeScriptToEvaluateOnNewDocument", **refusal)
        student.visit(self.host.url("all"), self.EDITOR_IS_UP)
        self.assertIn("is refused", student.text("#notice-storage"))

    def test_a_new_version_of_the_kit_keeps_both_sides_changes(self):
        student.visit(self.host.url("all"), self.EDITOR_IS_UP)
        self.type_and_keep(f"{STARTER}// Mine.\n")
        student.put(SQUASH, "// All mine.\n")
        student.wait("bench.work.isStored")

        newer = self.host.folders["newer"] = shutil.copytree(SITE, kit.scratch() / "site")
        old = pack(newer, "sources")
        with zipfile.ZipFile(old) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        mended = {name: b"// Mended.\n" + files[name] for name in (KEY, SQUASH)}
        size = (newer / "sources-new.bin").write_bytes(zip_of(files | mended))
        (newer / "index.html").write_text(re.sub(
            rf'{old.name}", "size": \d+', f'sources-new.bin", "size": {size}',
            read_text(newer / "index.html")))
        student.visit(self.host.url("newer"), "document.querySelector('#notice-carry')")
        self.assertEqual(student.file(KEY), f"// Mended.\n{STARTER}// Mine.\n")
        self.assertEqual(student.file(SQUASH), "// All mine.\n")
        self.assertEqual(student.file(f"{SQUASH}.new").encode(), mended[SQUASH])

    def test_a_later_kit_carries_what_it_can_use_and_sets_the_rest_aside(self):
        student.visit(host.url("all"), self.EDITOR_IS_UP)
        works = {KEY: key_with("// Mine."),
                 SQUASH: with_starters(read_text(ROOT / SQUASH)) + "\n//",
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

        # What is compiled ahead of time has lab 1 solved, and no later one.
        student.visit(host.url("third"), self.EDITOR_IS_UP)
        states = [student.verdict(each, {})["state"] for each in ("1.1", "2.1", "3.1")]
        self.assertEqual(states, ["passed", "failed", "failed"])


class InFirefox(unittest.TestCase):
    def test_one_whole_lab(self):
        class Visitor(Firefox, Page):
            def evaluate(self, expression):
                return super().evaluate(f"window.eval({json.dumps(expression)})")

        with Visitor() as firefox:
            firefox.call("Navigate", url=host.url("all"))
            firefox.wait(SETTLED)
            self.assertEqual(set(firefox.states().values()), {"failed", "open"})
            firefox.wait("document.querySelector('#picture').width > 300")
            for path, text in solved(LAB_1).items():
                firefox.put(path, text)
            firefox.evaluate("document.querySelector('#save').click()")
            firefox.settle()
            self.assertEqual(firefox.states(), {each.id: "passed" for each in LAB_1})
            self.assertEqual(firefox.evaluate(CURTAIN), "")
