"""The stand-in for GLUT gives the verdicts that real freeglut gives, in a real window."""

import re
import threading
import unittest
from pathlib import Path

import kit
import plain_variants
from building import make, run
from course_tools import ROOT
from toolchain import Toolchain

SOURCE = Path(__file__).with_name("real_window.c")
REPLACED = ("driver/glut.o", "driver/glut_rest.o", "driver/screen.o")

# These fail too, but in other words: freeglut or OpenGL gets there before the check.
ENDED_BY_THE_REAL_THING = {
    "mistake: sets its timer before the window", "mistake: gives a callback before the window",
    "mistake: starts GLUT again", "mistake: opens a second window",
    "mistake: makes its own window, without GLEW", "mistake: writes with a bitmap font"}


class RealWindow(unittest.TestCase):
    def test_every_variant_has_the_same_verdict_and_cause(self):
        make("grader-parts", f"BUILD={kit.BUILD}",
             "EX=" + " ".join({claim.exercise.id for claim in plain_variants.claims()}))
        tools, real = Toolchain(), kit.scratch() / "real_window.o"
        run(*tools.setting("COMPILE")[:-2], "-Itests/checks", "-c", SOURCE, "-o", real, cwd=ROOT)
        wraps = [f"-Wl,--wrap={name}" for name in re.findall(r" T __wrap_(\w+)", run("nm", real))]

        def with_freeglut(link):
            return [link[0], real, *(word for word in link[1:] if not str(word).endswith(REPLACED)),
                    *wraps, "-lglut", "-lX11", "-lGL"]

        own = threading.local()  # Windows on one screen would cover each other.

        def judge(claim):
            if not hasattr(own, "display"):
                own.display, _ = kit.x_server.__wrapped__()
            program = plain_variants.build(claim, tools, with_freeglut)
            return plain_variants.fault_of(claim, [program], kit.environment(DISPLAY=own.display),
                                           claim.name in ENDED_BY_THE_REAL_THING)

        plain_variants.assert_all_hold(self, judge)
