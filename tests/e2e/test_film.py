"""The example film, keyed and missing cameras, a film's data, and recording an MP4."""

import csv
import io
import json
import math
import shlex
import shutil
import subprocess
import unittest

import kit

PROJECT = kit.BUILD / "project"
SETTINGS = {words[0]: words[1:] for words in
            map(shlex.split, (kit.BUILD / "obj/settings").read_text().splitlines())}

SCENES = r"""
#include "app/app.h"
#include "inbetween.h"
static float value;
static const CameraKey KEYS[] = {
    {1, {{{0, 0, 0}}, 2}, EASING_IN_QUAD}, {3, {{{4, 0, 0}}, 2}}, {3, {{{-1, 0, 0}}, 2}}};
static void update(double t) { value = film_value("my keys/été (1).csv", "x", t); }
static void report(Report *to) { report_value(to, NULL, "x", value); }
static Camera camera_at(double t) { return film_camera(KEYS, 3, t); }
static void ball(const Frame *frame, vec3s at)
{
    draw_begin(&frame->view);
    draw_ground((Ground){.radius = 500});
    draw_sphere(at, 0.5f, (Colour){1, 0, 0, 1});
}
static void still(const Frame *frame) { ball(frame, v3(0, 0, 0)); }
static void far_off(const Frame *frame) { ball(frame, v3(100 + frame->time_s, 30, 0)); }
static void props(const Frame *frame)
{
    draw_begin(&frame->view);
    Material card = {.texture = film_picture("a b/Red 100%.png"), .unlit = true};
    draw_mesh_with(draw_stock(STOCK_SQUARE), glms_translate_make(v3(-1, 0, 0)), &card);
    film_draw_model("a b/pip #2.glb", NULL, frame->time_s, glms_translate_make(v3(1, 0, 0)));
}
static void borrowed(const Frame *frame)
{
    draw_begin(&frame->view);
    film_draw_model("pip.glb", "hop.bvh", frame->time_s, glms_mat4_identity());
}
static void hips(double t) { value = film_figure("hop.bvh", t).joints[FIGURE_HIPS].position.y; }
int main(int argc, char **argv)
{
    film_find_data(argv[0]);
    app_start(&(Lab){"x", "x", (const Scene *const[]){
        &(Scene){"keyed", "Caf\351", .camera_at = camera_at, .draw = still},
        &(Scene){"framed", "", .draw = far_off},
        &(Scene){"table", "", .update = update, .report = report, .draw = still},
        &(Scene){"borrowed", "", .camera = {.radius = 2}, .update = hips, .report = report,
                 .draw = borrowed},
        &(Scene){"props", "", .camera = {.radius = 2}, .draw = props}, NULL}}, argc, argv);
}
"""


def run(*command, status=0, **more):
    done = subprocess.run(list(map(str, command)), capture_output=True, cwd=kit.scratch(),
                          env=kit.environment(**more), timeout=kit.PATIENCE_S)
    assert done.returncode == status, done.stderr
    return done


def column(dump, name):
    return [float(row["value"]) for row in csv.DictReader(io.StringIO(dump.stdout.decode()))
            if row["name"] == name]


def build(folder, *sources):
    subprocess.run([*SETTINGS["COMPILE"], "-w", *sources, kit.BUILD / "libinbetween.a",
                    *SETTINGS["GL_LIBS"], *SETTINGS["IO_LIBS"], "-o", folder / "film"],
                   cwd=kit.ROOT, check=True)
    return folder / "film"


def picture(program, *options):
    path = kit.scratch() / "picture.png"
    run(program, "--no-overlay", "--size", "200x100", "--screenshot", path, *options)
    return kit.read_png(path)


def is_red(r, g, b):
    return r > 60 + max(g, b)


