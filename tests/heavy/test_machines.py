"""What can stand in here for other people's machines: their compilers, drivers and desktops."""

import itertools
import os
import re
import shutil
import subprocess
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

import kit
from building import all_scenes, make, run
from test_same_bits import assert_same_bits

SMALL = "320x200"
SCENES_THAT_TIME_THEMSELVES = {(4, "limits")}


def scenes_that_differ(driver, tolerance):
    """Those in which that driver draws more than this share of the picture clearly otherwise."""
    def difference(lab, scene):
        pictures = []
        for env in {}, driver:
            path = kit.scratch() / "a.png"
            kit.run(lab, "--scene", scene, "--time", 0.5, "--no-overlay", "--size", SMALL,
                    "--screenshot", path, env=env)
            pictures.append(kit.read_png(path).rgb)
        return sum(abs(a - b) > 60 for a, b in zip(*pictures)) / len(pictures[0])

    scenes = [each for each in all_scenes() if each not in SCENES_THAT_TIME_THEMSELVES]
    with ThreadPoolExecutor(2) as pool:
        shares = pool.map(difference, *zip(*scenes))
    return {scene: share for scene, share in zip(scenes, shares) if share > tolerance}


def shaders():
    """Each as (stage, text), with every mix of the switches that it asks about."""
    for path in kit.ROOT.glob("[clps]*/**/data/*.glsl"):
        text = path.read_text()
        numbers = sorted(set(re.findall(r"^#(?:el)?if (\w+)$", text, re.M)))
        flags = sorted(set(re.findall(r"(?:ifdef |defined\()(?!VERTEX|FRAGMENT)(\w+)", text)))
        choices = [*([f"#define {name} 0\n", f"#define {name} 1\n"] for name in numbers),
                   *(["", f"#define {name}\n"] for name in flags)]
        for mix in itertools.product(*choices):
            yield "vert", "".join(["#define VERTEX\n", *mix, text])
            yield "frag", "".join(["#define FRAGMENT\n", *mix, text])
    for path in kit.ROOT.glob("lab*/plain.c"):
        for stage, strings in re.findall(r'(VERT|FRAG)\w+_SHADER\S* =((?:\s*(?:".*"|//.*))+);',
                                         path.read_text()):
            yield stage.lower(), "".join(re.findall(r'"(.*)"', strings)).replace("\\n", "\n")


class Drivers(unittest.TestCase):
    def test_the_reference_compiler_takes_every_shader_in_both_dialects(self):
        versions = re.findall(r'GLSL_VERSION "(.*)"', (kit.ROOT / "common/gl/shader.c").read_text())
        folder, names = kit.scratch(), []
        for version, (stage, text) in itertools.product(versions, shaders()):
            names.append(f"{len(names)}.{stage}")
            (folder / names[-1]).write_text(version.replace("\\n", "\n") + text)
        self.assertEqual(len(versions), 2)
        self.assertGreater(len(names), 500)
        self.assertNotIn("WARNING", run("glslangValidator", *names, cwd=folder))

    def test_softpipe_draws_every_scene(self):
        softpipe = {"GALLIUM_DRIVER": "softpipe", "LIBGL_ALWAYS_SOFTWARE": "1"}
        self.assertIn("softpipe", kit.run(1, "--gl-info", env=softpipe).stdout)
        self.assertEqual(scenes_that_differ(softpipe, 0.02), {})  # Its edges are not smoothed.


