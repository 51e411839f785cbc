"""A film's picture and sound: shadows, the sky, motion blur, cues, and the MP4's tags."""

import array
import json
import math
import struct
import unittest
import wave

import kit
from test_film import build, picture, run

SCENES = r"""
#include "app/app.h"
#include "inbetween.h"
static const Colour GRASS = {0.2f, 0.7f, 0.2f, 1}, WHITE = {1, 1, 1, 1};
static float alpha;
static const Param PARAMS[] = {{.name = "alpha", .value = &alpha, .max = 1, .initial = 1}, {0}};
static Sky keyed(double t) { return film_sky("sky.csv", t); }
static Sky misspelt(double t) { return film_sky("typo.csv", t); }
static Sky from_x(double t) { return (Sky){.sun_yaw_deg = 90, .sun_height_deg = 45 - t}; }

// From straight above and with no perspective, 10 pixels to the metre.
static void from_above(const Frame *frame)
{
    View view = view_look_at(v3(0, 14, 0), v3(0, 0, 0), v3(0, 0, -1), 40, 1, 99, frame->stage);
    view.projection = glms_ortho(-10, 10, -5, 5, 1, 99);
    draw_begin(&view);
}
static void slab(vec3s top, vec3s size, Colour colour)
{
    top.y -= size.y / 2;
    draw_box(glms_translate_make(top), size, colour);
}
static void yard(const Frame *frame)
{
    from_above(frame);
    draw_land(GRASS);
    slab(v3(-1, 1, 2), v3(12, 1, 2), (Colour){0.9f, 0.2f, 0.2f, 1});
    slab(v3(6, 4, 0), v3(2, 0.01f, 8), (Colour){1, 1, 1, alpha});
    canvas_box((Rect){0, 0, 100, 100}, 0, (Colour){0, 0, 0, 0.5f});
}
static void old_yard(const Frame *frame)
{
    from_above(frame);
    draw_ground((Ground){0});
    slab(v3(0, 0, 0), v3(30, 1, 30), GRASS);
    draw_ground_shadows_begin();
    slab(v3(0, 2, 0), v3(4, 1, 4), WHITE);
    draw_shadows_end();
}
static void plain(const Frame *frame)
{
    draw_begin(&frame->view);
    draw_land(GRASS);
}

// White up to x metres from the middle, at 10 pixels to the metre.
static void edge_at(const Frame *frame, float x)
{
    screen_clear(frame->stage, (Colour){0, 0, 0, 1});
    draw_begin(&frame->view);
    mat4s place = glms_scale_uni(glms_translate_make(v3(x - 50, 0, 0)), 100);
    draw_mesh_with(draw_stock(STOCK_SQUARE), place, &(Material){.unlit = true});
}
static void moving(const Frame *frame) { edge_at(frame, 240 * (frame->time_s - 1)); }
static void standing(const Frame *frame) { edge_at(frame, 0); }
static float x;
static void start(void) { x = -240; }
static void step(float dt_s) { x += 240 * dt_s; }
static void simulated(const Frame *frame) { edge_at(frame, x); }
static Camera cutting(double t)
{
    return (Camera){.target.x = t < 1 ? 0 : t < 2.01 ? 4 : -4, .radius = 5, .flat = true};
}

#define FLAT .camera = {.radius = 5, .flat = true}
#define HEARD(name, ...) &(Scene){name, "", FLAT, .timing = {2, true}, .draw = standing, \
                                  .sounds = (const Cue[]){__VA_ARGS__, {0}}}
#define BEEP "-a: $(b) 100%d 'é'.wav"
int main(int argc, char **argv)
{
    film_find_data(argv[0]);
    app_start(&(Lab){"x", "x", (const Scene *const[]){
        &(Scene){"yard", "", .params = PARAMS, .camera.radius = 4, .sky_at = from_x, .draw = yard},
        &(Scene){"far", "", .params = PARAMS, .camera.radius = 0.9f, .sky_at = from_x,
                 .draw = yard},
        &(Scene){"old", "", FLAT, .draw = old_yard},
        &(Scene){"sky", "", .camera = {{{0, 1, 0}}, 1}, .sky_at = keyed, .draw = plain},
        &(Scene){"typo", "", .camera.radius = 1, .sky_at = misspelt, .draw = plain},
        &(Scene){"moving", "", FLAT, .draw = moving},
        &(Scene){"simulated", "", FLAT, .start = start, .draw = simulated,
                 .simulation = &(Simulation){&x, sizeof x, .step = step}},
        &(Scene){"cut", "", .camera_at = cutting, .draw = standing},
        HEARD("cues", {BEEP, 0.25}, {BEEP, 1.5, 0.5f}, {"late.wav", -3}),
        HEARD("loud", {BEEP, 0.25, 4}, {BEEP, 1.5}),
        HEARD("bad", {"absent.wav"}, {"list.wav"}, {BEEP, 1}), NULL}}, argc, argv);
}
"""
BEEP = "-a: $(b) 100%d 'é'.wav"
SKY = "time,sun_yaw,sun_height,horizon.r,horizon.g,horizon.b\n0,180,10,1,0,0\n2,160,,0,0,1\n"


