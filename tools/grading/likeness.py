"""Answers that are like the kit's own or each other's. This is advice, and changes no mark."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from exercises import Exercise, with_starters
from leaks import solution_text, squeezed
from project import read_text, run, write_text

# In characters, without comments and spacing. A shorter answer has few ways to be written.
LEAST_TELLING = 100
LEAST_COMPARED = 300
LEAST_PERCENT = 90


def own_lines(source: str, starter: str) -> str:
    given = {line.strip() for line in starter.split("\n")} - {"{", "}"}
    return "\n".join(line for line in source.split("\n") if line.strip() not in given)


def near_identical(texts: dict[str, str]) -> list[list[str]]:
    """Groups of names in which each text is nearly another. sim_c sees through renaming."""
    distinct = list(dict.fromkeys(texts.values()))
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(distinct):
            write_text(Path(folder, str(number)), text)
        said = run(["sim_c", "-a", "-e", "-s", "-p", "-T", f"-t{LEAST_PERCENT}",
                    *map(str, range(len(distinct)))], cwd=Path(folder)) if distinct else ""
    made_of = {(int(a), int(b)) for a, b in re.findall(r"(\d+) consists for .* of (\d+) ", said)}
    group = list(range(len(distinct)))
    for a, b in made_of:
        if (b, a) in made_of:
            group = [group[a] if each == group[b] else each for each in group]
    groups: dict[int, list[str]] = {}
    for name, text in texts.items():
        groups.setdefault(group[distinct.index(text)], []).append(name)
    return sorted((names for names in groups.values() if len(names) > 1), key=len)


def likenesses(work: dict[str, dict[Path, str]],
               exercises: list[Exercise]) -> Iterator[tuple[str, list[str]]]:
    """What is alike, and whose. `work` has the text of each file, under each author's name."""
    can_compare = shutil.which("sim_c")
    if not can_compare:
        yield "Students were not compared with each other, because sim_c is not installed", []
    for file in dict.fromkeys(each.file for each in exercises):
        sources = {name: files[file] for name, files in work.items() if file in files}
        longest, listed = 0, set[str]()
        for exercise in [each for each in exercises if each.file == file]:
            solution = solution_text(exercise)
            length = len("".join(solution))
            longest = max(longest, length)
            same = [name for name, source in sources.items()
                    if all(part in squeezed(source) for part in solution)]
            if same and length >= LEAST_TELLING:
                yield f"Exercise {exercise.id} is the kit's own solution, word for word", same
                if length >= LEAST_COMPARED:
                    listed |= set(same)
        if can_compare and longest >= LEAST_COMPARED:
            starter = with_starters(read_text(file))
            texts = {name: own_lines(source, starter) for name, source in sources.items()}
            for names in near_identical({name: text for name, text in texts.items()
                                         if name not in listed
                                         and len(squeezed(text)) >= LEAST_COMPARED // 2}):
                yield f"What they wrote in {file.name} is nearly identical", names
