"""What the end-to-end tests share: running the labs, reading pictures, driving a real window.

    values = kit.dump(1, "--time", 30)               # {"x": 5.0}
    picture = kit.screenshot(1, "--no-overlay")      # picture.pixel(x, y) is (r, g, b)
    with kit.Window(1) as window:
        window.keys("f", "f")
        window.wait_for(lambda picture: ...)
"""

import atexit
import csv
import functools
import io
import itertools
import os
import shutil
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("BUILD", "build")
SAMPLES = Path(os.environ.get("SAMPLES", ROOT.parent / "shared")).resolve()

# Long enough for a slow, busy machine. It only ends a test that would otherwise hang.
PATIENCE_S = 120

NO_SAMPLES = "the sample files are not here; set SAMPLES"
needs_samples = unittest.skipUnless(SAMPLES.is_dir(), NO_SAMPLES)


def skip_without_sample(test, path):
    """For a subtest of a file that may be one of the samples."""
    if path.is_relative_to(SAMPLES) and not SAMPLES.is_dir():
        test.skipTest(NO_SAMPLES)


def labs():
    """The numbers of all the labs."""
    return sorted(int(main.parent.name[3:5]) for main in ROOT.glob("lab[0-9][0-9]_*/main.c"))


def program(lab):
    return BUILD / next(ROOT.glob(f"lab{lab:02}_*")).name


def built_with(library):
    """Whether the build has an optional library: "assimp" or "cgif"."""
    return f"-DHAVE_{library.upper()}" in (BUILD / "obj/command").read_text()


def scratch():
    """A new folder, which is removed at exit."""
    folder = tempfile.mkdtemp(prefix="inbetween-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def write(name, content):
    """A new file with this text or these bytes."""
    path = scratch() / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def environment(**more):
    """No display, and no more OpenGL than the 3.3 that the labs ask for. The tests' pictures
    are small, so Mesa would spend longer on optimising its shaders than that saves."""
    kept = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return {**kept, "MESA_GL_VERSION_OVERRIDE": "3.3", "GALLIVM_PERF": "nopt", **more}


def run(lab, *arguments, status=0, cwd=None, env=None):
    """Runs a lab with no display, and checks its exit status unless that is None."""
    command = [str(program(lab)), *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", cwd=cwd,
                            env=environment(**env or {}), timeout=PATIENCE_S)
    if status is not None and result.returncode != status:
        raise AssertionError(f"{command} gave {result.returncode}, not {status}:\n{result.stderr}")
    return result


def scenes(lab):
    return run(lab, "--list-scenes").stdout.split()


def series(lab, *arguments):
    """A dump, as {time: {name: value}}."""
    times = {}
    for row in csv.DictReader(io.StringIO(run(lab, *arguments, "--dump").stdout)):
        times.setdefault(float(row["time"]), {})[row["name"]] = float(row["value"])
    return times


def dump(lab, *arguments):
    """The dump of one moment, as {name: value}."""
    (values,) = series(lab, *arguments).values()
    return values


class Picture:
    """Red, green and blue bytes, from the top left corner."""

    def __init__(self, width, height, rgb):
        self.width, self.height, self.rgb = width, height, bytes(rgb)

    def __eq__(self, other):
        return (self.width, self.rgb) == (other.width, other.rgb)

    def pixel(self, x, y):
        at = 3 * (int(y) * self.width + int(x))
        return tuple(self.rgb[at:at + 3])

    def find(self, wanted, box=None, every=1):
        """Each (x, y) in the box (left, top, right, bottom) where wanted(r, g, b) holds."""
        left, top, right, bottom = box or (0, 0, self.width, self.height)
        assert bottom - every < self.height, "the box is outside the picture"
        columns, holds = range(left, right, every), functools.cache(wanted)
        found = []
        for y in range(top, bottom, every):
            row = self.rgb[3 * (y * self.width + left):3 * (y * self.width + right)]
            channels = (row[channel::3 * every] for channel in range(3))
            found += [(x, y) for x in itertools.compress(columns, map(holds, *channels))]
        return found


def read_png(path):
    """Reads an 8-bit RGB PNG, as the labs write them."""
    data = Path(path).read_bytes()
    width, height, depth, colour_type = struct.unpack(">IIBB", data[16:26])
    assert data[:4] == b"\x89PNG" and (depth, colour_type) == (8, 2)
    ppm = subprocess.run(["pngtopnm"], input=data, capture_output=True, check=True).stdout
    return Picture(width, height, ppm[-3 * width * height:])


def screenshot(lab, *arguments, size="640x480"):
    path = scratch() / "picture.png"
    run(lab, *arguments, "--size", size, "--screenshot", path)
    return read_png(path)


@functools.cache
def x_server():
    """Starts Xvfb, once. Returns its display, and the file that holds its screen."""
    folder = scratch()
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-fbdir",
                               folder, "-nolisten", "tcp", "-noreset"],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    atexit.register(lambda: (server.terminate(), server.communicate()))
    return ":" + server.stdout.readline().strip(), folder / "Xvfb_screen0"


