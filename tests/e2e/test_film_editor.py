"""The film's editor in a real window, worked with the mouse and the keys as a student would."""

import csv
import io
import shutil
import unittest

import kit
from test_film import build, column, run

FILM = r"""
#include "app/app.h"
#include "inbetween.h"
static Figure hero;
static mat4s ball, joints[FIGURE_JOINTS];
static void update(double t)
{
    hero = film_pose("hero.csv", figure_stand(), glms_mat4_identity(), t);
    ball = film_place("ball.csv", glms_translate_make(v3(1.5f, 0.3f, 0)), t);
    figure_worlds(&hero, glms_mat4_identity(), joints);
}
static void report(Report *to)
{
    report_value(to, NULL, "hips", joints[FIGURE_HIPS].m31);
    report_value(to, NULL, "toe", joints[FIGURE_LEFT_TOE].m31);
    report_value(to, NULL, "ball", ball.m30);
    report_value(to, NULL, "yaw", film_view("camera.csv", 9).yaw_deg);
}
static Camera camera_at(double t) { return film_view("camera.csv", t); }
static void draw(const Frame *frame)
{
    draw_begin(&frame->view);
    draw_figure(&hero, glms_mat4_identity(), COLOUR_ORANGE);
    draw_mesh(draw_stock(STOCK_BALL), glms_scale_uni(ball, 0.3f), COLOUR_BLUE);
}
static void keyboard(unsigned char key, int x, int y) { app_key(key); }
int main(int argc, char **argv)
{
    film_find_data(argv[0]);
    app_start(&(Lab){"x", "x", (const Scene *const[]){
        &(Scene){"film", "", .timing = {10, true}, .update = update, .report = report,
                 .camera_at = camera_at, .draw = draw}, NULL}, true}, argc, argv);
    app_open_window();
    glutDisplayFunc(app_draw);
    glutReshapeFunc(app_resize);
    glutKeyboardFunc(keyboard);
    glutMainLoop();
}
"""
CAMERA = "# mine\r\ntime;y;radius;yaw;pitch\r\n0;0,932;2;0;0\r\n"  # It looks straight at the hips.
STANDING_M = 0.932
METRES_HIGH = 2 * 2 / 0.953717  # A radius of 2 m just fits a view of 35 degrees.


class Places:
    """Where things are in the editor's window, by the film's own --layout."""

    def __init__(self, program):
        rows = list(csv.DictReader(io.StringIO(
            run(program, "--keys", "e", "--layout").stdout.decode())))
        self.boxes = {row["text"] or row["kind"]:
                      [float(row[key]) for key in ("x", "y", "width", "height")] for row in rows}
        self.ruler = [self.centre(label)[0] for label in ("5", "10")]

    def centre(self, name):
        x, y, width, height = self.boxes[name]
        return x + width / 2, y + height / 2

    def on_stage(self, x_m, y_m):
        x, y = self.centre("stage")
        pixels_per_m = self.boxes["stage"][3] / METRES_HIGH
        return x + x_m * pixels_per_m, y - (y_m - STANDING_M) * pixels_per_m

    def on_sheet(self, time_s, row="10"):
        five, ten = self.ruler
        return five + (ten - five) * (time_s - 5) / 5, self.centre(row)[1]


class EditorTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.built = build(kit.scratch(), kit.write("main.c", FILM))

    def setUp(self):
        self.data = kit.scratch() / "my film/data"
        self.data.mkdir(parents=True)
        (self.data / "camera.csv").write_bytes(CAMERA.encode())
        self.program = shutil.copy(self.built, self.data.parent)
        self.at = Places(self.program)

    def dump(self):
        return run(self.program, "--dump", "--until", 10, "--fps", 10).stdout

    def value(self, name, time_s):
        return column(run(self.program, "--dump", "--time", time_s), name)[0]

    def files(self):
        return {path.name: path.read_bytes() for path in self.data.glob("*.csv")}

    def change(self, action, *arguments):
        """Does something, and waits for it to be saved."""
        before = self.files()
        action(*arguments)
        kit.eventually(lambda: self.files() != before, "a saved change")

    def open_editor(self, window):
        closed = window.picture()
        window.keys("e")
        window.wait_for(lambda picture: picture != closed)

    def test_pose_key_retime_undo_and_reopen(self):
        at = self.at
        with kit.Window(self.program) as window:
            self.open_editor(window)
            window.click(*at.on_sheet(2))
            self.change(window.drag, at.on_stage(0, STANDING_M), at.on_stage(0, 0.6))
            self.assertAlmostEqual(self.value("hips", 2), 0.6, delta=0.02)
            self.assertAlmostEqual(self.value("hips", 1), (0.6 + STANDING_M) / 2, delta=0.02)
            self.assertAlmostEqual(self.value("toe", 1), 0, delta=1e-4)

            window.click(*at.on_sheet(3))
            self.change(window.keys, "k")
            posed = self.dump()
            self.change(window.drag, at.on_sheet(2, "hero.csv"), at.on_sheet(1, "hero.csv"))
            self.assertAlmostEqual(self.value("hips", 1), 0.6, delta=0.02)
            retimed = self.dump()
            self.change(window.keys, "ctrl+z")
            self.assertEqual(self.dump(), posed)
            self.change(window.keys, "y")

            self.change(window.drag, at.on_stage(1.5, 0.3), at.on_stage(2.5, 0.3))
            self.assertAlmostEqual(self.value("ball", 1), 2.5, delta=0.03)
            self.change(window.keys, "z")
            self.assertEqual(window.stderr(), "")
        self.assertEqual(self.dump(), retimed)  # The window was killed, as by a crash.

    def test_the_camera_is_keyed_from_the_view_and_undone_to_the_byte(self):
        with kit.Window(self.program) as window:
            self.open_editor(window)
            window.click(*self.at.on_sheet(4))
            x, y = self.at.on_stage(-3, 2)
            window.drag((x, y), (x + 100, y))  # 0.4 degrees a point.
            self.change(window.keys, "c")
            self.assertAlmostEqual(self.value("yaw", 0), -40, delta=0.1)
            self.assertIn(b"# mine\n", self.files()["camera.csv"])
            self.change(window.keys, "z")
            self.assertEqual(self.files(), {"camera.csv": CAMERA.encode()})

    def test_a_table_that_is_saved_by_hand_shows_at_once(self):
        x, y = map(round, self.at.on_stage(-2, 0.3))
        with kit.Window(self.program) as window:
            self.open_editor(window)
            (self.data / "ball.csv").write_text("time,x\n0,-3.4\n")
            window.wait_for(lambda seen: seen.pixel(x, y)[2] > 2 * seen.pixel(x, y)[0] + 40)

    def test_the_editors_stage_is_the_films_frame(self):
        _, _, width, height = self.at.boxes["stage"]
        self.assertAlmostEqual(width / height, 16 / 9, places=2)


if __name__ == "__main__":
    unittest.main()
