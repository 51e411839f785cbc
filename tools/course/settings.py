"""What makes it this course: handouts/course.ini."""

import configparser
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path

from project import PROJECT, CourseError, labs, read_text

COURSE_INI = Path("handouts/course.ini")
PROJECT_HANDOUT = Path("handouts/project.md")
COURSE_KEYS = ("title", "institution", "term", "leave out", "optional", "withhold solutions",
               "written points", "late penalty", "weight")
PROJECT_KEYS = ("due", "late penalty", "weight")
LAB_KEYS = (*PROJECT_KEYS, "written points")
ALL_LABS = 99
DECIMAL = r"\d+(?:\.\d+)?"

# A `#` is part of a value, as in `C# and C` or `Section #2`, unless it has a space on each side.
COMMENT = re.compile(r'\s#(?:\s|$)(?![^"]*"\s*(?:#|$)).*')


@dataclass(frozen=True)
class Penalty:
    percent: float = 0
    daily: bool = False

    def leaves(self, days_late: int) -> float:
        """The share of their points that a student keeps."""
        lost = self.percent * days_late if self.daily else self.percent
        return max(0, 1 - lost / 100)

    def __str__(self) -> str:
        return f"{self.percent:g}% a day" if self.daily else f"{self.percent:g}%"


@dataclass(frozen=True)
class Course:
    title: str
    byline: str  # The institution and the term.
    left_out: frozenset[str]  # "5" for a lab, "6.7" for an exercise.
    optional: frozenset[str]
    withheld: int  # How many of the labs before a kit's own are not solved in it.
    written: dict[int, int] = field(default_factory=dict)  # The points of each lab's answers.md.
    due: dict[int, datetime] = field(default_factory=dict)
    penalties: dict[int, Penalty] = field(default_factory=dict)
    weights: dict[int, float] = field(default_factory=dict)  # In the term's total.

    def penalty_of(self, lab: int) -> Penalty:
        return self.penalties.get(lab, Penalty())

    def due_in_words(self, lab: int) -> str:
        due = self.due.get(lab)
        return f"{due:%A} {due.day} {due:%B %Y, %H:%M}" if due else ""


def wrong(what: str) -> CourseError:
    return CourseError(f"{COURSE_INI}: {what}")


def named(text: str) -> frozenset[str]:
    names = re.sub(r"(?i)labs?|exercises?|\band\b|,", " ", text).split()
    for name in names:
        lab, dot, _ = name.partition(".")
        if not (Path("tests/checks", name).is_dir() if dot else lab.isdecimal()):
            raise wrong(f"{name} is not a lab or an exercise; write them as in `lab 5, 6.7`")
        if not dot and int(lab) not in labs() and not Path(f"handouts/lab{lab:0>2}.md").exists():
            raise wrong(f"there is no lab {lab}")
    return frozenset(name.lstrip("0") for name in names)


def number(key: str, text: str, **words: int) -> int:
    if not text.isdecimal() and text.lower() not in words:
        raise wrong(f"`{key}` is {' or '.join(['a whole number', *words])}, not {text!r}")
    return int(text) if text.isdecimal() else words[text.lower()]


def date_in(text: str, place: str) -> datetime:
    """A date alone means the last minute of that day."""
    parts = re.fullmatch(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T]+(\d\d?):(\d\d)(?::\d\d)?)?", text)
    with suppress(ValueError):
        if parts:
            return datetime(int(parts[1]), int(parts[2]), int(parts[3]), int(parts[4] or 23),
                            int(parts[5] or 59))
    raise CourseError(f"{place}: write a date as 2030-01-18 or 2030-01-18 17:00, not {text!r}")


def penalty_in(text: str) -> Penalty:
    if text.lower() in ("none", "0"):
        return Penalty()
    parts = re.fullmatch(rf"(?i)({DECIMAL}) ?% ?((?:a |per |each |/ ?)day)?", text)
    if not parts or float(parts[1]) > 100:
        raise wrong(f"`late penalty` is none, or as in `20%` or `10% a day`, not {text!r}")
    return Penalty(float(parts[1]), bool(parts[2]))


def weight_in(text: str) -> float:
    parts = re.fullmatch(rf"({DECIMAL}) ?%?", text)
    if not parts:
        raise wrong(f"`weight` is a number, not {text!r}")
    return float(parts[1])


def section_of(lab: int) -> str:
    return "[project]" if lab == PROJECT else f"[lab {lab}]"


