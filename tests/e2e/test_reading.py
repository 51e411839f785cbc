"""The reading order and the reference are complete and true."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

import kit

sys.path.insert(0, str(kit.ROOT / "tools/course"))
os.chdir(kit.ROOT)

import directives  # noqa: E402


def steps():
    """{path within common/: its step}. A header brings the source of the same name."""
    found = {}
    for row in re.findall(r"^\| (\d+) \|[^|]*\|([^|]*)\|", Path("handouts/reading.md").read_text(),
                          re.MULTILINE):
        for name in re.findall(r"`(.*?)`", row[1]):
            found[name] = int(row[0])
            if Path("common", name).with_suffix(".c").exists():
                found[re.sub(r"\.h$", ".c", name)] = int(row[0])
    return found


class Reading(unittest.TestCase):
    def test_the_order_has_every_file_of_common(self):
        files = [path.relative_to("common").as_posix() for path in Path("common").rglob("*.*")]
        self.assertCountEqual(steps(), files)

    def test_no_step_needs_a_later_one(self):
        order = steps()
        self.assertEqual([f"{name} includes {header}" for name, step in order.items()
                          for header in re.findall(r'#include "(.*)"',
                                                   Path("common", name).read_text())
                          if order[header] > step], [])

    def test_the_reference_has_every_function_that_the_compiler_sees(self):
        """gcc lists the prototypes that it meets, each with its file."""
        includes = [f'#include "{path}"\n' for path in
                    [*Path("common").rglob("*.h"), "support/inbetween.h"]]
        listing = kit.scratch() / "prototypes"
        subprocess.run(["gcc", "-I.", "-Icommon", "-Isupport", "-fsyntax-only",
                        "-aux-info", listing,
                        "-x", "c", "-"], input="".join(includes), text=True, check=True)
        names = re.findall(r"^/\* (?:\./)?(?:common|support)/.*?\*/.*?(\w+) \((?!\*)",
                           listing.read_text(), re.MULTILINE)
        self.assertLessEqual({"window_open", "render_mesh", "track_sample", "film_value"},
                             set(names))
        page = "".join(directives.expand(directives.Page(0, False, False), line)
                       for line in Path("handouts/reference.md").read_text().splitlines()
                       if line.startswith("@"))
        self.assertEqual([name for name in names if not re.search(rf"\b{name}\(", page)], [])
