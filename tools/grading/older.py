"""Bringing a file that was written on an older release's starter up to date, so that it is marked
as it was then. A file from today's kit comes back unchanged."""

import re
from pathlib import Path

# In 1.0.0, wind.c also held these given functions, which are now in support/meta.
MOVED_FROM_WIND = (b"wind_downwind", b"wind_switch_tick", b"count_states", b"wind_switch_check",
                   b"wind_direction_tick")


def without_function(source: bytes, name: bytes) -> bytes:
    """Its lines are left empty, so that the compiler's line numbers stay the student's."""
    start = re.search(rb"^\w[\w ]* " + name + rb"\([^;{]*\{", source, re.MULTILINE)
    if not start:
        return source
    depth = 1
    for brace in re.compile(rb"[{}]").finditer(source, start.end()):
        depth += 1 if brace[0] == b"{" else -1
        if depth == 0:
            lines = source.count(b"\n", start.start(), brace.end())
            return source[:start.start()] + b"\n" * lines + source[brace.end():]
    return source


def upgraded_wind(source: bytes) -> bytes:
    if b'"scene/wind.h"' not in source:
        return source
    for name in MOVED_FROM_WIND:
        source = without_function(source, name)
    source = source.replace(b'"scene/wind.h"', b'"scene/wind_state.h"')
    return source.replace(b'"scene/dof.h"', b'"math/vectors.h"')


def upgraded(file: Path, source: bytes) -> bytes:
    if file.as_posix() == "common/scene/wind.c":
        source = upgraded_wind(source)
    # 1.1.0 had another name for this.
    source = re.sub(rb"\bupload_attribute\b", b"render_attribute", source)
    # It also had this second name for cglm's function.
    if not re.search(rb"vec3s\s+matrix_times\s*\(", source):
        source = re.sub(rb"\bmatrix_times\b", b"glms_mat4_mulv3", source)
    return source
