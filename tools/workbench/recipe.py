"""Builds a kit's objects for WebAssembly with its own Makefile, and notes how make does it."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import TypedDict

from project import BUILD, CourseError, read_text, run

HERE = Path(__file__).parent.resolve()
COPY = BUILD / "workbench-kit"  # Kept between runs, so that make builds only what has changed.
SYSTEM = "tools/make/systems/workbench.mk"
GUARDS = "build/checks/obj/guards"
FROM_THE_PAGE = "build/obj/support/gfx/offscreen.o"  # A worker makes its context in JavaScript.
LIBRARIES = [f"sysroot/lib/wasm32-emscripten/lib{name}.a" for name in
             "stubs noexit c dlmalloc compiler_rt".split()]


class Unit(TypedDict):
    """How one object is compiled."""

    source: str
    flags: list[str]
    includes: list[str]  # The kit's headers that it reads.


class Link(TypedDict):
    objects: list[str]
    archived: list[str]  # Those that are taken only if something needs them.


class Recipe(TypedDict):
    units: dict[str, Unit]
    links: dict[str, Link]
    libraries: list[str]
    imports: list[str]  # The functions that runtime.js has.


def mirror(kit: Path) -> None:
    """Makes COPY the same as the kit. A file that has not changed keeps its time."""
    wanted = {path.relative_to(kit): path.read_bytes() for path in kit.rglob("*") if path.is_file()}
    wanted[Path(SYSTEM)] = (HERE / "system.mk").read_bytes()
    for folder, folders, names in os.walk(COPY):
        if Path(folder) == COPY and "build" in folders:
            folders.remove("build")
        for path in (Path(folder, name) for name in names):
            if path.relative_to(COPY) not in wanted:
                path.unlink()
    for name, content in wanted.items():
        path = COPY / name
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    places = {"workbench": HERE, "packages": Path(os.environ["SOURCE_PACKAGES"]).resolve(),
              "sysroot": Path(run(["em-config", "CACHE"]).strip(), "sysroot")}
    for link, place in places.items():
        (COPY / link).unlink(missing_ok=True)
        (COPY / link).symlink_to(place)


def make(*words: str) -> str:
    """In the copy, whatever the make that started us was told."""
    ours = {name: os.environ[name] for name in ("PATH", "HOME", "TMPDIR") if name in os.environ}
    done = subprocess.run(
        [shutil.which("make") or "make", "-f", "Makefile", "-f", "workbench/parts.mk", "-o", GUARDS,
         "SYSTEM=workbench", "SOURCE_PACKAGES=packages", "ASSIMP=0", "CGIF=0",
         "PLAIN_LABS=$(ALL_LABS)", *words],
        cwd=COPY, env=ours, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        raise CourseError(f"The kit does not build for the browser:\n{done.stderr}")
    return done.stdout


def reach(targets: list[str], *options: str) -> str:
    """Given several goals, the Makefile would start a make for each."""
    return make(*options, f"--eval=wanted: {' '.join(targets)}", "wanted")


def unit_of(words: list[str]) -> Unit:
    """From `CC FLAGS -MMD -MP -c SOURCE -o OBJECT`."""
    flags = [flag for word in words[1:words.index("-MMD")] for flag in
             (read_text(COPY / word[1:]).split() if word.startswith("@") else [word])]
    listed = re.findall(r"(?m)^(\S+\.h):", read_text((COPY / words[-1]).with_suffix(".d")))
    return {"source": words[-3], "flags": flags,
            "includes": sorted({os.path.normpath(name) for name in listed})}


def without_twins(members: list[str]) -> list[str]:
    """A check's archives hold many sources twice, with guards and without. The first one counts."""
    firsts: dict[str, str] = {}
    for member in members:
        firsts.setdefault(member.partition("obj/")[2], member)
    return list(firsts.values())


def build(kit: Path, programs: list[str]) -> Recipe:
    """The programs are named as make names them. They are not linked: the page does that."""
    mirror(kit)
    make("guards")
    archives: dict[str, list[str]] = {}
    links: dict[str, Link] = {}
    compiles = []
    for line in reach(programs, "--dry-run", "--always-make", "V=1").splitlines():
        if not re.search(r" rcs | -o \S+$", line):
            continue
        words = shlex.split(line)
        objects = [word for word in words if word.endswith(".o") and word != FROM_THE_PAGE]
        if "rcs" in words:
            archives[words[words.index("rcs") + 1]] = objects
        elif words[-1] in programs:
            members = [member for word in words for member in archives.get(word, [])]
            links[words[-1]] = {"objects": objects, "archived": without_twins(members)}
        elif "-MMD" in words:
            compiles.append(words)
    reach([*objects_of(links), "build/runtime.js", "build/runner.js"])
    runtime = read_text(COPY / "build/runtime.js")
    imports = re.search(r"var asmLibraryArg = \{(.*?)\};", runtime, re.S)
    if not imports:
        raise CourseError("This version of Emscripten is not known. Debian 12's, 3.1.6, is.")
    return {"units": {words[-1]: unit_of(words) for words in compiles}, "links": links,
            "libraries": LIBRARIES, "imports": re.findall(r'"(\w+)":', imports[1])}


def objects_of(links: dict[str, Link]) -> list[str]:
    return sorted({name for link in links.values() for name in link["objects"] + link["archived"]})
