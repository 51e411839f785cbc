"""Handouts name only what exists, and their directives show the real source and programs."""

import os
import re
import sys
import unittest
from unittest import mock

import kit

os.chdir(kit.ROOT)
sys.path.insert(0, str(kit.ROOT / "tools/course"))
from contents import first_unsolved, write_sources  # noqa: E402
from directives import Page  # noqa: E402
from excerpts import excerpt, exercise_code  # noqa: E402
from exercises import all_exercises, read_fields  # noqa: E402
from ghosts import write_ghosts  # noqa: E402
from handouts import Handout, Site, all_handouts, to_markdown, write_handout  # noqa: E402
from markup import read_blocks  # noqa: E402
from project import CourseError  # noqa: E402
from references import faults  # noqa: E402
from settings import course  # noqa: E402
from worked import shown_in_handout, shown_in_kit, worked_number  # noqa: E402


def blocks(text):
    return list(read_blocks(kit.write("page.md", text)))


class ReferencesTest(unittest.TestCase):
    def test_every_lab_has_a_handout_and_a_sheet_that_name_only_what_exists(self):
        handouts = {each.number: each for each in all_handouts()}
        for lab in kit.labs():
            self.assertTrue(handouts[lab].sheet)
        for number, handout in handouts.items():
            self.assertEqual([*faults(handout.blocks, number, instructor=False),
                              *faults(handout.sheet, number, instructor=True)], [])

    def test_each_kind_of_missing_thing_is_found_and_placed(self):
        wrong = {"See exercise 1.99.": "exercise 1.99",
                 "Press [[~]].": "key ~",
                 "Add `--faster`.": "option --faster",
                 "Open `common/anim/absent.c`.": "file common/anim/absent.c",
                 "Open `absent.c`.": "file absent.c",
                 "Read `tests/checks/1.1/grader.c`.": "grader.c in this week's kit",
                 "Run `make grade`.": "make target grade",
                 "```sh\nbuild/lab01_keyframe --scene absent\n```": "no scene",
                 '```sh\nmake run LAB=1 ARGS="--set absent=1"\n```': "absent",
                 "```sh\nbuild/lab01_keyframe absent.csv\n```": "absent.csv"}
        for text, named in wrong.items():
            with self.subTest(text):
                (fault,) = faults(blocks(f"Press [[f]] in `--scene triangle`.\n\n{text}"), 0, False)
                self.assertIn("page.md:3: ", fault)
                self.assertIn(named, fault)

    def test_a_forgotten_exercise_is_found(self):
        self.assertIn("@exercise 1.2", "".join(faults(blocks("@exercise 1.1"), 1, False)))

    def test_one_command_may_use_what_another_wrote(self):
        text = ("```sh\nbuild/lab01_keyframe --dump --until 1 > mine.csv\n"
                "build/lab01_keyframe --ghost mine.csv\n```")
        self.assertEqual(list(faults(blocks(text), 0, False)), [])


class WorkedNumberTest(unittest.TestCase):
    def test_every_sheet_boxes_what_its_lab_prints_and_no_handout_or_check_shows_it(self):
        for handout in all_handouts():
            if handout.number in kit.labs():
                with self.subTest(handout.number):
                    self.assertTrue(worked_number(handout.number).rows)
                    self.assertEqual(list(shown_in_handout(handout.number, handout.blocks)), [])
                    self.assertEqual(list(shown_in_kit(handout.number, kit.ROOT)), [])

    def test_no_ghost_shows_it(self):
        folder = kit.scratch()
        write_ghosts(None, folder)
        self.assertEqual([fault for lab in kit.labs() for fault in shown_in_kit(lab, folder)], [])

    def test_it_is_found_in_a_text_a_description_a_figure_and_a_clip(self):
        for text in ("It is at 0.79015.", "@figure lab02_morph\n@alt Turned by 37.8 degrees.",
                     "@figure lab02_morph --time 0.35 --set torn=on | Torn.\n@alt A square.",
                     "@clip lab02_morph --until 1 --fps 20\n@alt A square."):
            self.assertRegex("".join(shown_in_handout(2, blocks(text))), "page.md:1: it shows")


