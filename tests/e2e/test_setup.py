"""tools/setup.sh on pretended systems, where every package manager only writes down its orders."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ALWAYS_THERE = ["cc", "cmp", "zip", "unzip", "dpkg-query", "rpm"]


class Machine:
    """A PATH with nothing on it but a few text tools and stand-ins."""

    def __init__(self, test, managers, kernel="Linux", user=0, lacks=()):
        self.bin = Path(tempfile.mkdtemp())
        test.addCleanup(shutil.rmtree, self.bin)
        self.log = self.bin / "orders"
        self.log.touch()
        for tool in ["awk", "env", "grep", "sort"]:
            (self.bin / tool).symlink_to(shutil.which(tool))
        for tool in ALWAYS_THERE:
            self.program(tool, "echo install ok installed")
        for manager in managers:
            self.program(manager, f'case $1 in -Q) exit;; --prefix) echo /brew; exit;; esac\n'
                                  f'echo {manager} "$@" >>"{self.log}"\n'
                                  'case "$*" in *"${REFUSED:-nothing}"*) exit 1;; esac')
        self.program("uname", f"echo {kernel}")
        self.program("id", f"echo {user}")
        self.program("pkg-config", f'case $2 in {"|".join(lacks) or "-"}) exit 1;; esac')

    def program(self, name, body):
        (self.bin / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.bin / name).chmod(0o755)

    def setup(self, *goals, **environment):
        self.result = subprocess.run(["/bin/sh", "tools/setup.sh", *goals], cwd=ROOT, text=True,
                                     env={"PATH": str(self.bin), **environment},
                                     capture_output=True)
        return self.log.read_text().splitlines()


APT = "apt-get install -y --no-install-recommends --no-upgrade"


class Setup(unittest.TestCase):
    def test_does_nothing_when_nothing_is_missing(self):
        machine = Machine(self, ["apt-get", "sudo"], user=1000)
        self.assertEqual(machine.setup("run"), [])
        self.assertEqual(machine.result.returncode, 0)

    def test_root_installs_just_what_is_missing_without_sudo(self):
        machine = Machine(self, ["apt-get", "sudo"], lacks=["cglm"])
        self.assertEqual(machine.setup("run"), ["apt-get update -qq", f"{APT} libcglm-dev"])

    def test_another_user_goes_through_sudo(self):
        machine = Machine(self, ["dnf", "sudo"], user=1000, lacks=["glew"])
        self.assertEqual(machine.setup(), ["sudo dnf install -y glew-devel"])

    def test_without_sudo_it_says_what_to_ask_for(self):
        machine = Machine(self, ["pacman"], user=1000, lacks=["jansson"])
        self.assertEqual(machine.setup(), [])
        self.assertIn("to run: pacman -S --needed --noconfirm jansson", machine.result.stderr)
        self.assertEqual(machine.result.returncode, 1)

    def test_only_the_tests_need_python_and_a_display_server(self):
        self.assertEqual(Machine(self, ["apt-get"]).setup("run", "check"), [])
        packages = Machine(self, ["apt-get"]).setup("test")[-1].split()
        self.assertLessEqual({"python3", "xvfb", "xdotool"}, set(packages))
        self.assertFalse({"emscripten", "wine", "chromium"} & set(packages))

    def test_an_optional_package_that_cannot_be_had_is_no_failure(self):
        machine = Machine(self, ["apt-get"], lacks=["assimp", "cgif"])
        self.assertEqual(machine.setup(REFUSED="assimp")[1:],
                         [f"{APT} libassimp-dev", f"{APT} libcgif-dev"])
        self.assertIn("work without libassimp-dev", machine.result.stdout)
        self.assertEqual(machine.result.returncode, 0)

    def test_a_required_one_is(self):
        machine = Machine(self, ["apt-get"], lacks=["cglm"])
        machine.setup(REFUSED="cglm")
        self.assertEqual(machine.result.returncode, 1)

    def test_msys2_names_packages_for_the_shell_in_use(self):
        machine = Machine(self, ["pacman"], kernel="MINGW64_NT-10.0", user=1000,
                          lacks=["cglm", "cgif"])  # It has no cgif to ask for.
        self.assertEqual(machine.setup(MINGW_PACKAGE_PREFIX="mingw-w64-ucrt-x86_64"),
                         ["pacman -S --needed --noconfirm mingw-w64-ucrt-x86_64-cglm"])

    def test_homebrew_needs_no_sudo_no_freeglut_and_no_egl(self):
        machine = Machine(self, ["brew", "sudo"], kernel="Darwin", user=501, lacks=["glew", "egl"])
        self.assertEqual(machine.setup(), ["brew install glew"])

    def test_an_unknown_system_is_told_what_is_missing(self):
        machine = Machine(self, [], lacks=["jansson"])
        machine.setup()
        self.assertIn("libjansson-dev", machine.result.stderr)
        self.assertEqual(machine.result.returncode, 1)
