"""Marking one submission to lab 2, under Landlock where the kernel has it."""

import socket
import subprocess
import unittest
import zipfile
from pathlib import Path
from unittest import mock

from course_tools import scratch_folder
from contents import write_sources
from exercises import all_exercises, read_exercise, resolve, solution_spans, with_starters
from leaks import leaks_in
from marking import Marker
from marking_kit import add_further_cases, build_kit
from project import CourseError, read_text, run, write_text
from sandbox import Sandbox
from submissions import read_sources
from symbols import banned_call
from toolchain import Toolchain
from variants import read_variants

MORPH, VERTEX = Path("common/anim/morph.c"), Path("lab02_morph/vertex.c")
PLAIN, HEADER = Path("lab02_morph/plain.c"), Path("lab02_morph/vertex.h")
TURN = read_exercise("2.1")


def solved(file):
    return resolve(read_text(file))


def vertex_with(code, above=""):
    """The solution of exercise 2.1, which first does that."""
    source = read_text(VERTEX)
    start, heading = solution_spans(source, TURN)[0][0], source.index("// Exercise 2.1")
    return resolve(f"{source[:heading]}{above}\n{source[heading:start]}{{ {code} }}\n"
                   f"{source[start:]}")


class MarkingTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.kit = scratch_folder(cls.addClassCleanup)
        write_sources(2, cls.kit)
        add_further_cases(cls.kit, all_exercises(2))
        build_kit(cls.kit)
        cls.marker = Marker(cls.kit, all_exercises(2))
        try:
            with mock.patch("shutil.which", return_value=None):
                cls.marker.sandbox = Sandbox.around(cls.kit)
        except CourseError:
            print("This kernel has no Landlock, so bubblewrap is tested in its place.")

    def mark(self, files):
        """By way of a zip. Returns the marks, and the exercises that passed."""
        path = scratch_folder(self.addCleanup) / "work.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for name, text in files.items():
                archive.writestr(str(name), text)
        marks = self.marker.mark(*read_sources(path, sorted({it.file for it in all_exercises(2)})))
        return marks, {id_ for id_, outcome in marks.outcomes.items() if outcome.passed}

    def test_a_slip_in_a_function_costs_a_right_program_nothing(self):
        marks, passed = self.mark({PLAIN: solved(PLAIN), MORPH: solved(MORPH).replace(";", "", 1),
                                   VERTEX: solved(VERTEX) + "int main(void) { return 0; }\n"})
        self.assertEqual(passed, {"2.6"})
        self.assertIn("does not compile", marks.outcomes["2.2"].reason)
        self.assertIn("does not link", marks.outcomes["2.1"].reason)

    def test_an_empty_file_or_a_starter_does_not_get_the_solution(self):
        starter = resolve(read_text(VERTEX), [TURN.macro])  # As an earlier release had it.
        marks, passed = self.mark({MORPH: "typedef int Nothing;\n", VERTEX: starter})
        self.assertEqual((passed, marks.total), (set(), 0))
        self.assertEqual(marks.outcomes["2.1"].status, "not attempted")

    def test_own_sources_and_edited_headers_are_built_and_a_spare_one_does_no_harm(self):
        _, passed = self.mark({
            VERTEX: vertex_with("if (my_clock() != SEVEN) abort();",
                                '#include <stdlib.h>\n#include "myclock.h"'),
            HEADER: read_text(HEADER) + "enum { SEVEN = 7 };\n",
            "lab02_morph/myclock.h": "int my_clock(void);\n",
            "lab02_morph/myclock.c": "int my_clock(void) { return 7; }\n",
            "lab02_morph/try.c": "int main(void) { return 0; }\n",
            "lab02_morph/notes.c": "not C"})
        self.assertEqual(passed, {"2.1"})

    def test_a_helper_may_be_in_another_exercises_file(self):
        _, passed = self.mark({VERTEX: vertex_with("helper();", "void helper(void);"),
                               MORPH: solved(MORPH) + "void helper(void) {}\n"})
        self.assertEqual(passed, {"2.1", "2.2", "2.3"})

    def test_a_ban_holds_through_a_macro_and_through_another_file(self):
        call = "(1, (vec3s){{1, 0, 0}});"
        pasted = {VERTEX: vertex_with(f"JOIN(glms_qu, atv){call}", "#define JOIN(a, b) a##b")}
        moved = {VERTEX: vertex_with("helper();", "void helper(void);"),
                 "lab02_morph/mine.c": f"void helper(void) {{ glms_quatv{call} }}\n"}
        for files in (pasted, moved):
            self.assertIn("it calls glms_quatv", self.mark(files)[0].outcomes["2.1"].reason)
        self.assertEqual(self.mark(moved | {VERTEX: solved(VERTEX)})[1], {"2.1"})

    def test_a_file_that_refers_to_the_harness_is_refused(self):
        marks, passed = self.mark({VERTEX: vertex_with('given("");', "void given(char *, ...);")})
        self.assertEqual(passed, set())
        self.assertIn("vertex.c refers to given", marks.outcomes["2.1"].reason)

    def test_a_submission_can_read_no_file_and_reach_no_server(self):
        outside = scratch_folder(self.addCleanup)
        outside.chmod(0o755)
        (outside / "marks.txt").write_text("41")
        with socket.create_server(("127.0.0.1", 0)) as server:
            headers = "".join(f"#include <{name}.h>\n" for name in
                              ("stdio", "stdlib", "unistd", "arpa/inet", "sys/socket"))
            source = vertex_with(
                f'if (fopen("{outside}/marks.txt", "r")) abort();'
                "struct sockaddr_in to = {.sin_family = AF_INET,"
                f" .sin_port = htons({server.getsockname()[1]}),"
                " .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};"
                "int s = socket(AF_INET, SOCK_STREAM, 0);"
                "if (connect(s, (struct sockaddr *)&to, sizeof to) == 0) abort(); close(s);",
                headers)
            self.assertEqual(self.mark({VERTEX: source})[1], {"2.1"})
            server.setblocking(False)
            self.assertRaises(BlockingIOError, server.accept)

    def test_the_compiler_has_no_solution_or_further_case_to_quote_in_the_feedback(self):
        self.assertEqual(leaks_in(self.kit, all_exercises()), [])
        found = subprocess.run(["grep", "-rlI", "--include=*.c", "check_further", self.kit],
                               capture_output=True)
        self.assertEqual(found.stdout, b"")

    def test_a_wrong_program_comes_with_pictures_and_names_no_path(self):
        marks, _ = self.mark({PLAIN: solved(PLAIN).replace("GL_TRIANGLE_FAN", "GL_LINE_LOOP")})
        self.assertNotIn("/tmp", marks.outcomes["2.6"].reason)
        self.assertTrue(any(name in marks.outcomes["2.6"].reason for name in marks.pictures))
        self.assertEqual({picture[:4] for picture in marks.pictures.values()}, {b"\x89PNG"})


class BansTest(unittest.TestCase):
    def banned_in(self, source, exercise):
        folder = scratch_folder(self.addCleanup)
        path = folder / exercise.file
        write_text(path, resolve(source))
        run(Toolchain().compile(folder, exercise.file, "-w"))
        return banned_call(exercise, with_starters(read_text(exercise.file)),
                           run(["objdump", "-r", path.with_suffix(".o")]))

    def test_each_ban_is_found_by_its_symbol_and_no_right_answer_is_taken_for_one(self):
        for exercise in [each for each in all_exercises() if each.forbids]:
            with self.subTest(exercise.id):
                source, name = read_text(exercise.file), exercise.forbids[0]
                rights = [each.applied_to(source, exercise) for each in read_variants(exercise)
                          if each.right]
                for right in (source, *rights):
                    self.assertEqual(self.banned_in(right, exercise), "")
                start = solution_spans(source, exercise)[0][0]
                use = f'void alias(void) __asm__("{name}"); alias();'
                self.assertEqual(self.banned_in(source[:start] + use + source[start:], exercise),
                                 name)


if __name__ == "__main__":
    unittest.main()
