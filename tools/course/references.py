"""Verifies that what a handout names exists, and that its commands run."""

from __future__ import annotations

import re
import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path

from contents import kit_files, write_sources
from exercises import all_exercises
from markup import CODE_OR_MATHS, KEY, Block
from pages import LOOK_UP_PAGES
from programs import Program, program
from project import PROJECT, CourseError, labs, read_text, run

PROJECT_PATH = re.compile(
    r"(?<![\w/.-])(?:common|support|docs|handouts|project|tests|tools|lab\d\d_\w+)/"
    r"[\w./-]*[\w/](?![\w./-]*\*)")
BARE_SOURCE = re.compile(r"`((?:\w+/)?\w+\.[ch])`")
ENDS_WITHOUT_WINDOW = {"--dump", "--screenshot", "--record", "--help", "--list-scenes",
                       "--describe", "--gl-info"}
MAKES_A_FILE = ("cp", "echo", "printf")
NEEDS_ASSIMP = "this build has no assimp"  # Then the command cannot be tried, right or wrong.


class Vocabulary:
    """All that a reader of one lab's handout can be told to use."""

    def __init__(self, number: int, instructor: bool) -> None:
        lab = program(labs()[max(number, 1)])
        files = kit_files(max(number, 1))
        if instructor:
            files += [path for folder in ("common", "support", "docs", "handouts", "tests", "tools",
                                          *labs().values()) for path in Path(folder).rglob("*")]
        self.paths = {each.as_posix() for path in files for each in (path, *path.parents)}
        self.paths |= {f"handouts/{name}.html" for name in
                       ("index", "syllabus", *LOOK_UP_PAGES, f"lab{number:02}")}
        self.plain_programs = {f"{path.parent.name[:5]}_plain" for path in files
                               if path.name == "plain.c"}
        rules = "".join(read_text(path) for path in files if path.suffix == ".mk")
        self.targets = set(re.findall(r"^([a-z-]+):.* ## ", rules, re.M))
        self.exercises = {each.id for each in all_exercises(left_out=True)}
        self.options = set(lab.options)
        self.keys = keys_of(lab)


def keys_of(lab: Program) -> set[str]:
    keys = {name for key in lab.keys for name in key.names} | {"Shift", "Ctrl", "Alt"}
    for number, scene in enumerate(lab.scenes, 1):
        keys |= {str(number), *(key.names[0] for key in scene.keys)}
        keys |= {param.key for param in scene.params}
    return keys


def unknown_names(block: Block, known: Vocabulary) -> Iterator[str]:
    parts = CODE_OR_MATHS.split(block.text)
    prose = "" if block.fenced else " ".join(parts[::2])
    spans = [part.strip("`") for part in parts[1::2] if part.startswith("`")]
    is_shell = block.text.lstrip().startswith("```sh")
    typed = block.text.split("\n") if is_shell else [] if block.fenced else spans
    for name in re.findall(r"(?:[Ee]xercises? |EX=|STARTER=)(\d+\.\d+)", block.text):
        if name not in known.exercises:
            yield f"exercise {name}"
    yield from (f"key {name}" for name in KEY.findall(prose) if name not in known.keys)
    for text in typed:
        text = text.strip().partition(" #")[0]
        if text.startswith(("--", "build/lab", "make ")):
            options = re.findall(r"(?<![\w-])--[a-z-]+", text)
            yield from (f"option {name}" for name in options if name not in known.options)
        if match := re.match(r"make((?: [a-z-]+(?![\w=]))*)", text):
            yield from (f"make target {name}" for name in match[1].split()
                        if name not in known.targets and not name.startswith("-"))
        yield from (f"file {name}" for name in PROJECT_PATH.findall(text)
                    if name.rstrip("/") not in known.paths)
        yield from (f"program {name}" for name in re.findall(r"build/(lab\d\d_\w+)", text)
                    if name not in known.paths and name not in known.plain_programs)
    for name in BARE_SOURCE.findall(block.text):
        if not any(f"/{path}".endswith(f"/{name}") for path in known.paths):
            yield f"file {name}"


def without_window(line: str, number: int) -> str | None:
    """The command as it can run unattended, or None if it is not one that is tried."""
    words = shlex.split(line, comments=True)
    if "PLAIN=1" in words or words and words[0].endswith("_plain"):
        return None  # It has no options, and so always opens a window.
    if words[:1] == ["make"] and {"run", "watch"} & set(words):
        settings = dict(word.split("=", 1) for word in words if "=" in word)
        lab = settings.get("LAB", str(max(number, 1)))
        lab = labs().get(int(lab), "no_such_lab") if lab.isdecimal() else lab
        return without_window(f"build/{lab} {settings.get('ARGS', '')}", number)
    if words and words[0].removeprefix("./").startswith(("build/lab", "build/project")):
        name, _, rest = line.strip().partition(" ")
        return line if ENDS_WITHOUT_WINDOW & set(words) else f"{name} --dump {rest}"
    return line if words and words[0] in MAKES_A_FILE else None


def failing_commands(blocks: list[Block], number: int) -> Iterator[str]:
    """Runs them in order in a copy of the kit, so that one may use what another wrote."""
    scripts = [block for block in blocks if block.text.lstrip().startswith("```sh")]
    if not scripts:
        return
    with tempfile.TemporaryDirectory() as scratch:
        kit = Path(scratch)
        write_sources(max(number, 1), kit)
        (kit / "build").mkdir()
        for lab, name in [*labs().items(), (1, "project")]:
            if lab <= max(number, 1):
                (kit / "build" / name).symlink_to(program(name).path)
        for block in scripts:
            for line in block.text.replace("\\\n", "").split("\n")[1:-1]:
                try:
                    if command := without_window(line, number):
                        run(["bash", "-c", command], cwd=kit)
                except (CourseError, ValueError) as error:
                    if NEEDS_ASSIMP not in str(error):
                        yield f"{block.place}: {error}"


def faults(blocks: list[Block], number: int, instructor: bool) -> Iterator[str]:
    is_film = number == PROJECT
    number = 0 if is_film else number  # Every kit has the film, even the first.
    known = Vocabulary(number, instructor)
    if is_film:
        known.keys = keys_of(program("project"))
    where = "" if instructor else " in this week's kit"
    for block in blocks:
        for name in unknown_names(block, known):
            yield f"{block.place}: there is no {name}{where}"
    yield from failing_commands(blocks, number)
    shown = {block.text.strip() for block in blocks}
    for exercise in [] if instructor or number == 0 else all_exercises(number):
        if f"@exercise {exercise.id}" not in shown:
            yield f"{blocks[0].place}: it leaves out `@exercise {exercise.id}`"
