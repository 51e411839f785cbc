"""The @directives of a handout, each turned into Markdown."""

from __future__ import annotations

import html
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pictures
from excerpts import excerpt, exercise_code, names_withheld
from exercises import Exercise, all_exercises
from headers import course_headers, film_headers
from markup import box, code, key, plain, table, with_keys
from pictures import Command
from programs import Scene, program
from project import BUILD, PROJECT, CourseError, labs
from settings import course, rubric, what_is_solved
from variants import read_variants

LANGUAGES = {".c": "c", ".h": "c", ".glsl": "glsl", ".json": "json"}


@dataclass
class Page:
    """The page that a directive stands on."""

    lab: int
    instructor: bool
    live: bool  # Whether to offer the web build of a lab.
    files: dict[str, Path] = field(default_factory=dict)  # To copy beside it, by address.
    answer: str = ""  # Of the last exercise, held back until its section ends.
    skipping: bool = False  # The section of an exercise that is left out.

    def address_of(self, folder: str, path: Path) -> str:
        self.files[f"{folder}/{path.name}"] = path
        return f"{folder}/{path.name}"


def described(text: str) -> tuple[str, str]:
    """A picture's caption, and the description that follows it."""
    caption, _, alt = text.partition("@alt ")
    if not alt.strip():
        raise CourseError("a picture needs a description for readers who cannot see it: "
                          "add a line `@alt What it shows.` straight under its caption")
    return caption.strip(), alt.strip()


def image(page: Page, path: Path, alt: str, style: str) -> str:
    address = page.address_of("figures", path)
    return f'<img class="{style}" src="{address}" alt="{html.escape(alt)}">'


def label(word: str, alt: str) -> str:
    """A screen reader lists a page's buttons and links, so each says which picture is its own."""
    return f'<span>{word}</span><span class="unseen">: {html.escape(alt)}</span>'


def captioned(page: Page, still: Command, text: str, more: str = "",
              enlarged: Path | None = None) -> str:
    """Paper gets the same picture in the light theme. A tap on it opens it alone, to zoom into."""
    caption, alt = described(text)
    light = still.with_defaults({"--theme": "light"})
    alone = page.address_of("figures", enlarged or pictures.figure(still))
    tags = (image(page, pictures.figure(still), alt, "still") +
            image(page, pictures.figure(light), alt, "on-paper") +
            f'<a class="enlarge" href="{alone}" aria-label="Enlarge: {html.escape(alt)}"></a>' +
            more)
    return box("picture", code("{=html}", f'<div class="view">{tags}</div>'), with_keys(caption))


def figure(page: Page, argument: str, text: str) -> str:
    return captioned(page, Command.parse(argument), text)


def clip(page: Page, argument: str, text: str) -> str:
    command, (_, alt) = Command.parse(argument), described(text)
    still = pictures.middle_frame(command)
    moving = pictures.clip(command)
    tags = image(page, moving, alt, "moving")
    tags += f'<button class="play">{label("Play", alt)}</button>'
    web_build = BUILD / "web" / f"{command.lab}.html"
    if page.live and web_build.exists():
        address = html.escape(f"{page.address_of('live', web_build)}?{command.url_query()}")
        tags += (f'<button class="start">{label("Run it live", alt)}</button>'
                 f'<template><iframe src="{address}" '
                 'title="The live lab" allow="fullscreen *; clipboard-write *"></iframe></template>'
                 f'<a href="{address}" target="_blank">{label("Open in a tab", alt)}</a>')
    return captioned(page, still, text, tags, moving)


def output(page: Page, argument: str, names: str) -> str:
    command = Command.parse(argument)
    header, *rows = command.run().splitlines() or [""]
    for name in names.split():
        if not any(f",{name}," in row for row in rows):
            raise CourseError(f"{command} prints no {name}")
    kept = [row for row in rows if not names or any(f",{name}," in row for name in names.split())]
    printed = [header, *kept, *(["..."] if kept != rows else [])]
    return box("session", code("sh", str(command)), code("text", "\n".join(printed)))


def included_code(page: Page, argument: str, _: str) -> str:
    name, *declared = argument.split() or [""]
    text = excerpt(Path(name), declared)
    return box("listing", f"`{name}`", code(LANGUAGES.get(Path(name).suffix, "text"), text))


def answer(exercise: Exercise) -> str:
    hints = "\n".join(f"1. {plain(hint)}" for hint in exercise.hints)
    variants = read_variants(exercise) if (exercise.folder / "variants.txt").exists() else []
    mistakes = [plain(each.name) for each in variants if not each.right]
    return box("answer", "**Solution**", code("c", exercise_code(exercise, solved=True)),
               "**Hints**", hints, "**Mistakes that the check names**",
               "\n".join(f"- {name}" for name in mistakes))