@unittest.skipUnless(shutil.which("micromamba"), "there is no micromamba to fetch them with")
class Newest(unittest.TestCase):
    """conda-forge's gcc, Mesa and ffmpeg."""

    @classmethod
    def setUpClass(cls):
        cls.prefix = kit.scratch() / "newest"
        run("micromamba", "create", "-qy", "-p", cls.prefix, "-c", "conda-forge", "gcc", "mesalib")

    def test_gcc_has_no_warnings_and_gives_the_same_bits(self):
        build, here = kit.scratch(), run("gcc", "-print-multiarch").strip()
        make(f"BUILD={build}", "ASSIMP=0", f"CC={self.prefix}/bin/gcc --sysroot=/ "
             f"-B/usr/lib/{here} -idirafter /usr/include/{here}", "LDFLAGS=-B/usr/bin")
        assert_same_bits(self, build / "lab07_physics")

    def test_ffmpeg_tags_the_colours(self):
        prefix = kit.scratch() / "ffmpeg"
        run("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", "ffmpeg")
        film = prefix / "a.mp4"
        kit.run(1, "--size", SMALL, "--until", 0.1, "--record", film, env={"PATH": f"{prefix}/bin"})
        said = run("ffprobe", "-show_streams", film)
        for tag in "space", "primaries", "transfer":
            self.assertIn(f"color_{tag}=bt709", said)

    def test_mesa_draws_every_scene(self):
        # Two versions of Mesa must not share a shader cache: each resizes the other's index.
        mesa = {"LD_LIBRARY_PATH": str(self.prefix / "lib"),
                "MESA_SHADER_CACHE_DIR": str(kit.scratch()),
                "__EGL_VENDOR_LIBRARY_DIRS": str(self.prefix / "share/glvnd/egl_vendor.d")}
        said = kit.run(1, "--gl-info", env=mesa).stdout
        self.assertGreaterEqual(int(re.search(r"Mesa (\d+)", said)[1]), 26)
        self.assertEqual(scenes_that_differ(mesa, 0.002), {})


class Arm(unittest.TestCase):
    def test_a_replay_has_the_same_bits(self):
        # A dump calls neither GL nor jansson, so their libraries can be done without.
        build = kit.scratch()
        make(build / "lab07_physics", f"BUILD={build}", "CC=aarch64-linux-gnu-gcc", "GL_LIBS=",
             "LIBRARY_CFLAGS=-idirafter /usr/include -idirafter /usr/include/stb",
             "IO_LIBS=-static -lm -Wl,--unresolved-symbols=ignore-all")
        assert_same_bits(self, "qemu-aarch64", build / "lab07_physics")


# Has make see the times of files as Apple's make does.
WHOLE_SECONDS = """
#include <fcntl.h>
#include <sys/stat.h>
int stat(const char *path, struct stat *status)
{
    int result = fstatat(AT_FDCWD, path, status, 0);
    status->st_mtim.tv_nsec = 0;
    return result;
}"""


class Apple(unittest.TestCase):
    def test_its_make_sees_a_change_of_starter_within_the_second(self):
        build = kit.scratch()
        run("gcc", "-shared", "-fPIC", kit.write("a.c", WHOLE_SECONDS), "-o", build / "a.so")
        built = build / "obj/common/math/rotation.o"
        old_make = [built, f"BUILD={build}", "MAKE_VERSION=3.81"]
        env = {**os.environ, "LD_PRELOAD": str(build / "a.so")}
        make(*old_make, env=env)
        solved = built.read_bytes()
        time.sleep(1 - time.time() % 1)
        built.touch()
        make(*old_make, "STARTER=3.2", env=env)
        self.assertNotEqual(built.read_bytes(), solved)


class Desktop(unittest.TestCase):
    def test_full_screen_under_a_window_manager(self):
        env = kit.environment(DISPLAY=kit.x_server()[0], HOME=str(kit.scratch()))
        manager = subprocess.Popen(["openbox", "--sm-disable", "--startup", "echo ready"], env=env,
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(lambda: (manager.terminate(), manager.communicate()))
        manager.stdout.readline()

        class Managed(kit.Window):
            def find_window(self):
                return self.xdotool("search", "--onlyvisible", "--name", "Inbetween",
                                    check=False).strip()

            def await_size(self, size):
                kit.eventually(lambda: size in self.xdotool("getwindowgeometry", self.id), size)

        full = kit.screenshot(1, size="1280x800")
        with Managed(1, "--full-screen") as window:
            for leave in "Escape", "W":
                window.await_size("1280x800")
                # The picture is of the screen's corner, so a frame or title bar would shift it.
                window.wait_for(lambda picture: sum(abs(a - b) > 60 for a, b in zip(
                    picture.rgb[::7], full.rgb[::7])) < len(full.rgb[::7]) / 200)
                window.keys(leave)
                window.await_size("960x600")
                window.keys("W")