def write_beep(path, rate, channels, after_s):
    """A tenth of a second of 1 kHz at amplitude 0.6."""
    tone = [round(0.6 * 32767 * math.sin(2000 * math.pi * i / rate)) for i in range(rate // 10)]
    samples = [each for each in [0] * round(after_s * rate) + tone for _ in range(channels)]
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def setUpModule():
    global PROGRAM
    data = kit.scratch() / "data"
    data.mkdir()
    (data / "sky.csv").write_text(SKY)
    (data / "typo.csv").write_text("time,sun_hieght\n0,5\n")
    (data / "list.wav").write_text("ffconcat version 1.0\nfile late.wav\n")
    write_beep(data / BEEP, 44100, 1, 0)
    write_beep(data / "late.wav", 8000, 2, 3.9)
    PROGRAM = build(data.parent, kit.write("main.c", SCENES))


def shot(scene, *options):
    return picture(PROGRAM, "--scene", scene, *options)


def light(image, y, channel=1):
    """Along a row, from 0 to 1."""
    return [(image.pixel(x, y)[channel] / 255) ** 2 for x in range(image.width)]


class Shadows(unittest.TestCase):
    """A roof from x = 5 to 7 is 4 m above the grass, and 3 m above a red wall at z = 2."""

    def shadow(self, image, y, channel):
        """Where it begins and ends along a row, in metres."""
        row = light(image, y, channel)[45:145]
        dark = [x for x, value in enumerate(row) if value < (max(row) + min(row)) / 2]
        self.assertEqual(len(dark), dark[-1] - dark[0] + 1)
        return (dark[0] - 55) / 10, (dark[-1] + 1 - 55) / 10

    def test_it_falls_where_the_sun_throws_it_on_the_ground_and_on_things(self):
        for scene, height_deg in ("yard", 45), ("yard", 30), ("far", 45):
            image = shot(scene, "--time", 45 - height_deg)
            for y, channel, drop in (30, 1, 4), (70, 0, 3):
                run_m = drop / math.tan(math.radians(height_deg))
                for found, edge in zip(self.shadow(image, y, channel), (5, 7)):
                    self.assertAlmostEqual(found, edge - run_m, delta=0.16)  # A pixel and the bias.

    def test_it_is_darker_grass_and_its_edge_is_soft(self):
        image = shot("yard", "--size", "1600x800")
        red, green, _ = image.pixel(960, 240)
        self.assertTrue(2 * red < green < 0.8 * image.pixel(800, 240)[1] and green > 80)
        row = light(image, 240)[800:960]
        self.assertGreaterEqual(sum(row[-1] + 0.01 < value < row[0] - 0.01 for value in row), 4)

    def test_a_sunlit_face_does_not_shade_itself(self):
        for time in (0, 35):
            roof = light(shot("yard", "--time", time), 50, 0)[153:167]
            self.assertLess(max(roof) - min(roof), 0.02)

    def test_glass_stops_its_share_of_the_sun(self):
        clear, half, solid = (sum(light(shot("yard", "--set", f"alpha={alpha}"), 30)[113:127])
                              for alpha in (0, 0.5, 1))
        self.assertAlmostEqual((clear ** 0.5 - half ** 0.5) / (clear ** 0.5 - solid ** 0.5), 0.5,
                               delta=0.06)

    def test_what_is_drawn_flat_shows_once(self):
        image = shot("yard")
        self.assertAlmostEqual(image.pixel(5, 5)[1], image.pixel(5, 30)[1] / 2, delta=2)

    def test_ground_shadows_darken_a_floor_of_the_scenes_own_in_both_themes(self):
        for theme in "dark", "light":
            image = shot("old", "--theme", theme)
            red, green, _ = image.pixel(100, 50)
            sunny = image.pixel(150, 50)[1]
            self.assertTrue(2 * red < green and 0.4 * sunny < green < 0.85 * sunny, theme)


class Sky(unittest.TestCase):
    def test_the_land_fades_into_the_keyed_horizon(self):
        for time, colour in (0, (255, 0, 0)), (0.5, (191, 0, 64)), (2, (0, 0, 255)):
            image = shot("sky", "--time", time, "--size", "400x600")
            for y in 299, 300, 302:
                for found, wanted in zip(image.pixel(10, y), colour):
                    self.assertAlmostEqual(found, wanted, delta=4)
            red, green, blue = image.pixel(10, 599)
            self.assertGreater(green, 1.5 * max(red, blue))

    def test_the_sun_is_where_it_is_keyed(self):
        focal = 100 / math.tan(math.radians(35 / 2))
        for time, right_deg in (0, 0), (2, 20):
            image = shot("sky", "--time", time, "--size", "400x200")
            disc = image.find(lambda r, g, b: g > 235, box=(0, 0, 400, 95))
            right, up = math.radians(right_deg), math.radians(10)
            wanted = 200 + focal * math.tan(right), 100 - focal * math.tan(up) / math.cos(right)
            for places, middle in zip(zip(*disc), wanted):
                self.assertAlmostEqual(sum(places) / len(places) + 0.5, middle, delta=1.5)

    def test_a_misspelt_column_is_told_of(self):
        said = run(PROGRAM, "--scene", "typo", "--layout").stderr
        self.assertRegex(said, b"typo.csv: .*sun_height")


class Blur(unittest.TestCase):
    def test_an_edge_becomes_a_ramp_as_long_as_its_travel_while_the_shutter_is_open(self):
        for scene in "moving", "simulated":
            for shutter, length in (180, 40), (90, 20), (360, 80):  # It moves 80 pixels a frame.
                row = light(shot(scene, "--time", 1, "--blur", 20, "--shutter", shutter), 50)
                for x, found in enumerate(row):
                    wanted = min(max(1 - (x + 0.5 - 100) / length, 0), 1)
                    self.assertAlmostEqual(found, wanted, delta=0.035, msg=(scene, shutter, x))

    def frames(self, scene, *options):
        folder = kit.scratch()
        run(PROGRAM, "--scene", scene, "--size", "200x100", "--no-overlay", "--record",
            f"{folder}/", *options)
        return [kit.read_png(path) for path in sorted(folder.iterdir())]

    def test_a_simulation_goes_on_as_if_it_had_not_been_blurred(self):
        options = ("--time", 0.9, "--until", 1.1, "--blur", 3)
        for ours, theirs in zip(self.frames("simulated", *options), self.frames("moving", *options),
                                strict=True):
            self.assertAlmostEqual(sum(light(ours, 50)), sum(light(theirs, 50)), delta=0.3)

    def test_nothing_is_blurred_across_a_cut(self):
        for times in ("--time", 0.9, "--until", 1.1), ("--time", 1.9, "--until", 2.1):
            sharp = self.frames("cut", *times)
            self.assertNotEqual(sharp[0], sharp[-1])
            self.assertEqual(self.frames("cut", *times, "--blur", 6, "--shutter", 360), sharp)

    def test_a_bad_request_is_refused(self):
        for options in (("--blur", 8), ("--blur", 2.5, "--screenshot", "a.png"),
                        ("--shutter", 90, "--screenshot", "a.png"),
                        ("--blur", 2, "--shutter", 400, "--screenshot", "a.png")):
            self.assertRegex(run(PROGRAM, *options, status=2).stderr, b"--blur|--shutter")


def film(scene, *options, status=0):
    path = kit.scratch() / "film.mp4"
    said = run(PROGRAM, "--scene", scene, "--size", "64x36", "--no-overlay", "--record", path,
               *options, status=status).stderr
    assert list(path.parent.iterdir()) == [path]
    return path, said


def streams(path):
    found = json.loads(run("ffprobe", "-show_streams", "-of", "json", path).stdout)["streams"]
    return {each["codec_type"]: each for each in found}


def beeps(path):
    """The time at which each starts, and its amplitude."""
    left = array.array("f", run("ffmpeg", "-i", path, "-ar", 48000, "-f", "f32le", "-").stdout)[::2]
    found, quiet_from = [], -math.inf
    for i, value in enumerate(left):
        if abs(value) > 0.12:
            if i > quiet_from + 2400:
                middle = left[i + 1200:i + 3600]
                found.append((i / 48000, math.sqrt(2 * sum(v * v for v in middle) / len(middle))))
            quiet_from = i
    return found


class Sound(unittest.TestCase):
    def assert_beeps(self, path, *wanted):
        for (time, amplitude), (wanted_time, wanted_amplitude) in zip(beeps(path), wanted,
                                                                      strict=True):
            self.assertAlmostEqual(time, wanted_time, delta=0.002)
            self.assertAlmostEqual(amplitude, wanted_amplitude, delta=0.06)

    def test_cues_are_heard_at_their_times_and_volumes(self):
        path, _ = film("cues")
        self.assert_beeps(path, (0.25, 0.6), (0.9, 0.6), (1.5, 0.3))
        for stream in streams(path).values():
            self.assertAlmostEqual(float(stream["duration"]), 61 / 30, delta=0.002)

    def test_a_part_has_its_own_stretch_of_the_sound(self):
        self.assert_beeps(film("cues", "--time", 0.8, "--until", 1.8)[0], (0.1, 0.6), (0.7, 0.3))

    def test_a_mix_that_is_too_loud_is_turned_down_as_a_whole(self):
        self.assert_beeps(film("loud")[0], (0.25, 1), (1.5, 0.25))
        self.assert_beeps(film("loud", "--time", 1)[0], (0.5, 0.25))

    def test_a_missing_file_and_a_playlist_are_named_and_left_out(self):
        path, said = film("bad", status=1)
        self.assertRegex(said, b"(?s)absent.wav: .*list.wav: no sound")
        self.assert_beeps(path, (1, 0.6))
        said = run(PROGRAM, "--scene", "bad", "--until", 0, "--record", "frames/", status=1).stderr
        self.assertIn(b"absent.wav", said)

    def test_without_ffmpeg_only_the_waveform_is_missed(self):
        done = run(PROGRAM, "--scene", "cues", "--size", "1280x720", "--layout", PATH="/absent")
        self.assertEqual(done.stderr, b"")
        self.assertIn(b"no waveform without ffmpeg", done.stdout)

    def test_the_waveform_is_on_the_timeline(self):
        path = kit.scratch() / "a.png"
        run(PROGRAM, "--scene", "cues", "--size", "800x600", "--screenshot", path)
        green = kit.read_png(path).find(lambda r, g, b: g > 120 and g > r + 80 and g > b + 20,
                                        box=(0, 540, 800, 600))
        xs = sorted({x for x, _ in green})
        first, second, third = (x for x in xs if x - 1 not in xs)
        self.assertAlmostEqual((second - first) / (third - first), 0.65 / 1.25, delta=0.01)
        tall, short = (sum(x == start + 5 for x, _ in green) + 2 for start in (first, third))
        self.assertAlmostEqual(short / tall, 0.5, delta=0.12)


class Tags(unittest.TestCase):
    def test_the_colours_are_tagged_and_a_silent_film_has_no_sound_track(self):
        found = streams(film("moving", "--until", 0.1)[0])
        self.assertEqual(list(found), ["video"])
        self.assertEqual([found["video"].get(f"color_{key}") for key in
                          ("space", "primaries", "transfer", "range")], 3 * ["bt709"] + ["tv"])


if __name__ == "__main__":
    unittest.main()
