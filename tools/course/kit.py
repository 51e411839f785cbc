"""Writes a student kit: the project without its answers, with handouts and ghosts."""

from __future__ import annotations

import hashlib
import json
import os
import tarfile
from pathlib import Path
from string import Template

from contents import (first_unsolved, kit_files, released_labs, source_folders, unsolved,
                      write_sources)
from directives import points_table
from exercises import all_exercises
from ghosts import write_ghosts
from grades_folder import open_grades
from handouts import Site, all_handouts, verify, write_site
from leaks import leaks_in, refuse_leaks
from markup import plain
from programs import program
from project import (BUILD, PROJECT, CourseError, labs, read_text, run_tool, write_bytes,
                     write_text, write_zip, written_beside)
from settings import course, taught_lab, taught_labs, what_is_solved
from worked import shown_in_kit

KIT = BUILD / "student"
AS_WRITTEN = BUILD / "student.json"  # A digest of each of its files.
VERSIONS = "kits.txt"  # In the folder of grades: each kit that was ever made.
README = Path(__file__).parent / "site/kit-readme.md"


def what_is_needed(week: int) -> str:
    """Which exercises of earlier labs this week's checks and scenes run, of those not solved."""
    ids = {id_ for each in all_exercises(week) for id_ in each.needs}
    ids |= {id_ for scene in program(labs()[week]).scenes for id_ in scene.exercises}
    needed = [f"{each.id} ({plain(each.title)})" for each in unsolved(first_unsolved(week))
              if each.id in ids and each.lab < week]
    if not needed:
        return ""
    return (f"\n\nOf those, this lab needs {', '.join(needed)}. If you did not finish one, finish "
            "it here. The grader uses solved ones, so you lose no marks for it a second time.")


def write_readme(week: int | None, kit: Path, version: int) -> None:
    if week:
        title = f"the kit for lab {week}"
        state = "A TODO of a later lab in `common/` is not for this week."
        if week > min(taught_labs()):
            state += f" {what_is_solved()}{what_is_needed(week)}"
    else:
        title, state = "the student kit", "Every lab is here, with its exercises still to do."
    facts = [course().title, course().byline, f"Version {version}"]
    if due := course().due_in_words(week or 0):
        facts.append(f"Due {due}")
    write_text(kit / "README.md", Template(read_text(README)).substitute(
        title=title, state=state, facts=" · ".join(map(plain, filter(None, facts))),
        lab_option="" if week else f" LAB={all_exercises()[0].lab}",
        first_exercise=(all_exercises(week) or all_exercises())[0].id,
        exercises=points_table(week)))


def digests(kit: Path) -> dict[str, str]:
    """Of all but what building in the kit adds to it."""
    names = [path.relative_to(kit) for path in sorted(kit.rglob("*")) if path.is_file()]
    return {name.as_posix(): hashlib.sha256((kit / name).read_bytes()).hexdigest()
            for name in names if name.parts[0] not in ("build", ".cache")}


def refuse_to_lose_edits() -> None:
    written = json.loads(read_text(AS_WRITTEN)) if AS_WRITTEN.exists() else {}
    edited = [name for name, digest in digests(KIT).items() if written.get(name) != digest]
    if edited and os.environ.get("REPLACE") != "1":
        what = f"has edits, in {', '.join(edited[:8])}" if written else "may have edits"
        raise CourseError(f"{KIT}/ {what}. Move it away to keep them, or add REPLACE=1.")


def versions_made() -> list[str]:
    path = open_grades() / VERSIONS
    return read_text(path).splitlines() if path.exists() else []


def version_of(name: str, digest: str) -> int:
    """1 at first, and one more whenever the kit differs from the last of that name."""
    ours = [line.split()[1:] for line in versions_made() if line.startswith(f"{name} ")]
    last, last_digest = ours[-1] if ours else ("0", "")
    return int(last) if digest == last_digest else int(last) + 1


def record_version(name: str, version: int, digest: str) -> None:
    made, line = versions_made(), f"{name} {version} {digest}"
    if line not in made:
        write_text(open_grades() / VERSIONS, "\n".join([*made, line, ""]))


def write_original(kit: Path) -> None:
    """The sources as they are handed out. `make carry` and `make submit` find edits by them."""
    names = [name for name in digests(kit) if not name.startswith(
        ("ghosts/", "handouts/", "docs/", "README.md")) or name.endswith(".c")]
    with tarfile.open(kit / "tools/original.tar.gz", "w:gz") as archive:
        for name in names:
            archive.add(kit / name, name, filter=anonymous)


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = member.mtime = 0
    member.uname = member.gname = ""
    return member


def write_kit(week: int | None, kit: Path) -> None:
    """All of it but the README and the original. It refuses to give an answer away."""
    from_lab = first_unsolved(week)
    handouts = [each for each in all_handouts()
                if week is None or each.number <= week or each.number == PROJECT]
    write_sources(week, kit, from_lab)
    refuse_leaks(leaks_in(kit, unsolved(from_lab)))
    verify(handouts)
    write_site(Site(kit / "handouts"), handouts, unsolved(from_lab))
    write_ghosts(week, kit)
    refuse_leaks([fault for lab in released_labs(week) for fault in shown_in_kit(lab, kit)])


def main(arguments: list[str]) -> None:
    week = taught_lab(arguments[0]) if arguments else None
    name = f"inbetween-lab{week:02}" if week else "inbetween-labs"
    refuse_to_lose_edits()
    with written_beside(KIT) as kit:
        write_kit(week, kit)
        write_readme(week, kit, 0)
        digest = hashlib.sha256(json.dumps(digests(kit)).encode()).hexdigest()[:16]
        version = version_of(name, digest)
        write_readme(week, kit, version)
        write_original(kit)

        # A new version unpacks into a new folder, so it cannot overwrite a student's work.
        issued = f"{name}-v{version}" if version > 1 else name
        write_zip(kit, BUILD / f"{issued}.zip", issued)
        record_version(name, version, digest)
        if version > 1:
            write_bytes(BUILD / f"{name}.zip", (BUILD / f"{issued}.zip").read_bytes())
        write_text(AS_WRITTEN, json.dumps(digests(kit)))
    private = {path for folder in source_folders(week) for path in folder.rglob("*")
               if path.is_file() and path.suffix not in (".c", ".h")} - set(kit_files(week))
    for path in sorted(private):
        print(f"Left out {path}: a build does not need it.")
    print(f"The kit is in {KIT}/. Hand out {BUILD / issued}.zip")


if __name__ == "__main__":
    run_tool(main)
