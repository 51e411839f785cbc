"""A replay of each simulation ends on the same bits, however the lab was compiled."""

import shutil
import subprocess
import unittest

import kit
from building import make

TICKS_PER_SECOND = 705600000
DRAG = ["grab 0 0 1 0 0 0 0 0 0 0", "drag 0 0.3 1.7 0.2 0 0 0 0 0 0",
        "drop 0 0.3 1.7 0.2 0 0 0 0 0 0"]

# One input each half second. Cloth, flag and hair turn a difference in one bit into a large one.
RUNS = [
    ("spring", [*DRAG, "set damping=0.3", "set dt=0.007"]),
    ("ball", [*DRAG, "set restitution=0.9"]),
    ("flag", ["set wind=11"]),
    ("cloth", ["set size=20", *DRAG, "set solver=verlet", "key u"]),
    ("cloth", ["set solver=xpbd_tuned", "set size=23", *DRAG]),
    ("hair", [*DRAG, "set length=0.2"]),
    ("wave", ["click 0 0 0 0 0.5 3 0.2 0 -1 0", "set rain=3"]),
    ("car", ["set grip=0.5"]),
]


def replay(scene, inputs):
    lines = ["inbetween replay 1", "lab lab07_physics", f"scene {scene}",
             *(f"at {i * TICKS_PER_SECOND // 2} {text}" for i, text in enumerate(inputs)),
             "camera 0 0 0 1 0 0", f"end {4 * TICKS_PER_SECOND} paused", ""]
    return kit.write("run.replay", "\n".join(lines))


def assert_same_bits(test, *program):
    for scene, inputs in RUNS:
        with test.subTest(scene=scene, inputs=inputs):
            arguments = ["--replay", replay(scene, inputs), "--dump"]
            dump = subprocess.check_output([*program, *arguments], text=True)
            test.assertEqual(dump, kit.run(7, *arguments).stdout)


class SameBits(unittest.TestCase):
    def agrees(self, compiler, flags):
        if not shutil.which(compiler):
            self.skipTest(f"{compiler} is not installed")
        build = kit.scratch()
        make("LAB=7", f"BUILD={build}", f"CC={compiler}", f"CFLAGS={flags}")
        assert_same_bits(self, build / "lab07_physics")

    def test_gcc_without_optimisation(self):
        self.agrees("gcc", "-O0")

    def test_clang_with_all_that_this_processor_has(self):
        self.agrees("clang", "-O2 -march=native")


if __name__ == "__main__":
    unittest.main()