def check_order(it: Course) -> None:
    """Kits come in the labs' order. An optional lab may be due at any time."""
    dated = [lab for lab in sorted(it.due)
             if lab != PROJECT and str(lab) not in it.left_out | it.optional]
    for first, second in zip(dated, dated[1:]):
        if it.due[second] < it.due[first]:
            raise wrong(f"{section_of(second)} is due on {it.due[second]:%Y-%m-%d %H:%M}, before "
                        f"{section_of(first)} on {it.due[first]:%Y-%m-%d %H:%M}")
    if dated and it.due.get(PROJECT, datetime.max) < it.due[dated[0]]:
        raise wrong(f"[project] is due before {section_of(dated[0])}, and so before any lab")


def read_sections() -> dict[int, dict[str, str]]:
    """Each lab's keys by its number, and those of [course] as 0. A kit has no such file."""
    parser = configparser.ConfigParser(interpolation=None, default_section="")
    lines = read_text(COURSE_INI).split("\n") if COURSE_INI.exists() else []
    try:
        parser.read_file((COMMENT.sub("", line).strip() for line in lines), str(COURSE_INI))
    except configparser.Error as error:
        raise CourseError(str(error)) from error
    sections: dict[int, dict[str, str]] = {}
    for name in parser.sections():
        match = re.fullmatch(r"(?i)course|lab ?0*([1-9]\d?)|(project)", name.strip())
        if not match:
            raise wrong(f"a section is [course], [lab N] or [project], not [{name}]")
        keys = sections.setdefault(PROJECT if match[2] else int(match[1] or 0), {})
        known = PROJECT_KEYS if match[2] else LAB_KEYS if named(match[1] or "") else COURSE_KEYS
        for key, value in parser[name].items():
            if (key := re.sub(r"[\s_-]+", " ", key)) not in known:
                raise wrong(f"[{name}] has no `{key}`; it has {', '.join(known)}")
            if value:
                keys[key] = re.sub(r'^"(.*)"$', r"\1", value)
    return sections


@cache
def course() -> Course:
    sections = read_sections()
    top = sections.get(0, {})
    it = Course(
        top.get("title", "Computer animation, in C"),
        ", ".join(top[key] for key in ("institution", "term") if key in top),
        named(top.get("leave out", "")), named(top.get("optional", "")),
        number("withhold solutions", top.get("withhold solutions", "1"), none=0, all=ALL_LABS))
    for lab in labs():
        keys = top | sections.get(lab, {})
        it.written[lab] = number("written points", keys.get("written points", "0"))
    for lab in (*labs(), PROJECT):
        keys = top | sections.get(lab, {})
        it.penalties[lab] = penalty_in(keys.get("late penalty", "none"))
        if "weight" in keys:
            it.weights[lab] = weight_in(keys["weight"])
    it.due.update({lab: date_in(keys["due"], str(COURSE_INI))
                   for lab, keys in sections.items() if "due" in keys})
    check_order(it)
    return it


def rubric() -> dict[str, tuple[int, str]]:
    """Each criterion of the film, with its points and what earns them, from the handout's table."""
    table = read_text(PROJECT_HANDOUT).partition("\n## Rubric")[2].partition("\n#")[0]
    rows = [[cell.strip(" *") for cell in line.strip("| ").split("|")]
            for line in table.split("\n") if line.startswith("|")][2:]
    if not rows or not all(len(row) == 3 and row[1].isdecimal() for row in rows):
        raise CourseError(f"{PROJECT_HANDOUT}: under `## Rubric` it needs a table whose rows are "
                          "| criterion | whole points | what earns them |")
    return {name: (int(points), earns) for name, points, earns in rows}


def taught_labs() -> dict[int, str]:
    return {number: name for number, name in labs().items() if str(number) not in course().left_out}


def taught_lab(argument: str) -> int:
    if not argument.isdecimal():
        raise CourseError("The film is in every kit, and has no checks. Name a lab, as in LAB=1.")
    if int(argument) not in taught_labs():
        raise wrong(f"it leaves out lab {argument}")
    return int(argument)


def what_is_solved() -> str:
    """Of a week's kit. The syllabus and the kit's README both say this."""
    count = course().withheld
    carry = "`make carry FROM=../older-kit` brings your own answers."
    if count == 0:
        return "The earlier labs in a week's kit are solved, so an old bug never follows you."
    if count >= ALL_LABS:
        return f"The earlier labs in a week's kit are not solved: {carry}"
    last = "the last one" if count == 1 else f"the last {count}"
    return f"The earlier labs in a week's kit are solved, except {last}: {carry}"
