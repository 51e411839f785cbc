"""The Windows programs under Wine, against the Linux ones."""

import ctypes
import functools
import re
import shutil
import subprocess
import unittest

import fbx_samples
import kit
import plain_variants
from building import all_scenes, assert_dumps_agree, make, run
from course_tools import ROOT
from exercises import all_exercises, read_exercise, solution_spans
from project import write_text
from toolchain import Toolchain

WINDOWS = kit.BUILD / "windows"
OWN_DLLS = {"kernel32", "msvcrt", "user32", "gdi32", "opengl32", "winmm", "advapi32"}
WINE = {}
ADDR_NO_RANDOMIZE = 0x40000


def setUpModule():
    make("frames", f"BUILD={kit.BUILD}")  # As in a kit, Windows is held to frames made on Linux.
    make("windows", "CROSS_GOALS=all check-programs grader-parts")

    # Debian's Wine needs a fixed address, at which Linux now and then puts a new process's heap.
    ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)
    WINE.update(WINEPREFIX=str(kit.scratch()), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=")
    environment = kit.environment(DISPLAY=kit.x_server()[0], **WINE)
    quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent=60"], check=True, **quiet)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"], **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)


def exe(lab):
    return WINDOWS / f"{kit.program(lab).name}.exe"


def wine(*command, cwd=None, status=0):
    result = subprocess.run(["wine", *map(str, command)], cwd=cwd, capture_output=True, text=True,
                            env=kit.environment(DISPLAY=kit.x_server()[0], **WINE),
                            timeout=kit.PATIENCE_S)
    assert result.returncode == status, f"{command}:\n{result.stdout}{result.stderr}"
    return result.stdout


