"""Figures and clips, rendered by the labs and kept until the lab or its files change."""

from __future__ import annotations

import hashlib
import shlex
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from programs import program
from project import BUILD, CourseError, run, written_beside
from toolchain import Toolchain

CACHE = BUILD / "figures"
FIGURE_OPTIONS = {"--size": "960x600"}
CLIP_OPTIONS = {"--size": "768x480", "--fps": "15"}


@dataclass(frozen=True)
class Command:
    """A lab's command line, as a directive gives it."""

    lab: str
    words: tuple[str, ...]

    @staticmethod
    def parse(text: str) -> "Command":
        lab, *words = shlex.split(text) or [""]
        return Command(program(lab.removeprefix("build/")).name, tuple(words))

    def __str__(self) -> str:
        return shlex.join([f"build/{self.lab}", *self.words])

    def values(self, option: str) -> list[str]:
        return [value for name, value in zip(self.words, self.words[1:]) if name == option]

    def without(self, *options: str) -> "Command":
        pairs = zip(("", *self.words), self.words)
        return Command(self.lab, tuple(word for before, word in pairs
                                       if word not in options and before not in options))

    def with_defaults(self, defaults: dict[str, str]) -> "Command":
        added = [word for pair in defaults.items() if pair[0] not in self.words for word in pair]
        return Command(self.lab, (*self.words, *added))

    def run(self, *more: str | Path) -> str:
        return run([program(self.lab).path, *self.words, *more])

    def url_query(self) -> str:
        """The same scene and parameters, as the web build takes them."""
        pairs = [("scene", scene) for scene in self.values("--scene")]
        pairs += [(name, value) for name, _, value in
                  (each.partition("=") for each in self.values("--set"))]
        return urlencode(pairs)


def digest_of_inputs(command: Command) -> str:
    inputs = [program(command.lab).path, *map(Path, command.words),
              *sorted(Path(command.lab, "data").rglob("*"))]
    contents = b"".join(each.read_bytes() for each in inputs if each.is_file())
    return hashlib.sha256(contents).hexdigest()[:16]


def render(command: Command, option: str, extension: str) -> Path:
    name = hashlib.sha256(str(command).encode()).hexdigest()[:8]
    path = CACHE / digest_of_inputs(command) / f"{command.lab}-{name}{extension}"
    if not path.exists():
        with written_beside(path) as draft:
            command.run(option, draft)
    return path


def figure(command: Command) -> Path:
    return render(command.with_defaults(FIGURE_OPTIONS), "--screenshot", ".png")


def middle_frame(command: Command) -> Command:
    if not command.values("--until"):
        raise CourseError("a clip needs --until")
    ends = [(command.values("--time") or ["0"])[-1], command.values("--until")[-1]]
    still = command.without("--time", "--until", "--fps")
    return still.with_defaults({"--time": f"{sum(map(float, ends)) / 2:g}"})


def clip(command: Command) -> Path:
    """A GIF; or one frame, if the labs were built without cgif."""
    if Toolchain().setting("CGIF") != ["1"]:
        return figure(middle_frame(command))
    return render(command.with_defaults(CLIP_OPTIONS), "--record", ".gif")
