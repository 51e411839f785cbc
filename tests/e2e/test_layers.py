"""The rules of the architecture, checked on the sources and on what they compile to."""

import functools
import graphlib
import os
import re
import shlex
import subprocess
import unittest

import kit
from kit import ROOT

OBJECTS = kit.BUILD / "obj"
PURE_COMMON = [f"common/{name}" for name in "base math geom anim scene sim".split()]
COMMON = [*PURE_COMMON, "common/gl"]
PURE_SUPPORT = [f"support/{name}" for name in "base graph tuned model meta rewind".split()]
LAYERS = [*COMMON, *PURE_SUPPORT,
          *(f"support/{name}" for name in "io import gfx ui editor app".split())]
PURE = PURE_COMMON + PURE_SUPPORT
LABS = sorted(main.parent.name for main in ROOT.glob("lab[0-9][0-9]_*/main.c"))

GL = r"gl[A-Z].*|glu[A-Zt].*|_*glew.*|egl[A-Z].*"
CLOCK = r"time|clock|clock_gettime|gettimeofday|timespec_get|nanosleep"
FILES = r"(fopen|freopen|open|opendir|l?stat|remove|rename|mkdir)(64)?|fread|getenv"
HIDDEN_STATE = r"s?rand|s?random|strtok"


def read(path):
    return (ROOT / path).read_text("utf-8")


def sources(folders, pattern="*.[ch]"):
    return sorted(path.relative_to(ROOT) for folder in folders
                  for path in (ROOT / folder).rglob(pattern))


def includes(source):
    return re.findall(r'^\s*#\s*include\s+"([^"]+)"', read(source), re.MULTILINE)


def found_in(folders, header):
    """Whether one of the folders has the header."""
    return ".." not in header and any((ROOT / folder / header).is_file() for folder in folders)


def in_layers(layers, header):
    return any(f"{root}/{header.split('/')[0]}" in layers and found_in([root], header)
               for root in ("common", "support"))


@functools.cache
def symbol_tables():
    """What nm prints for each compiled file, by its name."""
    objects = [source.with_suffix(".o") for source in sources(LAYERS + LABS, "*.c")]
    printed = subprocess.run(["nm", "--format=sysv", *objects], cwd=OBJECTS, check=True,
                             capture_output=True, text=True).stdout
    return dict(table.split(":\n", 1) for table in printed.split("Symbols from ")[1:])


def symbols_of(source):
    """(name, nm's letter, section) for each symbol of the compiled file."""
    table = symbol_tables()[str(source.with_suffix(".o"))]
    rows = [[cell.strip() for cell in row.split("|")] for row in table.splitlines() if "|" in row]
    return [(row[0], row[2], row[-1]) for row in rows]


def calls(layers, pattern):
    return [f"{source} uses {name}" for source in sources(layers, "*.c")
            for name, letter, _ in symbols_of(source)
            if letter == "U" and re.fullmatch(pattern, name)]


def mutable_globals(layers):
    writable = r"\*COM\*|\.t?bss.*|\.t?data(?!\.rel\.ro).*"
    return [(source, name) for source in sources(layers, "*.c")
            for name, _, section in symbols_of(source) if re.fullmatch(writable, section)]


def users_and_used(files):
    """For each file, the others whose functions or variables it uses."""
    home = {name: file for file in files for name, letter, _ in symbols_of(file)
            if letter in "TDBRC"}
    return {file: {home[name] for name, letter, _ in symbols_of(file)
                   if letter == "U" and name in home} for file in files}


