"""The sites, the browser and the texts that the workbench's tests share."""

import atexit
import functools
import io
import shutil
import zipfile

import kit
from building import make
from course_tools import ROOT
from exercises import all_exercises, resolve, solution_spans, with_starters
from project import read_text
from workbench import SITE, Host, Student

KEY, SQUASH, PLAIN = "common/anim/key.c", "lab01_keyframe/squash.c", "lab01_keyframe/plain.c"
LAB_1 = all_exercises(1)
STARTER = with_starters(read_text(ROOT / KEY))
CURTAIN = "document.querySelector('#curtain').innerText"
TYPED = "document.querySelector('.cm-content').innerText"
VERDICT = "document.querySelector('#verdict').innerText"

host, student = Host(all=SITE), Student()
atexit.register(student.close)


@functools.cache
def build_sites():
    make("workbench", "LAB=3")
    host.folders["third"] = shutil.copytree(SITE, kit.scratch() / "week")
    make("workbench")


def key_with(code):
    """Exercise 1.1 solved, after that code."""
    source = read_text(ROOT / KEY)
    start = solution_spans(source, LAB_1[0])[0][0]
    return resolve(f"#include <stdio.h>\n{source[:start]}    {code}\n{source[start:]}")


def zip_of(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def pack(site, name):
    return next(site.glob(f"{name}-*.bin"))


def forget_work():
    student.open("about:blank")
    student.call("Storage.clearDataForOrigin", origin=host.url("all").removesuffix("/all/"),
                 storageTypes="indexeddb,local_storage")
