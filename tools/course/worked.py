"""The number that each handout asks for beforehand, and whether something shows it.

An instructor's sheet puts each result in \\boxed{}, and has the command that prints them in the
@output that follows.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markup import Block, read_blocks
from pictures import CLIP_OPTIONS, Command
from project import labs, read_text

BOXED = re.compile(r"\\boxed\{-?([\d.]*\d)\}")
NUMBER = re.compile(r"(?<![\w.])\d*\.\d+")
TELLING_DIGITS = 3  # A shorter number, such as 0.44, turns up in any text by chance.


def rounds_to(text: str, result: str) -> bool:
    """Whatever its sign. A dump may hold words too."""
    decimals = len(result.partition(".")[2])
    try:
        return abs(abs(float(text)) - float(result)) <= 0.5 * 10.0 ** -decimals
    except ValueError:
        return False


def moments(dump: str) -> dict[str, dict[str, str]]:
    """The value of each name, at each time."""
    values: dict[str, dict[str, str]] = {}
    for time, name, value in list(csv.reader(dump.splitlines()))[1:]:
        values.setdefault(time, {})[name] = value
    return values


def command_of(block: Block) -> Command:
    words = " ".join(block.text.split()[1:])
    return Command.parse(re.split(r" \| | @alt ", words)[0])


@dataclass(frozen=True)
class Worked:
    lab: int
    results: list[str]
    rows: dict[str, str]  # The names under which the lab prints them.

    def in_text(self, text: str) -> list[str]:
        numbers = set(NUMBER.findall(text))
        telling = [each for each in self.results
                   if len(each.replace(".", "").lstrip("0")) >= TELLING_DIGITS]
        return [each for each in telling if any(rounds_to(number, each) for number in numbers)]

    def in_dump(self, dump: str) -> list[str]:
        """The times at which it has every one of the rows."""
        return [time for time, values in moments(dump).items() if self.rows and all(
            rounds_to(values.get(name, ""), result) for name, result in self.rows.items())]


def worked_number(lab: int) -> Worked:
    sheet = Path(f"handouts/lab{lab:02}-instructor.md")
    results: list[str] = []
    rows: dict[str, str] = {}
    for block in read_blocks(sheet) if sheet.exists() else []:
        results += BOXED.findall(block.text)
        if results and block.text.startswith("@output"):
            rows = {name: result for values in moments(command_of(block).run()).values()
                    for name, value in values.items() for result in results
                    if rounds_to(value, result)}
            break
    return Worked(lab, results, rows)


def shown_in_handout(lab: int, blocks: list[Block]) -> Iterator[str]:
    """A picture shows what its lab would dump at that moment."""
    worked = worked_number(lab)
    for block in blocks:
        shown = worked.in_text(block.text)
        if block.text.startswith(("@figure", "@clip", "@output")):
            command = command_of(block)
            if command.values("--until"):
                command = command.with_defaults({"--fps": CLIP_OPTIONS["--fps"]})
            if "--dump" not in command.words:
                sharp = command.without("--blur", "--shutter")  # A dump has no picture to blur.
                command = Command(command.lab, (*sharp.words, "--dump"))
            shown += [f"the values at {time} s" for time in worked.in_dump(command.run())]
        if shown:
            yield f"{block.place}: it shows the number that students work out: {', '.join(shown)}"


def shown_in_kit(lab: int, kit: Path) -> Iterator[str]:
    """In the lab's ghosts, sources, checks or hints."""
    worked, folder = worked_number(lab), labs()[lab]
    shown = {path: [f"the values at {time} s" for time in worked.in_dump(read_text(path))]
             for path in kit.glob(f"ghosts/{folder}/*.csv")}
    for pattern in (f"tests/checks/{lab}.*/*.c", f"tests/checks/{lab}.*/about.txt",
                    f"tests/checks/lab{lab:02}*.h", f"{folder}/answers.md"):
        shown |= {path: worked.in_text(read_text(path)) for path in kit.glob(pattern)}
    for path, found in sorted(shown.items()):
        if found:
            yield (f"{path.relative_to(kit)}: it shows the number that students work out in lab "
                   f"{lab}: {', '.join(found)}")
