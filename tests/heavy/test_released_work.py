"""What was written by following a release's user docs keeps working."""

import functools
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

import kit
from building import make, run

sys.path[:0] = [str(kit.ROOT / "tools/course"), str(kit.ROOT / "tools/grading")]

from excerpts import excerpt  # noqa: E402
from older import upgraded  # noqa: E402

FIRST, LAST = "a4f9df5", "a95e90d"


def has_history():
    return subprocess.run(["git", "cat-file", "-e", FIRST], cwd=kit.ROOT,
                          capture_output=True).returncode == 0


@functools.cache
def release(commit):
    folder = kit.scratch()
    run("git", "archive", "-o", folder / "all.tar", commit, cwd=kit.ROOT)
    run("tar", "-xf", "all.tar", cwd=folder)
    return folder


def words_of_headers(tree):
    text = "".join(path.read_text() for top in ("common", "support")
                   for path in (tree / top).rglob("*.h"))
    return set(re.findall(r"[A-Za-z_]\w+", re.sub(r"//.*", "", text)))


def shown_code(tree):
    pages = [tree / "README.md", *tree.glob("handouts/*.md"), *tree.glob("docs/**/*.md")]
    text = "".join(page.read_text() for page in pages
                   if page.stem not in ("architecture", "performance"))
    code = [found[0] for found in re.finditer(r"```.*?```|`[^`]+`", text, re.DOTALL)]
    for file, *names in map(str.split, re.findall(r"^@code (.*)", text, re.MULTILINE)):
        code.append(excerpt(tree / file, names))
    code.append((tree / "project/main.c").read_text())
    return re.sub(r"//.*", "", "\n".join(code))


def answers(tree):
    """{exercise: its file}"""
    return {about.parent.name: Path(re.search(r"^file: (.*)", about.read_text(), re.MULTILINE)[1])
            for about in tree.glob("tests/checks/*/about.txt")}


@unittest.skipUnless(has_history(), "the releases are not in this copy's history")
class ReleasedWork(unittest.TestCase):
    def test_each_name_that_the_docs_showed_exists_or_has_an_upgrade_step(self):
        old = release(LAST)
        code = shown_code(old)
        shown = set(re.findall(r"\b\w*[A-Z_]\w*|\w+(?=\()|(?<=[.>])\w+", code))
        shown &= words_of_headers(old)
        shown -= set(re.findall(r"\w+", run("cc", "-E", "-P", "-x", "c", "-",
                                            input="#include <cglm/struct.h>\n")))
        self.assertLessEqual({"node_reparent", "film_value", "first_camera", "NODE_DOF"}, shown)
        changelog = (kit.ROOT / "CHANGELOG.md").read_text()
        self.assertEqual([name for name in sorted(shown - words_of_headers(kit.ROOT))
                          if f"`{name}`" not in changelog], [])

        headers = {name for name in re.findall(r"\b\w+/\w+\.h\b", code)
                   if any(old.glob(f"[cs][ou]*/{name}"))}
        self.assertIn("app/scene.h", headers)
        self.assertEqual([name for name in headers if f"`{name}`" not in changelog
                          and not any(kit.ROOT.glob(f"[cs][ou]*/{name}"))], [])

    def test_the_template_builds_on_todays_install_and_plays_as_it_did(self):
        prefix = kit.scratch()
        make("install", f"PREFIX={prefix}")
        project = shutil.copytree(release(LAST) / "project", kit.scratch() / "film")
        options = {"cwd": project,
                   "env": kit.environment(PKG_CONFIG_PATH=str(prefix / "lib/pkgconfig"))}
        run("make", **options)
        self.assertIn("toe", run("./project", "--time", 3, "--dump", **options))
        run("./project", "--time", 3, "--screenshot", "still.png", **options)

    def test_each_releases_answers_pass_todays_checks(self):
        tree = kit.scratch()
        run("cp", "-R", "Makefile", "common", "support", "tests", "tools",
            *(kit.program(lab).name for lab in kit.labs()), tree, cwd=kit.ROOT)
        for commit in FIRST, LAST:
            with self.subTest(commit):
                files = answers(release(commit))
                for file in files.values():
                    (tree / file).write_bytes(upgraded(file, (release(commit) / file).read_bytes()))
                said = subprocess.run(["make", "check", f"EX={' '.join(files)}"], cwd=tree,
                                      env=kit.environment(BUILD="build"), text=True,
                                      capture_output=True).stdout

                # As the changelog says, the last release's 1.6 leaves one buffer on after r.
                lost = ["the buffers"] if commit == LAST else []
                self.assertEqual(re.findall(r"\[  \] ([a-z ]+)", said), lost, said[-3000:])
                self.assertIn(f"\n{len(files) - len(lost)} passed, {len(lost)} failed", said)
