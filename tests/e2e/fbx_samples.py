"""The public FBX samples, and what ufbx makes of them."""

import csv

import kit


def samples():
    """Each file, with {time: {name: value}}. With no samples here there is one missing path."""
    tables = sorted((kit.SAMPLES / "expected/fbx").glob("*.csv"))
    if not tables:
        yield kit.SAMPLES / "samples/fbx", {}
    for table in tables:
        times = {}
        for row in csv.DictReader(table.read_text().splitlines()):
            times.setdefault(row["time"], {})[row["name"]] = float(row["value"])
        yield kit.SAMPLES / "samples/fbx" / f"{table.stem}.fbx", times


def assert_agrees(test, times, dump_at):
    """Within 0.4% of the largest value. dump_at(time) gives {name: value}."""
    largest = max(abs(value) for values in times.values() for value in values.values())
    for time, expected in times.items():
        got = dump_at(time)
        for name, value in expected.items():
            test.assertAlmostEqual(got[name], value, delta=0.004 * largest, msg=f"{name} at {time}")
