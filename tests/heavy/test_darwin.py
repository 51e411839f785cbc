"""All the C of a kit compiles for both kinds of Mac, against Darwin's own C headers.

Those come with conda-forge's zig. Apple's GLUT and OpenGL are not to be had, and tests/data/macos
stands in for them. Nothing is linked or run.
"""

import re
import shutil
import unittest
from pathlib import Path

import kit
from building import run
from course_tools import ROOT, labs
from contents import kit_files
from project import in_parallel

LIBRARIES = ["cglm", "stb", "assimp", "cgif.h", "jansson.h", "jansson_config.h", "GL/glew.h",
             "GL/freeglut_std.h"]


def library_headers():
    """A folder with what Homebrew would supply, and none of Linux's own headers."""
    folder = kit.scratch()
    (folder / "GL").mkdir()
    for name in LIBRARIES:
        (folder / name).symlink_to(Path("/usr/include", name))
    return folder


def kit_flags():
    """The flags that make chooses on a Mac, but for the folders of headers."""
    said = run("make", "-s", "SYSTEM=macos", "show", f"BUILD={kit.scratch()}", "--eval",
               "show: ; @echo flags: $(KIT_CFLAGS)", cwd=ROOT)
    return re.sub(r"-isystem \S+", "", re.search(r"flags: (.*)", said)[1]).split()


def flags_of(source):
    """Once as a lab's; and, for what a plain program's check compiles again, once more."""
    in_checks = source.parts[0] == "tests"
    lab = labs().get(int(source.parts[2][0])) if in_checks and source.parts[2][0].isdigit() \
        else source.parts[0]
    own = ["-Itests/checks", f"-iquote{lab}", f"-iquote{lab}/scenes"]
    if source.name == "plain.c" or source.parent.name == "gl" and source.name != "gl.c":
        return [own, ["-Itests/checks/driver/shadow", *own]]
    return [own]


@unittest.skipUnless(shutil.which("micromamba"), "there is no micromamba to fetch the headers with")
class Darwin(unittest.TestCase):
    def test_a_kit_compiles_for_both_architectures(self):
        prefix, libraries = kit.scratch() / "zig", library_headers()
        run("micromamba", "create", "-qy", "--no-deps", "-p", prefix, "-c", "conda-forge",
            "zig_impl_linux-64")
        darwin, = prefix.glob("lib/zig/libc/include/any-*-any/libproc.h")
        sources = [path for path in kit_files(None) if path.suffix == ".c"]
        self.assertIn(Path("tests/checks/driver/glut.c"), sources)
        common = [*kit_flags(), "-Werror", "-nostdlibinc", f"-isystem{darwin.parent}",
                  "-isystemtests/data/macos", f"-isystem{libraries}", f"-isystem{libraries}/stb"]

        for processor in "arm64", "x86_64":
            # Darwin's math.h declares functions of a type that clang 14 lacks on x86-64.
            clang = ["clang", f"--target={processor}-apple-macos11", "-D_Float16=short"]
            header = kit.write("cglm.h", "#include <cglm/struct.h>\n")
            run(*clang, *common, "-x", "c-header", header, "-o", f"{header}.pch", cwd=ROOT)

            def complaints(source):
                try:
                    for own in flags_of(source):
                        run(*clang, *own, *common, "-include-pch", f"{header}.pch", "-c", source,
                            "-o", "/dev/null", cwd=ROOT)
                except AssertionError as error:
                    return str(error).partition("\n")[2]
                return ""

            with self.subTest(processor):
                said = "".join(in_parallel(complaints, sources))
                self.assertFalse(said, said[:6000])