class Windows(unittest.TestCase):
    def test_a_program_needs_no_dll_but_windows_own(self):
        for lab in kit.labs():
            needed = re.findall(r"DLL Name: (\w+)",
                                run("x86_64-w64-mingw32-objdump", "-p", exe(lab)))
            self.assertIn("opengl32", map(str.lower, needed))
            self.assertLessEqual(set(map(str.lower, needed)), OWN_DLLS)

    def test_every_scene_dumps_what_it_does_on_linux(self):
        for lab, scene in all_scenes():
            with self.subTest(lab=lab, scene=scene):
                arguments = ["--scene", scene, "--until", 1.5, "--fps", 3, "--dump"]
                dump = wine(exe(lab), *arguments)
                assert_dumps_agree(self, dump, kit.run(lab, *arguments).stdout)

    def test_models_play_as_on_linux(self):
        for model in [kit.ROOT / "tests/data/pip_hop.bvh", kit.SAMPLES / "samples/gltf/Fox.glb"]:
            with self.subTest(model=model.name):
                kit.skip_without_sample(self, model)
                arguments = [model.name, "--until", 1, "--fps", 3, "--dump"]
                assert_dumps_agree(self, wine(exe(6), *arguments, cwd=model.parent),
                                   kit.run(6, *arguments, cwd=model.parent).stdout)

    def test_the_fbx_samples_agree_with_ufbx(self):
        def dump_at(path, time):
            dump = wine(exe(6), path.name, "--set", "loop=once", "--time", time, "--dump",
                        cwd=path.parent)
            return {row.split(",")[1]: float(row.split(",")[2]) for row in dump.splitlines()[1:]}

        for path, times in fbx_samples.samples():
            with self.subTest(path.name):
                kit.skip_without_sample(self, path)
                fbx_samples.assert_agrees(self, times, functools.partial(dump_at, path))

    def test_a_simulation_replays_to_the_very_same_bits(self):
        """Nine digits tell any two floats apart, so equal text is equal bits."""
        for scene in kit.scenes(7):
            with self.subTest(scene=scene):
                replay = kit.scratch() / "run.replay"
                kit.run(7, "--scene", scene, "--time", 2, "--keys", "+F\t-" + "F" * 20,
                        "--save-replay", replay)
                self.assertEqual(wine(exe(7), "--replay", replay, "--dump"),
                                 kit.run(7, "--replay", replay, "--dump").stdout)

    def test_every_lab_draws_what_it_does_on_linux(self):
        for lab in kit.labs():
            with self.subTest(lab=lab):
                folder = kit.scratch()
                wine(exe(lab), "--time", 1, "--size", "320x200", "--screenshot", "a.png",
                     cwd=folder)
                pairs = zip(kit.read_png(folder / "a.png").rgb,
                            kit.screenshot(lab, "--time", 1, size="320x200").rgb, strict=True)
                self.assertLess(sum(abs(a - b) > 16 for a, b in pairs), 200)

    def test_names_in_any_script_and_saving_over_a_file(self):
        folder = kit.scratch()
        (folder / "ключи 鍵.csv").write_text("time,x\n0,1\n2,5\n")
        for _ in range(2):
            dump = wine(exe(1), "ключи 鍵.csv", "--time", 1, "--until", 1.04, "--dump",
                        "--size", "64x48", "--record", "κάδρα\\", cwd=folder)
        self.assertIn("\n1,x,3\n", dump)
        self.assertEqual(len(list(folder.glob("κάδρα/*"))), 3)

    def test_the_checks_pass(self):
        exercises = all_exercises(left_out=True)
        checks = (WINDOWS / "checks").relative_to(ROOT)
        report = wine(checks / "runner.exe", "check", checks, ".",
                      *(each.id for each in exercises), cwd=ROOT)
        self.assertIn(f"{len(exercises)} passed, 0 failed\n", report)
        self.assertNotIn("no sanitizers", report)

    def test_the_plain_programs_variants_have_the_same_verdicts_and_causes(self):
        tools = Toolchain(build=WINDOWS)
        env = kit.environment(DISPLAY=kit.x_server()[0], **WINE)
        env["WINEDEBUG"] = "-all,err+all"
        plain_variants.assert_all_hold(self, lambda claim: plain_variants.fault_of(
            claim, ["wine", plain_variants.build(claim, tools)], env))

    def test_slips_that_only_a_sanitizer_sees_on_linux_fail_here_too(self):
        slips = [  # Each leaves the answer right.
            ("2.5", "volatile float past = points[count].x;", "outside an array"),
            ("2.2", "result[-1].x = 0;", "outside an array"),
            ("6.6", "volatile float past = speeds[count];", "outside an array"),
            ("1.1", "int few[2] = {0}; volatile int i = 2; i = few[i];", "outside an array"),
            ("1.1", "volatile int most = 2147483647; most++;", "too large")]
        tools = Toolchain(build=WINDOWS)
        for id_, slip, words in slips:
            with self.subTest(slip=slip):
                exercise, folder = read_exercise(id_), kit.scratch()
                source = exercise.file.read_text()
                start, _ = solution_spans(source, exercise)[0]
                write_text(folder / exercise.file, f"{source[:start]}{slip}\n{source[start:]}")
                run(*tools.compile(folder, exercise.file, "-w"))
                run(*tools.link_check(folder, [exercise.file], exercise)[:-1],
                    folder / f"check_{id_}.exe")
                said = wine(WINDOWS / "checks/runner.exe", "check", folder, folder, id_, cwd=ROOT,
                            status=1)
                self.assertIn(words, said)

    def test_f_and_b_in_a_real_window(self):
        folder = kit.scratch()
        with kit.Window(shutil.which("wine"), exe(1), "--save-replay", "run.replay", cwd=folder,
                        env=WINE) as window:
            first = window.wait_for(lambda p: p.find(lambda r, g, b: r > 190 > 50 > g + b, every=4))
            window.keys("f")
            window.wait_for(lambda picture: picture != first)
            window.keys("b")
            window.wait_for(lambda picture: picture == first)
            window.keys("f", "f", "f", "f", "b")
            self.assertEqual(window.quit(), 0)
        self.assertEqual(kit.series(1, "--replay", folder / "run.replay"), {3: {"x": 0.5}})
