"""A kit's ghosts: the solution's dump of each scene that an exercise moves."""

from __future__ import annotations

from pathlib import Path

from contents import released_labs
from exercises import read_exercise
from programs import Program, Scene, program
from project import in_parallel, run, write_text

MOST_GHOST_TIMES = 1800


def has_ghost(scene: Scene) -> bool:
    """Right answers to an optional exercise may move differently, and a ghost would accuse them."""
    return any(not read_exercise(each).optional for each in scene.exercises)


def write_ghosts(week: int | None, kit: Path) -> None:
    def write_ghost(job: tuple[Program, Scene]) -> None:
        lab, scene = job

        # A simulation's ghost needs every step. Others are interpolated, so a long one is thinned.
        fps = 60 if scene.simulated else max(1, min(30, int(MOST_GHOST_TIMES / scene.length_s)))
        write_text(kit / "ghosts" / lab.name / f"{scene.name}.csv", run(
            [lab.path, "--scene", scene.name, "--dump", "--until", f"{scene.length_s:g}",
             "--fps", str(fps)]))

    programs = map(program, released_labs(week).values())
    list(in_parallel(write_ghost, [(lab, scene) for lab in programs for scene in lab.scenes
                                   if has_ghost(scene)]))
