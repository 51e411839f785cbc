"""A program written against a release builds against today's install."""

import os
import re
import shlex
import shutil
import subprocess
import unittest

import kit

RELEASES = sorted((kit.ROOT / "tests/data").glob("release-*"))


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stderr[:4000]}"
    return done.stdout


def read_headers(release):
    """{header: [(kind, text), ...]}"""
    headers = {}
    for line in (release / "headers.txt").read_text().splitlines():
        kind, _, text = line.partition(" ")
        if kind == "header":
            rows = headers[text] = []
        elif kind not in ("", "#"):
            rows.append((kind, text))
    return headers


def reached_from(header, headers):
    """A program may count on what a header includes, too."""
    reached = [header]
    for name in reached:
        reached += [each for kind, text in headers[name] if kind == "includes"
                    for each in text.split() if each not in reached]
    return reached


def uses(kind, text):
    """Statements that compile and link only while the line holds."""
    if kind == "macros":
        return [f"#ifndef {name}\n#error {name} is gone\n#endif" for name in text.split()]
    if kind == "values":
        return [f"(void){name};" for name in text.split()]
    if kind == "type":  # The order of the fields matters to an initialiser without names.
        name, *fields = text.split()
        return [f"(void)({name} *)0;"] + [
            f'_Static_assert(offsetof({name}, {a}) <= offsetof({name}, {b}), "{name}.{b} moved");'
            for a, b in zip(fields[:1] + fields, fields)]
    if kind == "function":
        name = re.search(r"(\w+)\(", text)[1]
        return [f"{{ {text.replace(name + '(', '(*volatile p)(', 1)} = {name}; (void)p; }}"]
    return []


class Release(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        prefix = kit.scratch()
        options = [f"{name.upper()}={int(kit.built_with(name))}" for name in ("assimp", "cgif")]
        run("make", "install", f"PREFIX={prefix}", *options, cwd=kit.ROOT)
        cls.environment = kit.environment(PKG_CONFIG_PATH=str(prefix / "lib/pkgconfig"))
        cls.cflags, cls.libs = (
            shlex.split(run("pkg-config", flags, "inbetween", env=cls.environment))
            for flags in ("--cflags", "--libs"))

    def test_each_header_declares_what_it_did_and_the_library_defines_it(self):
        folder = kit.scratch()
        compiler = [os.environ.get("CC", "cc"), "-std=c11", "-Werror", *self.cflags]
        (folder / "cglm.h").write_text("#include <cglm/struct.h>\n#include <stddef.h>\n")
        run(*compiler, "-x", "c-header", "cglm.h", "-o", "cglm.h.gch", cwd=folder)
        (folder / "main.c").write_text("int main(void) { return 0; }\n")
        for release in RELEASES:
            headers = read_headers(release)
            self.assertGreater(len(headers), 100)
            if not kit.built_with("assimp"):  # Then no release has had these functions.
                headers["import/import.h"] = [row for row in headers["import/import.h"]
                                          if row[0] != "function"]
            for header in headers:
                name = re.sub(r"\W", "_", f"{release.name}_{header}")
                body = [line for each in reached_from(header, headers)
                        for row in headers[each] for line in uses(*row)]
                (folder / f"{name}.c").write_text("\n".join(
                    [f'#include "{header}"', f"void {name}(void) {{", *body, "}\n"]))
        run(*compiler, "-include", "cglm.h", *sorted(folder.glob("*.c")), *self.libs, cwd=folder)

    def test_the_template_builds_and_runs(self):
        for release in RELEASES:
            project = shutil.copytree(release / "template", kit.scratch() / "project")
            run("make", cwd=project, env=self.environment)
            # Until its first bounce the ball has fallen 7.5625 u^2 of the way. Here u is 1/4.
            dump = run("./project", "--set", "drop=3", "--time", 0.5, "--dump", cwd=project)
            self.assertAlmostEqual(float(dump.split(",")[-1]), 3 * (1 - 7.5625 / 16), places=5)