class Example(unittest.TestCase):
    def test_a_toe_that_is_down_stays_where_it_is(self):
        dump = run(PROJECT, "--dump", "--until", 10, "--fps", 240)
        plants = [[]]
        for y, z in zip(column(dump, "toe.y"), column(dump, "toe.z")):
            plants[-1].append(z) if y < 1e-5 else plants.append([])
        plants = [each for each in plants if len(each) > 24]
        self.assertEqual(len(plants), 4)  # Before, between and after two strides; and a landing.
        self.assertLess(max(max(each) - min(each) for each in plants), 0.001)
        self.assertAlmostEqual(plants[-1][-1], plants[-2][0], places=3)

    def test_f_steps_a_frame_and_not_a_step_of_the_scarf(self):
        self.assertIn(b"\n0.1,toe.z,", run(PROJECT, "--keys", "fff", "--dump").stdout)

    def test_it_is_the_same_film_with_every_exercise_unwritten(self):
        table = run("sh", kit.ROOT / "tools/about.sh", *kit.ROOT.glob("tests/checks/*/about.txt"))
        rows = [row.split("\t") for row in table.stdout.decode().splitlines()]
        flags = {"-DSTARTER_" + id_.replace(".", "_") for id_, _, _ in rows}
        files = {file for _, key, file in rows if key == "file" and not file.startswith("lab")}
        folder = kit.scratch()
        shutil.copytree(kit.ROOT / "project/data", folder / "data")
        starter = build(folder, *kit.ROOT.glob("project/*.c"), "-O0", *flags, *files)
        for time in (1.1, 4.9, 7.6):
            self.assertEqual(picture(starter, "--time", time), picture(PROJECT, "--time", time))


