"""Writes the workbench: a student kit as a static site."""

from __future__ import annotations

import gzip
import hashlib
import html
import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

import recipe
from contents import first_unsolved, released_labs, unsolved
from exercises import all_exercises
from handouts import all_handouts
from headers import course_headers, film_headers, function_name
from kit import write_kit
from leaks import leaks_in, refuse_leaks
from project import (BUILD, PROJECT, in_parallel, labs, read_text, run, run_tool, temporary_folder,
                     write_bytes, write_text, written_beside)
from settings import course, taught_lab

SITE = BUILD / "workbench"
NODE = (BUILD / "node").resolve()
CLANG = NODE / "node_modules/@yowasp/clang/gen"
WORKERS = ("compiler", "check", "lab")
KIT_FOLDERS = ("common", "support", "project", "ghosts", "docs", "tests/checks/driver/shadow",
               "tests/checks/frames")
HEADERS = ("packages/include/cglm/**/*.h", "packages/include/stb/stb_image.h",
           "packages/include/jansson_config.h", "packages/jansson/src/jansson.h",
           "packages/freeglut/include/GL/*.h", "sysroot/include/*.h",
           *(f"sysroot/include/{folder}/*.h" for folder in "bits sys wasi GL GLES3 KHR".split()),
           "tests/checks/driver/stand_in.h", "build/**/precompiled.h")
Contents = dict[str, bytes]


def describe_labs(week: int | None) -> list[Mapping[str, object]]:
    """As page/types.d.ts has them."""
    titles = {each.number: each.title for each in all_handouts()}
    taught: list[Mapping[str, object]] = [
        {"folder": folder, "title": titles[number], "handout": f"lab{number:02}.html",
         "explorer": f"build/{folder}", "plain": f"build/lab{number:02}_plain",
         "exercises": [{"id": each.id, "title": each.title, "file": each.file.as_posix(),
                        "optional": each.optional} for each in all_exercises(number)]}
        for number, folder in released_labs(week).items() if number in titles]
    first = {"folder": "handouts", "title": titles[0], "handout": "lab00.html", "explorer": "",
             "plain": "build/first", "exercises": []}
    film = {"folder": "project", "title": titles[PROJECT], "handout": "project.html",
            "explorer": "build/project", "plain": "", "exercises": []}
    return [first, *taught, film]


def programs_of(week: int | None) -> list[str]:
    names = [str(lab[kind]) for lab in describe_labs(week) for kind in ("explorer", "plain")]
    return [*filter(None, names), *(f"build/checks/check_{each.id}" for each in all_exercises()
                                    if each.lab in released_labs(week))]


def contents_of(folder: Path, patterns: Iterable[str]) -> Contents:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for pattern in patterns
            for path in sorted(folder.glob(pattern)) if path.is_file() and path.suffix != ".ttf"}


def bundle(entry: str, *options: str) -> bytes:
    built = (recipe.COPY / "build").resolve()
    return run([NODE / "node_modules/.bin/esbuild", f"page/{entry}", "--bundle", "--minify",
                "--preserve-symlinks", "--log-level=error", "--external:node:*", "--external:fs",
                "--external:path", f"--alias:emscripten-runtime={built / 'runtime.js'}",
                f"--alias:emscripten-runner={built / 'runner.js'}", *options], cwd=NODE).encode()


def reference() -> bytes:
    """Each function of the reference, for the editor to complete: its name and its declaration."""
    return json.dumps([[function_name(function), function]
                       for header in course_headers() + film_headers()
                       for function in header.functions]).encode()


def sources_of(kit: Path, week: int | None) -> Contents:
    """What the page needs before it has a compiler."""
    folders = [*KIT_FOLDERS, *released_labs(week).values()]
    about = run(["sh", "tools/about.sh", *sorted(contents_of(kit, ["tests/checks/*/about.txt"]))],
                cwd=kit)
    workers = {f"workbench/{name}.js": bundle(
        f"workers/{name}.js", "--define:globalThis.fetch=fetchLater",
        "--banner:js=const fetchLater = url => self.fetchPart(url);",
        '--define:import.meta.url="file:///"') for name in WORKERS}
    return {**contents_of(kit, ["handouts/*.c", *(f"{folder}/**/*" for folder in folders)]),
            **workers, "build/checks/about.tsv": about.encode(),
            "workbench/reference.json": reference()}