def circle_in(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return [str(file) for file in reversed(error.args[1])]
    return []


class Includes(unittest.TestCase):
    def test_every_folder_of_the_library_is_a_layer_and_no_include_path_is_under_both_roots(self):
        folders = [path for root in ("common", "support") for path in (ROOT / root).iterdir()
                   if path.is_dir()]
        self.assertCountEqual([path.relative_to(ROOT).as_posix() for path in folders], LAYERS)
        paths = [source.parts[1:] for source in sources(LAYERS, "*.h")]
        self.assertEqual(len(set(paths)), len(paths))

    def test_includes_point_up(self):
        wrong = [f"{source} includes {header}" for rank, layer in enumerate(LAYERS)
                 for source in sources([layer]) for header in includes(source)
                 if not in_layers(LAYERS[:rank + 1], header)]
        self.assertEqual(wrong, [])

    def test_a_lab_includes_only_itself_and_the_library(self):
        wrong = [f"{source} includes {header}" for lab in LABS
                 for source in sources([lab]) for header in includes(source)
                 if not found_in([lab, f"{lab}/scenes", "common", "support"], header)]
        self.assertEqual(wrong, [])

    def test_a_scene_leaves_the_machinery_alone(self):
        """What is in the folders of app/ is private. Only main.c sees GLUT, through app.h."""
        self.assertEqual([f"{source} includes {header}" for source in sources(LABS)
                          for header in includes(source) if re.match(r"app/\w+/", header)
                          or (header == "app/app.h" and source.name != "main.c")], [])

    def test_only_films_include_everything(self):
        self.assertEqual([str(source) for source in sources(LAYERS + LABS)
                          if "inbetween.h" in includes(source)], [])

    def test_a_film_has_all_of_the_physics(self):
        physics = {f"sim/{header.name}" for header in sources(["common/sim"], "*.h")}
        self.assertTrue(physics)
        self.assertEqual(physics - set(includes("support/inbetween.h")), set())

    def test_a_file_of_exercises_uses_nothing_of_support(self):
        wrong = [f"{source} includes {header}" for source in sources(LAYERS + LABS)
                 if re.search(r"^ *#ifdef STARTER_", read(source), re.MULTILINE)
                 for header in includes(source) if found_in(["support"], header)]
        self.assertEqual(wrong, [])


class Layout(unittest.TestCase):
    def test_a_labs_folder_shows_only_what_a_student_opens(self):
        exercises = {name for about in ROOT.glob("tests/checks/*/about.txt")
                     for name in re.findall(r"^file: *(\S+)\.c", read(about), re.MULTILINE)}
        others = [str(source) for source in sources(LABS) if len(source.parts) == 2
                  and source.name != "main.c" and str(source.with_suffix("")) not in exercises]
        self.assertEqual(others, [])


class Symbols(unittest.TestCase):
    def test_no_modules_form_a_circle(self):
        for folders in [LAYERS, *([lab] for lab in LABS)]:
            self.assertEqual(circle_in(users_and_used(sources(folders, "*.c"))), [])

    def test_a_circle_would_be_seen(self):
        graph = users_and_used(sources(["common/anim"], "*.c"))
        track, key = (next(file for file in graph if file.name == name)
                      for name in ("track.c", "key.c"))
        graph[key].add(track)
        self.assertIn(str(track), circle_in(graph))

    def test_common_compiles_and_links_by_itself(self):
        """With a use of every function that it declares."""
        settings = {words[0]: words[1:] for words in map(shlex.split, read(
            OBJECTS / "settings").splitlines())}
        headers = sources(COMMON, "*.h")
        function = r"(?m)^(?!typedef|static|__attribute__)[A-Za-z_][^;{}=\n/]*?\b([a-z]\w+)\("
        declared = [name for header in headers for name in re.findall(function, read(header))]
        self.assertIn("skin_vertex", declared)
        main = kit.write("main.c", "".join(f'#include "{ROOT / each}"\n' for each in headers) + (
            "void (*all[])(void) = {" + "".join(f"(void (*)(void)){name}," for name in declared)
            + "};\nint main(void) { return 0; }\n"))
        objects = [OBJECTS / source.with_suffix(".o") for source in sources(COMMON, "*.c")]
        subprocess.run([*(word for word in settings["COMPILE"] if word != "-Isupport"), main,
                        *objects, *OBJECTS.glob("common/*/data/*.o"), *settings["GL_LIBS"], "-lm",
                        "-o", os.devnull], check=True, cwd=ROOT)
        headers = {word for each in objects for word in read(each.with_suffix(".d")).split()}
        self.assertIn("common/anim/key.h", headers)
        self.assertEqual([name for name in headers if name.startswith("support/")], [])

    def test_only_the_drawing_layers_call_gl(self):
        self.assertEqual(calls([*PURE, "support/io", "support/import"], GL), [])

    def test_pure_layers_use_no_clock_file_or_hidden_state(self):
        self.assertEqual(calls(PURE, "|".join([CLOCK, FILES, HIDDEN_STATE])), [])

    def test_pure_layers_have_no_mutable_globals(self):
        self.assertEqual(mutable_globals(PURE), [])

    def test_the_app_has_one_mutable_global(self):
        self.assertEqual([str(source) for source, _ in mutable_globals(["support/app"])],
                         ["support/app/run/state.c"])

    def test_only_calls_with_no_context_reach_for_the_app(self):
        self.assertCountEqual(calls(["support"], "app_instance"),
                              [f"support/app/{name}.c uses app_instance"
                               for name in ("app", "film", "film_sky", "window/loop")])

    def test_the_patterns_match_where_such_calls_are_allowed(self):
        self.assertTrue(calls(["support/gfx"], GL))
        self.assertTrue(calls(["support/io"], FILES))