class Scenes(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = kit.scratch() / "my film"
        for name in ("my keys", "a b"):
            (cls.folder / "data" / name).mkdir(parents=True)
        cls.program = build(cls.folder, kit.write("main.c", SCENES))

    def ball_x(self, *options):
        """How far right of the middle the ball is, in pixels; and its number of pixels."""
        red = picture(self.program, *options).find(is_red)
        return sum(x + 0.5 for x, _ in red) / len(red) - 100, len(red)

    def test_the_camera_holds_eases_and_cuts(self):
        # A radius of 2 m just fits a view of 35 degrees. At 2 s, in_quad has gone 1/4 of 4 m.
        pixels_per_m = 50 * math.cos(math.radians(17.5)) / 2
        for time, camera_x in ((0, 0), (2, 1), (2.5, 2.25), (3, -1), (9, -1)):
            self.assertAlmostEqual(self.ball_x("--time", time)[0], -camera_x * pixels_per_m,
                                   delta=1.5)

    def test_a_scene_with_no_camera_shows_all_of_its_motion_and_not_all_of_its_ground(self):
        (first, size), (last, _) = (self.ball_x("--scene", "framed", "--time", time)
                                    for time in (0, 10))
        self.assertGreater(size, 30)
        self.assertTrue(-50 < first < -25 and 25 < last < 50, (first, last))

    def test_a_title_that_is_not_utf_8_is_still_described(self):
        described = subprocess.run([self.program, "--describe"], capture_output=True).stdout
        self.assertEqual(json.loads(described)["scenes"][0]["title"], "Caf?")

    def test_a_table_gives_what_lab_1_gives(self):
        path = self.folder / "data/my keys/été (1).csv"
        path.write_text("# loop: swing\ntime,x,ease\n1,2,out_back\n2,5,step\n3,1,catmull_rom\n"
                        "4,-3,catmull_rom\n5,0,\n6,4,\n")
        options = ("--until", 14, "--fps", 7)
        ours = column(run(self.program, "--scene", "table", "--dump", *options), "x")
        theirs = [values["x"] for values in kit.series(1, path, *options).values()]
        self.assertEqual(len(ours), 99)
        for a, b in zip(ours, theirs, strict=True):
            self.assertAlmostEqual(a, b, places=4)

    def test_a_model_and_the_figure_play_another_files_motion(self):
        shutil.copy(kit.ROOT / "support/io/data/pip.glb", self.folder / "data/pip.glb")
        shutil.copy(kit.ROOT / "tests/data/pip_hop.bvh", self.folder / "data/hop.bvh")
        heights = column(run(self.program, "--scene", "borrowed", "--until", 1, "--dump"), "x")
        own = [row["hips.z"] for row in
               kit.series(6, kit.ROOT / "tests/data/pip_hop.bvh", "--until", 1).values()]
        self.assertGreater(max(own) - min(own), 0.1)
        self.assertGreater(max(heights) - min(heights), 1.5 * (max(own) - min(own)))  # Longer legs.
        self.assertNotEqual(*(picture(self.program, "--scene", "borrowed", "--time", t)
                              for t in (0.1, 0.6)))

    def test_a_picture_and_a_model_show_and_a_missing_one_is_named(self):
        said = run(self.program, "--scene", "props", "--screenshot", "x.png", status=1).stderr
        self.assertIn(b"data/a b/Red 100%.png: No such file", said)
        self.assertIn(b"data/a b/pip #2.glb: No such file", said)
        run("ffmpeg", "-f", "lavfi", "-i", "color=red:4x4", "-frames", 1, "-update", 1,
            self.folder / "data/a b/Red 100%.png")
        shutil.copy(kit.ROOT / "support/io/data/pip.glb", self.folder / "data/a b/pip #2.glb")
        first, later = (picture(self.program, "--scene", "props", "--time", t) for t in (0, 0.4))
        self.assertTrue(is_red(*first.pixel(76, 50)))
        self.assertGreater(len(first.find(lambda *rgb: max(rgb) > 100, box=(100, 0, 200, 60))), 50)
        self.assertNotEqual(first, later)


def run_with_room_for(kilobytes, *command):
    """As on a disk that fills: no file can grow beyond that size."""
    return run("bash", "-c", f"trap '' XFSZ; ulimit -f {kilobytes}; exec \"$@\"", "bash", *command,
               status=1, MESA_SHADER_CACHE_DISABLE="true")


class FullDisk(unittest.TestCase):
    def test_the_old_mp4_stands_wherever_the_new_one_is_cut_off(self):
        path = kit.scratch() / "film.mp4"
        command = (PROJECT, "--size", "160x90", "--until", 2, "--fps", 10, "--record", path)
        run(*command)
        good = path.read_bytes()
        for kilobytes in (1, len(good) // 2048, (len(good) - 1) // 1024):
            self.assertIn(b"Is the disk full?", run_with_room_for(kilobytes, *command).stderr)
            self.assertEqual([each.read_bytes() for each in path.parent.iterdir()], [good])

    def test_an_older_recording_keeps_all_of_its_frames(self):
        folder = kit.scratch()
        options = ("--until", 1, "--fps", 2, "--record", f"{folder}/")
        run(PROJECT, "--size", "32x18", *options)
        (folder / "frame00002.png").write_text("my notes")
        before = {path: path.read_bytes() for path in folder.iterdir()}
        run(PROJECT, "--size", "64x36", *options, status=1)
        run_with_room_for(1, PROJECT, "--size", "320x180", *options)
        self.assertEqual({path: path.read_bytes() for path in folder.iterdir()}, before)


class Mp4(unittest.TestCase):
    def test_an_odd_size_is_playable_and_decodes_to_the_picture(self):
        path = kit.scratch() / "a: 100%d 'x'.MP4"
        kit.run(1, "--size", "161x101", "--no-overlay", "--fps", 0.5, "--record", path)
        (stream,) = json.loads(run("ffprobe", "-show_streams", "-of", "json",
                                   f"file:{path}").stdout)["streams"]
        self.assertEqual([stream[key] for key in ("codec_name", "pix_fmt", "width", "height")],
                         ["h264", "yuv420p", 162, 102])
        length_s = json.loads(kit.run(1, "--describe").stdout)["scenes"][0]["length_s"]
        self.assertEqual(float(stream["duration"]), length_s + 2)  # It is not sped up.

        run(PROJECT, "--size", "161x101", "--no-overlay", "--until", 0, "--record", path)
        decoded = kit.Picture(162, 102, run("ffmpeg", "-i", f"file:{path}", "-f", "rawvideo",
                                            "-pix_fmt", "rgb24", "-").stdout)
        drawn = picture(PROJECT, "--size", "161x101")
        errors = [abs(a - b) for y in range(102) for x in range(162)
                  for a, b in zip(decoded.pixel(x, y), drawn.pixel(min(x, 160), min(y, 100)))]
        self.assertLess(sum(errors) / len(errors), 5)

    def test_without_ffmpeg_it_says_what_to_install_and_keeps_the_old_film(self):
        path = kit.write("old.mp4", b"\0\0\0 ftypisom")
        said = run(PROJECT, "--record", path, status=1, PATH="/absent").stderr
        self.assertIn(b"needs the program ffmpeg", said)
        self.assertEqual([each.read_bytes() for each in path.parent.iterdir()],
                         [b"\0\0\0 ftypisom"])

    def test_a_file_of_another_kind_is_left_alone(self):
        path = kit.write("notes.mp4", "my notes")
        self.assertIn("not an MP4", kit.run(1, "--record", path, status=1).stderr)
        self.assertEqual(path.read_text(), "my notes")
