"""The web build: what it shows, and how it takes keys, the mouse and fingers."""

import json
import re

import axe
import kit
from building import all_scenes, run
from firefox import Firefox
from web_page import WebTest, difference, without_panel

SCENES_THAT_TIME_THEMSELVES = {(4, "limits")}


class Web(WebTest):
    def test_each_lab_takes_f_and_b(self):
        for lab in kit.labs():
            with self.subTest(lab=lab):
                self.open(lab, "keys=F")
                self.browser.type("F")
                first = self.browser.screenshot()
                self.browser.type("f")
                self.assertNotEqual(self.browser.screenshot(), first)
                self.browser.type("b")
                self.assertEqual(self.browser.screenshot(), first)
                self.assertEqual(self.browser.complaints(), [])

    def test_each_scene_looks_as_it_does_on_the_desktop(self):
        for lab, scene in all_scenes():
            with self.subTest(lab=lab, scene=scene):
                self.open(lab, f"scene={scene}&time=0.5&keys=f")
                if (lab, scene) in SCENES_THAT_TIME_THEMSELVES:
                    self.assertGreater(len(set(self.picture().rgb)), 100)
                    self.assertEqual(self.browser.complaints(), [])
                else:
                    self.assert_shows(lab, "--scene", scene, "--time", 0.5, "--keys", "f")

    def test_each_lab_runs_in_firefox(self):
        picture = kit.scratch() / "page.png"
        with Firefox() as firefox:
            firefox.call("SetWindowRect", width=700, height=600)
            for lab in kit.labs():
                with self.subTest(lab=lab):
                    firefox.call("Navigate", url=self.address(lab, "time=0.5"))
                    kit.eventually(lambda: firefox.evaluate("document.body.className"), "the lab")
                    firefox.type("Fb")
                    run("ffmpeg", "-y", "-i", kit.write("a.png", firefox.screenshot()),
                        "-pix_fmt", "rgb24", picture)
                    page = kit.read_png(picture)
                    desktop = kit.screenshot(lab, "--time", 0.5, "--keys", "Fb",
                                             size=f"{page.width}x{page.height}")
                    self.assertLess(difference(without_panel(page), without_panel(desktop)), 0.004)
                    self.assertEqual(firefox.evaluate("terminal.textContent"), "")

    def test_time_passes_when_playing(self):
        self.open(1, "time=59.8")
        self.browser.type(" ")
        kit.eventually(lambda: self.state()["time"] == 60, "the end")
        self.assert_shows(1, "--time", 60)

    def test_a_simulation_has_the_same_bits_as_on_the_desktop(self):
        for scene in kit.scenes(7):
            with self.subTest(scene=scene):
                self.open(7, f"scene={scene}&time=3&dump")
                self.assertEqual(self.printed(),
                                 kit.run(7, "--scene", scene, "--time", 3, "--dump").stdout)

    def test_nothing_speaks_of_the_command_line(self):
        desktop_only = re.compile(r"--[a-z]|command line|q Esc|ghost")
        self.browser.resize(800, 600)
        for lab in kit.labs():
            self.open(lab, "help")
            self.assertNotRegex(self.printed(), desktop_only)
        for lab, query in [(1, "keys=h"), (1, "keys=g~q"), *(
                (lab, f"scene={scene['name']}") for lab in kit.labs()
                for scene in json.loads(kit.run(lab, "--describe").stdout)["scenes"]
                if scene["extensions"] or desktop_only.search(scene["caption"] or ""))]:
            self.places(lab, query)
            self.assertNotRegex(self.printed().replace("have ghosts", ""), desktop_only)

    def test_tab_goes_through_the_parameters_and_then_to_the_buttons(self):
        self.open(1, "scene=curves")
        focus = []
        for _ in range(5):
            self.browser.type("\t")
            focus.append((self.state()["chosen"],
                          self.browser.evaluate("document.activeElement.id")))
        self.assertEqual(focus, [(1, "lab"), (2, "lab"), (3, "lab"), (0, "choose"), (0, "link")])

    def test_keys_still_work_after_tab_and_the_title_is_not_covered(self):
        self.open(1)
        self.browser.type("\t")
        self.assertGreater(self.browser.evaluate("buttons.getBoundingClientRect().top"), 400)
        self.browser.type("f")
        self.assertEqual(self.state()["time"], 1)

    def test_a_long_press_deletes_a_key(self):
        self.browser.resize(390, 720, phone=True)
        key = next(row for row in self.places(1, "scene=curves") if row["kind"] == "control")
        at = {"x": float(key["x"]) + 20, "y": float(key["y"]) + 20}
        self.open(1, "scene=curves")
        self.browser.frames()
        self.browser.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[at])
        self.browser.evaluate("new Promise(done => setTimeout(done, 700))")
        self.browser.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.assert_shows(1, "--scene", "curves", "--keys", "d", size="390x720")

    def test_w_fills_the_screen_again_after_the_browser_has_left_it(self):
        self.open(1)
        for _ in range(2):
            self.browser.type("W")
            kit.eventually(lambda: self.browser.evaluate("!!document.fullscreenElement"))
            self.browser.evaluate("document.exitFullscreen()")
            self.browser.frames()

    def test_a_phone_gets_its_layout_either_way_up(self):
        self.browser.resize(390, 720, pixel_ratio=2, phone=True)
        for lab in kit.labs():
            places = self.places(lab, "touch")
            self.assertGreaterEqual(min(float(row["size"]) for row in places
                                        if row["kind"] == "text"), 12)
            self.assertGreaterEqual(min(float(row[side]) for row in places for side in
                                        ("width", "height") if row["kind"] == "control"), 40)
        self.open(3, "keys=F")
        self.assert_shows(3, "--keys", "F", size="780x1440")
        self.browser.resize(720, 390, phone=True)
        self.assert_shows(3, "--keys", "F", "--touch", size="720x390")

    def test_fingers_tap_slide_and_pinch(self):
        self.browser.resize(390, 720, phone=True)
        reset = self.middle_of("reset", 3)
        x, y = self.middle_of("samples", 3)
        self.open(3, "keys=F")
        self.browser.frames()

        # Two clicks of the wheel, which is what I is, magnify by 1.12 twice.
        self.browser.touch(*([(195 - reach, 250), (195 + reach, 250)] for reach in (80, 90, 100.5)))
        self.assert_shows(3, "--keys", "FI", size="390x720")
        self.browser.touch([(250, y + 8)], [(230, y + 8)], [(0, y + 8)])
        self.assertRegex(" ".join(self.state()["inputs"]), r"set samples=\d( camera|$)")
        self.browser.touch([reset])
        self.assertEqual((self.state()["time"], self.state()["settings"]), (0, []))
        self.assertEqual(self.browser.complaints(), [])

    def test_a_pinch_is_no_tap(self):
        self.browser.resize(390, 720, phone=True)
        self.open(1, "scene=curves")
        self.browser.frames()
        self.browser.touch([(150, 200), (250, 200)], [(140, 200), (260, 200)])
        self.assert_shows(1, "--scene", "curves", size="390x720")
        self.assertFalse(self.state()["unsaved"])

    def test_resizing_and_the_mouse_on_a_fine_screen(self):
        self.open(1)
        self.browser.resize(480, 300, pixel_ratio=2)
        self.assert_shows(1, size="960x600")
        self.browser.drag((150, 288), (479, 288))  # Along the timeline, past its end.
        self.browser.type("b")
        self.assert_shows(1, "--time", 59, size="960x600")

    def test_p_downloads_a_picture(self):
        folder = kit.scratch()
        self.browser.call("Page.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
        self.open(1, "time=30")
        self.browser.type("p")
        saved = folder / "lab01_keyframe-triangle.png"
        kit.eventually(saved.exists, "the download")
        self.assertLess(difference(without_panel(kit.read_png(saved)),
                                   without_panel(kit.screenshot(1, "--time", 30))), 0.004)

    def test_axe_finds_nothing_serious_in_a_lab_or_its_error(self):
        for query in "", "scene=nope":
            self.open(1, query)
            self.assertEqual(axe.serious(self.browser), [])