class AboutTest(unittest.TestCase):
    def fields(self, content):
        folder = kit.scratch()
        (folder / "1.1").mkdir()
        (folder / "1.1/about.txt").write_bytes(content.encode())
        with mock.patch("exercises.CHECKS", folder):
            return read_fields(["1.1"])["1.1"]

    def test_it_reads_the_same_however_it_was_saved(self):
        text = "title: été: 1\n# A note.\n\nneeds:\n  1.2\n  1.3\nhint: A\n  b.\nhint: C\n"
        for saved in (text, "\ufeff" + text.replace("\n", " \r\n").rstrip(),
                      text.replace("  ", "\t").replace("hint: ", "hint :"),
                      text.replace("\n", "\r").replace(" ", "\xa0")):
            self.assertEqual(self.fields(saved),
                             {"title": ["été: 1"], "needs": ["1.2 1.3"], "hint": ["A b.", "C"]})

    def test_an_unknown_line_is_placed(self):
        for line in ("point: 3", "just words", ": 3"):
            self.assertRaisesRegex(CourseError, "about.txt:2: a line starts with one of title:",
                                   self.fields, f"title: a\n{line}\n")


class DirectivesTest(unittest.TestCase):
    def page(self, text, instructor=False):
        site = Site(kit.scratch(), instructor)
        write_handout(site, Handout(1, "A <title>", blocks(text), blocks("Only for staff.")))
        return (site.folder / "lab01.html").read_text(), site.folder

    def test_only_the_instructor_gets_the_solution_and_the_sheet(self):
        text = "@exercise 1.1\n\nThe task.\n\n## Next\n"
        student, instructor = self.page(text)[0], self.page(text, instructor=True)[0]
        self.assertIn("TODO", student)
        self.assertNotRegex(student, "Solution|Only for staff|<title>A <")
        self.assertRegex(instructor, r"(?s)The task\..*Solution.*Next</h2>.*Only for staff")

    def test_every_exercise_has_a_starter_and_a_solution_to_show(self):
        for exercise in all_exercises():
            self.assertIn(f"TODO {exercise.id}", exercise_code(exercise, solved=False))
            self.assertRegex(exercise_code(exercise, solved=True), r"(?s)^(?!.*TODO).*\n}$")

    def test_every_ban_stands_in_the_starter_and_in_the_handout(self):
        for exercise in all_exercises():
            listing = exercise_code(exercise, solved=False)
            page = to_markdown(Page(exercise.lab, False, False), blocks(f"@exercise {exercise.id}"))
            self.assertEqual("Not allowed" in listing, bool(exercise.forbids), exercise.id)
            for name in exercise.forbids:
                self.assertIn(name, listing)
                self.assertIn(f"`{name}`", page)

    def test_maths_keys_figures_and_output_are_rendered(self):
        page, folder = self.page("$u^2$ and [[[]] and `a[[b]]`\n\n"
                                 "@figure lab01_keyframe --size 64x48 | A\ncaption.\n"
                                 '@alt A "red"\n<triangle> | $1.\n\n'
                                 "@output lab01_keyframe --time 30 --dump | x\n")
        for part in ("<msup>", "<kbd>[</kbd>", "a[[b]]", "A caption.", "30,x,5"):
            self.assertIn(part, page)
        figure, light = (folder / name for name in re.findall(r'<img [^>]*src="(.*?)"', page))
        self.assertGreater(sum(kit.read_png(light).rgb), 3 * sum(kit.read_png(figure).rgb))
        self.assertIn(f'src="figures/{figure.name}" alt="A &quot;red&quot; &lt;triangle&gt; | $1."',
                      page)
        self.assertEqual(kit.read_png(figure).width, 64)

    def test_a_clip_offers_the_live_lab_only_where_there_is_a_web_build(self):
        text = blocks("@clip lab01_keyframe --scene flicker --set single=off --until 0.1 "
                      "--size 64x48 | Two buffers.\n@alt A wheel.")
        build = kit.scratch()
        with mock.patch("directives.BUILD", build):
            self.assertNotIn("<iframe", to_markdown(Page(1, False, True), text))
            (build / "web").mkdir()
            (build / "web/lab01_keyframe.html").touch()
            self.assertIn('<iframe src="live/lab01_keyframe.html?scene=flicker&amp;single=off"',
                          to_markdown(Page(1, False, True), text))

    def test_the_students_key_table_leaves_out_what_their_kit_lacks(self):
        keys = blocks("@keys lab07_physics")
        self.assertIn("xpbd\\_tuned", to_markdown(Page(7, True, False), keys))
        self.assertNotIn("xpbd\\_tuned", to_markdown(Page(7, False, False), keys))

    def test_code_is_cut_at_its_declaration(self):
        source = kit.write("a.c", "// a.c\n\n#include <math.h>\n\n// A pair.\ntypedef struct {\n"
                           "    int f;\n\n    int b;\n} Pair;\nint g(Pair f); // One.\n\n"
                           "// Two.\nint f(void)\n{\n    return 1;\n}\n")
        self.assertEqual(excerpt(source, ["f", "g"]),
                         "// Two.\nint f(void)\n{\n    return 1;\n}\n\nint g(Pair f); // One.")
        self.assertRegex(excerpt(source, ["Pair"]), r"(?s)^// A pair.*int b;\n} Pair;$")

    def test_a_formula_may_break_between_equations_and_terms_but_not_in_brackets(self):
        page = self.page(r"$$a = -b + (c - d) \qquad e$$")[0]
        pieces = [[re.sub("<.*?>", "", term) for term in re.findall("<math.*?</math>", equation)]
                  for equation in re.findall("<span>(.*?)</span>", page)]
        self.assertEqual(pieces, [["a", "=−b", "+(c−d)"], ["e"]])

    def test_a_picture_needs_a_description_but_no_caption(self):
        for text in ("@figure lab01_keyframe | A.", "@clip lab01_keyframe --until 1 | A.\n@alt"):
            with self.assertRaisesRegex(CourseError, "page.md:1: .*`@alt "):
                to_markdown(Page(1, False, False), blocks(text))
        self.assertIn('alt="A."', self.page("@figure lab01_keyframe --size 64x48\n@alt A.")[0])

    def test_a_bad_directive_is_placed(self):
        for text in ("@video x", "@code common/anim/key.h absent", "@code absent.c",
                     "@exercise 1.99", "@figure lab01_keyframe --scene absent\n@alt A.",
                     "@keys lab99", "@clip lab01_keyframe\n@alt A.", "@alt A.",
                     "@output lab01_keyframe --dump | absent"):
            with self.assertRaisesRegex(CourseError, "page.md:3: "):
                to_markdown(Page(1, False, False), blocks(f"Fine.\n\n{text}"))