def exercise(page: Page, argument: str, _: str) -> str:
    found = [each for each in all_exercises(page.lab, left_out=True) if each.id == argument]
    if not found:
        raise CourseError(f"lab {page.lab} has no exercise {argument}")
    it = found[0]
    heading = f"### Exercise {it.id}: {plain(it.title)} {{#exercise-{it.id} .exercise}}"
    if it not in all_exercises(page.lab):
        page.skipping = True
        return f"{heading}\n\nThis course leaves it out. Your kit has it solved."
    page.answer = answer(it) if page.instructor else ""
    facts = [f"optional, {it.points} bonus points" if it.optional else f"{it.points} points",
             f"`make check EX={it.id}`", f"`make hint EX={it.id}`"]
    needs = [each.id for each in all_exercises() if each.id in it.needs]
    if needs:
        facts.append(f"needs {', '.join(needs)}")
    return "\n\n".join([
        heading,
        box("facts", " · ".join(facts)),
        box("listing", f"`{it.file.as_posix()}`", code("c", exercise_code(it, solved=False))),
        it.ban(quote="`")])


def scene_keys(number: int, scene: Scene, withheld: set[str]) -> str:
    def offered(choices: str) -> str:
        return ", ".join(each for each in choices.split(", ") if each not in withheld)

    rows = [[key(each.names[0]), "", plain(each.help), ""] for each in scene.keys]
    rows += [[key(each.key) if each.key else "", f"`{each.name}`", plain(each.help),
              plain(f"{offered(each.range)} (at first {each.initial})")] for each in scene.params]
    heading = f"#### {key(str(number))} `{scene.name}`: {plain(scene.title)}"
    return f"{heading}\n\n" + (table(["Key", "Parameter", "Does", "Range"], rows) if rows else "")


def keys(page: Page, argument: str, _: str) -> str:
    lab = program(argument.removeprefix("build/"))
    common = [[" ".join(map(key, each.names)), plain(each.help)] for each in lab.keys]
    withheld = set() if page.instructor else names_withheld(lab.name)
    scenes = [scene_keys(number, scene, withheld) for number, scene in enumerate(lab.scenes, 1)]
    return box("keys", table(["Key", "In every scene"], common), *scenes)


def most_points(lab: int) -> int:
    if lab == PROJECT:
        return sum(points for points, _ in rubric().values())
    required = sum(each.points for each in all_exercises(lab) if not each.optional)
    return required + course().written[lab]


def points_table(lab: int | None) -> str:
    """Of one lab, or of all."""
    exercises = all_exercises(lab)
    rows = [[f"{each.id} {plain(each.title)}", f"`{each.file.as_posix()}`",
             f"{each.points} (bonus)" if each.optional else str(each.points)] for each in exercises]
    taught = sorted({each.lab for each in exercises})
    rows += [["Written answers", f"`{labs()[each]}/answers.md`", str(course().written[each])]
             for each in taught if course().written[each]]
    total = sum(map(most_points, taught))
    return table(["Exercise", "File", "Points"], [*rows, ["**Total**", "", f"**{total}**"]])


def functions(page: Page, argument: str, _: str) -> str:
    readers = {"course": course_headers, "film": film_headers}
    if argument not in readers:
        raise CourseError("write `@functions course` or `@functions film`")
    parts = []
    for header in readers[argument]():
        if header.functions:
            parts += [f"### `{header.path.as_posix()}`", plain(header.summary),
                      code("c", spaced(header.functions))]
    return "\n\n".join(parts)


def spaced(declarations: list[str]) -> str:
    """A comment covers the declarations under it, up to the next blank line."""
    return re.sub(r";( *//.*)?\n(?=//)", r"\g<0>\n", "\n".join(declarations))


DIRECTIVES: dict[str, Callable[[Page, str, str], str]] = {
    "figure": figure, "clip": clip, "output": output, "code": included_code, "exercise": exercise,
    "functions": functions, "keys": keys, "points": lambda page, *_: points_table(page.lab),
    "solved": lambda *_: what_is_solved()}


def expand(page: Page, directive: str) -> str:
    line = re.sub(r"\s*\n\s*", " ", directive.strip())
    head, caption, *_ = *re.split(r" \| | (?=@alt )", line, maxsplit=1), ""
    name, _, argument = head.removeprefix("@").partition(" ")
    if name == "alt":
        raise CourseError("@alt goes straight under its @figure or @clip, with no blank line")
    if name not in DIRECTIVES:
        raise CourseError(f"there is no @{name}; there are @{', @'.join(DIRECTIVES)}")
    try:
        return DIRECTIVES[name](page, argument.strip(), caption)
    except (OSError, ValueError) as error:
        raise CourseError(str(error)) from error
