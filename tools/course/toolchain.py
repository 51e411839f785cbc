"""The commands that build a changed exercise into a tree where `make grader-parts` has run."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Union

from exercises import Exercise
from project import BUILD, EXE, read_text

Words = list[Union[str, Path]]


def is_plain(file: Path) -> bool:
    """A whole program, which only its own check links."""
    return file.name == "plain.c"


@dataclass(frozen=True)
class Toolchain:
    """Its commands run in `root`. Changed files are in a `folder` elsewhere, under their paths."""

    root: Path = Path()
    build: Path = BUILD

    def setting(self, name: str) -> list[str]:
        lines = read_text(self.root / self.build / "obj/settings").splitlines()
        return next(words[1:] for words in map(shlex.split, lines) if words[0] == name)

    def compile(self, folder: Path, file: Path, warnings: str) -> Words:
        """For a check: with sanitizers, where there are any. With a section for each function and
        variable, the object file tells what each of them refers to."""
        plain = ["-Dmain=plain_main", "-Wno-missing-prototypes"] if is_plain(file) else []
        includes = [f"-iquote{top / file.parent / part}" for top in (folder, Path())
                    for part in ("", "scenes")]
        return [*self.setting("CHECK_COMPILE"), "-ffunction-sections", "-fdata-sections", warnings,
                *plain, *includes, "-c", folder / file, "-o", folder / file.with_suffix(".o")]

    def link_check(self, folder: Path, files: Sequence[Path], exercise: Exercise,
                   more: Sequence[Path] = ()) -> Words:
        """`more` are objects and archives, which count before the kit's own archives."""
        # The changed files come before the archives, so the linker leaves their old copies alone.
        objects = [folder / file.with_suffix(".o") for file in files
                   if file == exercise.file or not is_plain(file)]
        parts = self.setting(f"CHECK_{exercise.id}")
        harness = [part for part in parts if part.endswith(".o")]
        libraries = [part for part in parts if part not in harness]
        return [*self.setting("CHECK_LINK"), *objects, *harness, *more, *libraries,
                "-o", folder / f"check_{exercise.id}{EXE}"]

    def compile_for_lab(self, folder: Path, file: Path, made: Path) -> Words:
        return [*self.setting("COMPILE"), "-w", "-Og", f"-iquote{file.parent}", "-c", folder / file,
                "-o", made]

    def build_lab(self, folder: Path, files: Sequence[Path], lab: str,
                  more: Sequence[Path] = ()) -> Words:
        """Compiles the files as a lab's are, but sooner, and links the lab with `more` objects."""
        files = [file for file in files if not is_plain(file)]
        obj = self.build / "obj"
        return [*self.setting("COMPILE"), "-w", "-Og", f"@{self.build}/checks/obj/linker",
                *(f"-iquote{file.parent}" for file in files), *(folder / file for file in files),
                *more, obj / lab / "main.o", obj / f"{lab}.a", self.build / "libinbetween.a",
                *self.setting("GL_LIBS"), *self.setting("IO_LIBS"), "-o", folder / f"lab{EXE}"]

    def build_project(self, folder: Path, sources: Sequence[Path], program: Path) -> Words:
        return [*self.setting("COMPILE"), "-w", f"-iquote{folder}", f"-iquote{folder}/scenes",
                *sources, self.build / "libinbetween.a", *self.setting("GL_LIBS"),
                *self.setting("IO_LIBS"), "-o", program]

    @property
    def runner(self) -> Path:
        return self.root / self.build / f"checks/runner{EXE}"