def eventually(probe, what="the condition"):
    """Asks until the answer is true, and returns it."""
    deadline = time.monotonic() + PATIENCE_S / 4
    while not (answer := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.03)
    return answer


class Window:
    """A lab, or any GLUT program given as a path, in a real window. At 960x600 points are pixels.

    To learn what keys and clicks did, start it with --save-replay F, quit(), and dump --replay F.
    """

    def __init__(self, lab, *arguments, cwd=None, env=None):
        display, self.screen = x_server()
        self.env = environment(DISPLAY=display, **env or {})
        self.log = scratch() / "stderr"
        command = [program(lab) if isinstance(lab, int) else lab, *arguments]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(list(map(str, command)), env=self.env, stderr=log,
                                            cwd=cwd or self.log.parent)

    def __enter__(self):
        self.id = eventually(self.find_window, "the window")
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id,
                     "mousemove", 1279, 799)
        self.wait_for(lambda picture: any(picture.rgb))
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def find_window(self):
        assert self.process.poll() is None, self.stderr()
        return self.xdotool("search", "--onlyvisible", "--name", ".", check=False).strip()

    def xdotool(self, *arguments, check=True):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=check,
                              capture_output=True, text=True, timeout=PATIENCE_S).stdout

    def stderr(self):
        return self.log.read_text()

    def keys(self, *names):
        """Presses keys by their X names: "f", "space", "Tab", "comma"."""
        self.xdotool("key", *names)

    def move(self, x, y):
        self.xdotool("mousemove", round(x), round(y))

    def click(self, x, y, button=1):
        self.xdotool("mousemove", round(x), round(y), "click", button)

    def drag(self, start, end, button=1):
        self.xdotool("mousemove", *map(round, start), "mousedown", button,
                     "mousemove", *map(round, end), "mouseup", button)

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.id, width, height)

    def picture(self):
        """What the X screen shows where the window is."""
        shape = dict(line.split("=") for line in
                     self.xdotool("getwindowgeometry", "--shell", self.id).split())
        width, height = int(shape["WIDTH"]), int(shape["HEIGHT"])
        data = self.screen.read_bytes()
        header = struct.unpack(">25I", data[:100])  # Of the XWD format.
        start, stride = header[0] + 12 * header[19], header[12]
        rows = range(start, start + height * stride, stride)
        bgrx = b"".join(data[row:row + 4 * width] for row in rows)
        rgb = bytearray(3 * width * height)
        rgb[0::3], rgb[1::3], rgb[2::3] = bgrx[2::4], bgrx[1::4], bgrx[0::4]
        return Picture(width, height, rgb)

    def wait_for(self, wanted):
        """The first picture of which wanted(picture) holds."""
        def probe():
            picture = self.picture()
            return picture if wanted(picture) else None
        return eventually(probe, "the picture")

    def quit(self):
        """Presses q, and returns the exit status."""
        self.keys("q")
        return self.process.wait(PATIENCE_S)
