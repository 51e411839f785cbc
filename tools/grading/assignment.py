"""A lab or the film, as the grader sees it: its columns of marks, and what each is worth."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from exercises import Exercise, all_exercises
from grades_folder import GRADES
from project import PROJECT
from settings import course, rubric


@dataclass(frozen=True)
class Assignment:
    lab: int
    exercises: list[Exercise]
    by_staff: dict[str, int]  # The columns that people mark, and the most points of each.

    @staticmethod
    def of(lab: int) -> Assignment:
        if lab == PROJECT:
            return Assignment(lab, [], {name: points for name, (points, _) in rubric().items()})
        written = course().written[lab]
        return Assignment(lab, all_exercises(lab), {"written": written} if written else {})

    @property
    def name(self) -> str:
        return "project" if self.lab == PROJECT else f"lab{self.lab:02}"

    @property
    def argument(self) -> str:
        """What follows LAB= in a command."""
        return "project" if self.lab == PROJECT else str(self.lab)

    @property
    def folder(self) -> Path:
        return GRADES / self.name

    @cached_property
    def points(self) -> dict[str, int]:
        return {each.id: each.points for each in self.exercises} | self.by_staff

    @cached_property
    def most_with_bonus(self) -> int:
        return sum(self.points.values())

    @cached_property
    def most(self) -> int:
        return self.most_with_bonus - sum(each.points for each in self.exercises if each.optional)

    @cached_property
    def main_columns(self) -> list[str]:
        """Those that a total stands for if it is entered while they are empty."""
        return [each.id for each in self.exercises] or list(self.by_staff)