class CourseTest(unittest.TestCase):
    def with_ini(self, text):
        patch = mock.patch("settings.COURSE_INI", kit.write("course.ini", text))
        self.addCleanup(course.cache_clear)
        self.addCleanup(patch.stop)
        patch.start()
        course.cache_clear()
        return course()

    def test_a_file_as_people_type_it_is_read(self):
        it = self.with_ini("\ufeff[Course]\r\n Title: 100% C\r\n  leave_out = Lab 05 and 6.7 # x"
                           "\r\nwritten points = 2\r\n[Lab 02]\r\ndue = 2030-01-18\r\n"
                           "written points = 4")
        self.assertEqual((it.title, it.left_out, it.written[1], it.written[2], it.due_in_words(2)),
                         ("100% C", {"5", "6.7"}, 2, 4, "Friday 18 January 2030, 23:59"))

    def test_the_last_lab_is_withheld_unless_the_course_says_otherwise(self):
        for line, first in {"": 2, "withhold solutions = none": 3}.items():
            self.with_ini(f"[course]\n{line}")
            self.assertEqual(first_unsolved(3), first)

    def test_a_slip_is_named(self):
        for text, named in {"[course]\nleft out = 5": "left out",
                            "[course]\noptional = 2.99": "2.99",
                            "[week 1]": "week 1", "[lab 42]": "lab 42", "title = A": "course.ini",
                            "[lab 1]\ndue = 1/2/30": "1/2/30",
                            "[course]\nwithhold solutions = yes": "none or all"}.items():
            self.assertRaisesRegex(CourseError, named, self.with_ini, text)

    def test_what_is_left_out_ships_solved_and_the_handouts_still_hold(self):
        self.with_ini("[course]\nleave out = lab 5, 2.2\noptional = 2.5\nwithhold solutions = 1")
        self.assertEqual([first_unsolved(week) for week in (None, 1, 3, 6)], [1, 1, 2, 4])
        folder = kit.scratch()
        write_sources(6, folder, 2)
        morph = (folder / "common/anim/morph.c").read_text()
        self.assertEqual(re.findall(r"TODO [\d.]*\d", morph), ["TODO 2.3"])
        self.assertEqual([*folder.glob("lab05*"), *folder.glob("tests/checks/5.*"),
                          *folder.glob("tests/checks/2.2")], [])
        self.assertIn("optional: yes", (folder / "tests/checks/2.5/about.txt").read_text())
        handouts = {each.number: each for each in all_handouts()}
        self.assertEqual([fault for number in (2, 6, 7)
                          for fault in faults(handouts[number].blocks, number, False)], [])
        self.assertNotIn(5, handouts)
        page = to_markdown(Page(2, False, False), blocks("@exercise 2.2\n\nTask.\n\n@exercise 2.5"))
        self.assertRegex(page, r"(?s)^(?!.*Task\.).*leaves it out.*bonus")


if __name__ == "__main__":
    unittest.main()
