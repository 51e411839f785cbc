"""From an archive and from a clone to an installed kit, as a user who is not root, in folders with
spaces in their names. One is built with gcc, and the other with clang and no optional library."""

import os
import shutil
import unittest

import kit
from building import make, ordinary_user, run


class Install(unittest.TestCase):
    def setUp(self):
        self.home = kit.scratch()
        self.sources = self.home / "my labs"
        self.prefix = self.home / "my programs"
        self.environment = kit.environment(HOME=str(self.home), BUILD="build",
                                           PKG_CONFIG_PATH=str(self.prefix / "lib/pkgconfig"))

    def become_user(self):
        self.user = {"env": self.environment, **ordinary_user(self.home)}

    def make(self, *arguments, cwd=None):
        return make(*arguments, cwd=cwd or self.sources, **self.user)

    def use_without_the_sources(self, compiler):
        shutil.rmtree(self.sources)
        for lab in kit.labs():
            run(self.prefix / "bin" / kit.program(lab).name, "--screenshot", f"{lab}.png",
                "--size", "320x200", cwd=self.home, **self.user)
        self.assertIn("\n30,x,5\n", run(self.prefix / "bin/lab01_keyframe", "--time", 30, "--dump",
                                        cwd="/", **self.user))

        project = self.home / "my project"
        run("cp", "-R", self.prefix / "share/inbetween/template", project, **self.user)
        self.make(f"CC={compiler}", cwd=project)
        # From another folder it still finds data/walk.csv, which has it walk to the origin.
        dump = run(project / "project", "--time", 9, "--dump", "--screenshot", "hero.png",
                   "--size", "320x200", "--no-overlay", cwd=self.home, **self.user)
        self.assertRegex(dump, r"\n9,toe.z,0\.1")
        orange = kit.read_png(self.home / "hero.png").find(lambda r, g, b: r > g > b + 80)
        self.assertGreater(len(orange), 200)

    def test_from_the_archive(self):
        archive = make("dist").split()[-1]
        self.sources.mkdir()
        run("tar", "-xzf", kit.ROOT / archive, "--strip-components=1", "-C", self.sources)
        self.assertFalse({"build", ".git"} & set(os.listdir(self.sources)))
        self.become_user()
        self.make("install", "CC=gcc", f"PREFIX={self.prefix}")
        self.check_staging_and_uninstalling("CC=gcc")
        self.check_the_everyday_targets("CC=gcc")
        self.use_without_the_sources("gcc")

    @unittest.skipUnless((kit.ROOT / ".git").exists(), "this is not a git repository")
    def test_from_a_clone(self):
        run("git", "clone", "-q", "--no-hardlinks", kit.ROOT, self.sources)
        self.become_user()
        plain = ["CC=clang", "ASSIMP=0", "CGIF=0"]
        self.make("install", *plain, f"PREFIX={self.prefix}")
        self.make("check", *plain)
        for lab, scene in (2, "weights"), (6, "model"):
            run(f"build/{kit.program(lab).name}", "--scene", scene, "--screenshot", "pip.png",
                cwd=self.sources, **self.user)
        self.make("run", *plain, "ARGS=--until 0.1")
        self.assertEqual(len(list(self.sources.glob("build/lab01_keyframe-frames/*.png"))), 4)
        self.use_without_the_sources("clang")

    def check_staging_and_uninstalling(self, compiler):
        stage = self.home / "a stage"
        self.make("install", compiler, f"DESTDIR={stage}", "PREFIX=/opt/kit")
        self.assertIn("prefix=/opt/kit\n",
                      (stage / "opt/kit/lib/pkgconfig/inbetween.pc").read_text())
        with self.assertRaisesRegex(AssertionError, "PREFIX must be a full path"):
            self.make("install", compiler, "PREFIX=~/kit")
        neighbour = stage / "opt/kit/bin/other"
        neighbour.touch()
        self.make("uninstall", f"DESTDIR={stage}", "PREFIX=/opt/kit")
        self.assertEqual([path for path in stage.rglob("*") if path.is_file()], [neighbour])

    def check_the_everyday_targets(self, compiler):
        self.assertIn("The labs will run here", self.make("doctor", compiler))
        self.assertRegex(self.make("help"), r"Student\n(  .*\n)*  make check ")
        self.assertIn("lab01_keyframe.gif", self.make("run", compiler, "ARGS=--until 0.1"))
        self.assertEqual((self.sources / "build/lab01_keyframe.gif").read_bytes()[:3], b"GIF")

        # In a lab's folder the lab is implied, and file names start from there.
        folder = self.sources / "lab01_keyframe"
        (folder / "my keys.csv").write_text("time,x\n0,1\n2,5\n")
        self.assertIn("\n1,x,3\n", self.make("run", compiler, "ARGS='my keys.csv' --time 1 --dump",
                                             cwd=folder))
        last = kit.labs()[-1]
        self.assertEqual(self.make("run", compiler, "ARGS=--list-scenes",
                                   cwd=self.sources / kit.program(last).name).split(),
                         kit.scenes(last))
        self.assertNotIn(" 2.1 ", self.make("check", compiler, cwd=folder))