def parts_of(made: recipe.Recipe) -> Contents:
    """What the compiler needs. Only objects that this kit's programs link are among them."""
    names = [*recipe.objects_of(made["links"]), *made["libraries"]]
    return {**contents_of(recipe.COPY, HEADERS), **contents_of(CLANG, ["llvm.core?.wasm"]),
            **{name: (recipe.COPY / name).read_bytes() for name in names},
            "recipe.json": json.dumps(made).encode()}


def zipped(contents: Contents) -> bytes:
    """The same contents give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in contents.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def packed_compiler() -> bytes:
    """Static hosts do not all compress what they send, so the page unpacks it."""
    packed = CLANG / "llvm.core.wasm.gz"
    if not packed.exists():
        write_bytes(packed, gzip.compress((CLANG / "llvm.core.wasm").read_bytes(), 6, mtime=0))
    return packed.read_bytes()


def put(site: Path, name: str, content: bytes) -> dict[str, object]:
    """Under a name that changes with the content, so that no cache can hold an old one."""
    stem, kind = name.split(".")
    url = f"{stem}-{hashlib.sha256(content).hexdigest()[:12]}.{kind}"
    write_bytes(site / url, content)
    return {"url": url, "size": len(content)}


def write_handouts(source: Path, target: Path) -> None:
    """They are all kept for working offline, so their pictures are made small."""
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("*.c", "*.png"))
    stills = set()
    for page in target.glob("*.html"):
        text = re.sub(r'<img class="on-paper"[^>]*>', "", read_text(page))
        text = text.replace('<img class="moving"', '<img class="moving" loading="lazy"')
        still = r'(?<=src=")(figures/[^"]*)\.png'
        stills |= set(re.findall(still, text))
        write_text(page, re.sub(still, r"\1.webp", text))
    list(in_parallel(run, [["ffmpeg", "-v", "error", "-i", f"{source / name}.png", "-quality", "60",
                            f"{target / name}.webp"] for name in stills]))


def write_site(site: Path, kit: Path, week: int | None) -> None:
    made = recipe.build(kit, programs_of(week))
    write_handouts(kit / "handouts", site / "handouts")
    write_bytes(site / "service_worker.js", bundle("workers/service_worker.js"))
    script = put(site, "page.js", bundle("main.js"))["url"]
    style = put(site, "page.css", bundle("style.css"))["url"]
    manifest = {
        "course": " · ".join(filter(None, [course().title, course().byline])),
        "week": week or 0,
        "first": labs()[week] if week else describe_labs(week)[1]["folder"],
        "labs": describe_labs(week),
        "packs": {"sources": put(site, "sources.bin", zipped(sources_of(kit, week))),
                  "parts": put(site, "parts.bin", zipped(parts_of(made))),
                  "compiler": put(site, "compiler.bin", packed_compiler())},
        "others": [script, style, *(name for name in contents_of(site, ["handouts/**/*"])
                                    if not name.endswith(".gif"))],
    }
    write_text(site / "index.html", Template(read_text(NODE / "page/index.html")).substitute(
        title=html.escape(course().title), script=script, style=style,
        manifest=json.dumps(manifest).replace("<", "\\u003c")))
    refuse_leaks(leaks_in(site, unsolved(first_unsolved(week))))


def main(arguments: list[str]) -> None:
    week = taught_lab(arguments[0]) if arguments else None
    with temporary_folder() as kit, written_beside(SITE) as site:
        write_kit(week, kit)
        print("  build the kit for the browser", flush=True)
        write_site(site, kit, week)
    print(f"The workbench is in {SITE}/. Publish that folder, or look at it with `make serve`.")


if __name__ == "__main__":
    run_tool(main)
