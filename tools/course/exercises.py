"""The exercises, as their about.txt files and their regions in the source describe them."""

from __future__ import annotations

import re
import subprocess
import textwrap
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from project import CourseError, labs, read_text
from settings import course

CHECKS = Path("tests/checks")
Fields = dict[str, list[str]]


@dataclass(frozen=True)
class Exercise:
    id: str
    title: str
    file: Path
    points: int
    needs: tuple[str, ...]
    hides: tuple[str, ...]
    hints: tuple[str, ...]
    optional: bool = False  # Its points are a bonus, outside the lab's maximum.
    forbids: tuple[str, ...] = ()

    @property
    def lab(self) -> int:
        return int(self.id.partition(".")[0])

    @property
    def macro(self) -> str:
        return "STARTER_" + self.id.replace(".", "_")

    @property
    def folder(self) -> Path:
        return CHECKS / self.id

    def ban(self, quote: str = "") -> str:
        """In the words of both the starter and the handout, or "" if there is none."""
        if not self.forbids:
            return ""
        names = ", ".join(f"{quote}{name}{quote}" for name in self.forbids)
        if any(name.startswith("glm") for name in self.forbids):
            names += f", with cglm's {quote}glms_{quote} forms and longer names that start so"
        return f"Not allowed here: {names}."


def read_fields(ids: list[str]) -> dict[str, Fields]:
    """The values of each key in each exercise's about.txt, as tools/about.sh reads them."""
    paths = [CHECKS / each / "about.txt" for each in ids]
    for path in paths:
        read_text(path)  # Names a file that is missing, or is not UTF-8.
    done = subprocess.run(["sh", "tools/about.sh", *(path.as_posix() for path in paths)],
                          capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise CourseError(done.stderr.strip())
    fields: dict[str, Fields] = {each: defaultdict(list) for each in ids}
    for row in filter(None, done.stdout.split("\n")):
        exercise_id, key, value = row.split("\t")
        fields[exercise_id][key].append(value)
    return fields


def is_among(exercise_id: str, names: Collection[str]) -> bool:
    """Whether the exercise or its lab is named."""
    return exercise_id in names or exercise_id.partition(".")[0] in names


def exercise_from(exercise_id: str, fields: Fields) -> Exercise:
    path = CHECKS / exercise_id / "about.txt"
    for key, count in (("title", 1), ("file", 1), ("points", 1), ("hint", 3)):
        if len(fields[key]) != count:
            raise CourseError(f"{path}: it needs {count} of `{key}:`, and has {len(fields[key])}")
    if not fields["points"][0].isdecimal():
        raise CourseError(f"{path}: points must be a whole number, not {fields['points'][0]!r}")
    if not set(fields["optional"]) <= {"yes", "no"}:
        raise CourseError(f"{path}: `optional:` is yes or no")
    return Exercise(
        id=exercise_id,
        title=fields["title"][0],
        file=Path(fields["file"][0]),
        points=int(fields["points"][0]),
        needs=tuple(" ".join(fields["needs"]).split()),
        hides=tuple(" ".join(fields["hides"]).split()),
        hints=tuple(fields["hint"]),
        optional="yes" in fields["optional"] or is_among(exercise_id, course().optional),
        forbids=tuple(" ".join(fields["forbids"]).split()),
    )


def read_exercise(exercise_id: str) -> Exercise:
    return exercise_from(exercise_id, read_fields([exercise_id])[exercise_id])


def all_exercises(lab: int | None = None, left_out: bool = False) -> list[Exercise]:
    """Those of this course; with `left_out`, also those that it does without."""
    ids = [path.parent.name for path in CHECKS.glob(f"{lab or '*'}.*/about.txt")]
    ids.sort(key=lambda id_: [part.zfill(3) for part in id_.split(".")])
    present = labs()
    exercises = [exercise_from(id_, fields) for id_, fields in read_fields(ids).items()]
    return [each for each in exercises
            if left_out or each.lab in present and not is_among(each.id, course().left_out)]


def macros_in(source: str) -> set[str]:
    return set(re.findall(r"\bSTARTER_\d+_\d+\b", source))


def with_starters(source: str, from_lab: int = 1) -> str:
    """The source with that lab's exercises and all later ones still to do, unless left out."""
    def is_to_do(macro: str) -> bool:
        _, lab, number = macro.split("_")
        return (int(lab) >= from_lab and int(lab) in labs() and
                not is_among(f"{lab}.{number}", course().left_out))

    to_do = set(filter(is_to_do, macros_in(source)))
    source = resolve(source, to_do)
    for lab in {int(macro.split("_")[1]) for macro in to_do}:
        for exercise in all_exercises(lab):
            if exercise.macro in to_do:
                source = with_ban(source, exercise)
    return source


def with_ban(source: str, exercise: Exercise) -> str:
    """The ban ends the comment above each of the exercise's functions."""
    lines = "".join(f"// {line}\n" for line in textwrap.wrap(exercise.ban(), 97))
    comment = rf"(?m)^// Exercise {re.escape(exercise.id)}\b.*\n(//.*\n)*"
    return re.sub(comment, lambda match: match[0] + lines, source)


def resolve(source: str, to_do: Collection[str] = ()) -> str:
    """The source with no STARTER_ conditions: starters for those macros, the rest solved."""
    macros = macros_in(source)
    if not macros:
        return source
    flags = [("-D" if macro in to_do else "-U") + macro for macro in macros]
    try:
        done = subprocess.run(["unifdef", "-B", *flags], input=source, capture_output=True,
                              encoding="utf-8")
    except FileNotFoundError as error:
        raise CourseError("unifdef is not installed") from error
    if done.returncode > 1:  # 1 only says that the text changed.
        raise CourseError(done.stderr.strip())
    return done.stdout


def solution_spans(source: str, exercise: Exercise) -> list[tuple[int, int]]:
    """Where the solution stands in the source: one span for each of the exercise's regions."""
    region = rf"^#ifdef {exercise.macro}\n.*?^#else\n(.*?)^#endif"
    return [match.span(1) for match in re.finditer(region, source, re.M | re.S)]
