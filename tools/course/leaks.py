"""Makes sure that what is about to go to students holds no answer that they are to write."""

import html
import re
from pathlib import Path

from exercises import Exercise, macros_in, resolve, solution_spans
from project import CourseError, read_text

# A condition that unifdef did not know, and so left in with both its branches.
UNRESOLVED = re.compile(r"(?i)^[ \t]*#[ \t]*(?:el)?if.*STARTER.*", re.M)


def squeezed(code: str) -> str:
    """Without comments and spacing."""
    return re.sub(r"//.*|(?s:/\*.*?\*/)|\s", "", code)


def solution_text(exercise: Exercise) -> list[str]:
    """Each region's solution, squeezed."""
    source = read_text(exercise.file)
    return [squeezed(source[start:end]) for start, end in solution_spans(source, exercise)]


def region_faults(exercise: Exercise) -> list[str]:
    """A region under the wrong name, or the wrong way round, would give out its solution."""
    source = read_text(exercise.file)
    todo = re.compile(rf"TODO {re.escape(exercise.id)}\b")
    if exercise.macro in macros_in(source) and not todo.search(resolve(source)) and \
            todo.findall(resolve(source, [exercise.macro])) == todo.findall(source):
        return []
    return [f"{exercise.file}: each starter of exercise {exercise.id} must stand between "
            f"`#ifdef {exercise.macro}` and `#else`"]


def leaks_in(folder: Path, to_do: list[Exercise]) -> list[str]:
    faults = [fault for each in to_do for fault in region_faults(each)]
    answers = {each.id: max(solution_text(each), key=len, default="") for each in to_do}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        text, name = path.read_text("utf-8", "replace"), path.relative_to(folder)
        if "\0" in text:
            continue
        if path.suffix == ".html":
            text = html.unescape(re.sub(r"<[^>]*>", "", text))
        faults += [f"{name}: `{line.strip()}` names no exercise, so both its branches would go out"
                   for line in UNRESOLVED.findall(text)]
        text = squeezed(text)
        faults += [f"{name}: it holds the solution of exercise {id_}"
                   for id_, answer in answers.items() if answer and answer in text]
    return faults


def refuse_leaks(faults: list[str]) -> None:
    if faults:
        raise CourseError("\n".join(["Nothing was written, because answers would leak:", *faults]))
