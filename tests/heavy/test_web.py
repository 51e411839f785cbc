"""The web build, opened from disk in a headless Chromium."""

import csv
import json
import random
import re
import shutil
import unittest
from urllib.parse import urlencode

import axe
import fbx_samples
import kit
from building import all_scenes, assert_dumps_agree, make, run
from chromium import Chromium
from firefox import Firefox
from model_files import Gltf

SCENES_THAT_TIME_THEMSELVES = {(4, "limits")}


def difference(picture, other):
    """The share of the picture that is clearly different."""
    pairs = zip(picture.rgb[::7], other.rgb[::7], strict=True)
    return sum(abs(a - b) > 40 for a, b in pairs) / len(picture.rgb[::7])


def without_panel(picture):
    """A page has two more buttons in its panel, and other captions."""
    width, height = picture.width, picture.height
    if height > width:
        return kit.Picture(width, height, picture.rgb[:3 * width * int(0.74 * height)])
    kept = 3 * int(0.67 * width)
    return kit.Picture(width, height, b"".join(picture.rgb[row:row + kept]
                                               for row in range(0, len(picture.rgb), 3 * width)))


class Web(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        make("web")
        cls.pages = kit.scratch()  # Nothing else is here for a page to load.
        for page in (kit.BUILD / "web").glob("lab*.html"):
            shutil.copy(page, cls.pages)
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.browser.resize(640, 480)

    def address(self, lab, query):
        return f"{(self.pages / kit.program(lab).name).as_uri()}.html?{query}"

    def open(self, lab, query=""):
        self.browser.open(self.address(lab, query))
        return self.started()

    def started(self):
        state = kit.eventually(lambda: self.browser.evaluate("document.body?.className"), "the lab")
        self.assertEqual(self.browser.complaints(), [])
        return state

    def picture(self):
        return kit.read_png(kit.write("page.png", self.browser.screenshot()))

    def printed(self):
        return self.browser.evaluate("document.getElementById('terminal').textContent")

    def assert_shows(self, lab, *arguments, size="640x480"):
        """The page looks as the desktop lab does with these arguments."""
        desktop = kit.screenshot(lab, *arguments, size=size)
        self.assertLess(difference(without_panel(self.picture()), without_panel(desktop)), 0.004)
        self.assertEqual(self.browser.complaints(), [])

    def state(self):
        self.browser.frames()
        return self.browser.evaluate("labState()")

    def places(self, lab, query):
        """The rows of --layout, for a page of the present size."""
        self.open(lab, f"{query}&layout")
        return list(csv.DictReader(self.printed().splitlines()))

    def middle_of(self, text, lab, query=""):
        place = next(row for row in self.places(lab, query) if row["text"] == text)
        return (float(place["x"]) + float(place["width"]) / 2,
                float(place["y"]) + float(place["height"]) / 2)

    def await_address(self, query):
        kit.eventually(lambda: self.browser.evaluate("location.search") == f"?{query}", query)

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

    def test_the_url_sets_parameters(self):
        self.open(1, "scene=flicker&drawing=0.25&time=1&dump")
        assert_dumps_agree(self, self.printed(), kit.run(1, "--scene", "flicker", "--time", 1,
                                                         "--set", "drawing=0.25", "--dump").stdout)

    def test_a_simulation_has_the_same_bits_as_on_the_desktop(self):
        for scene in kit.scenes(7):
            with self.subTest(scene=scene):
                self.open(7, f"scene={scene}&time=3&dump")
                self.assertEqual(self.printed(),
                                 kit.run(7, "--scene", scene, "--time", 3, "--dump").stdout)

    def test_a_bad_url_is_explained_as_plain_text(self):
        self.assertEqual(self.open(1, "scene=<b>nope</b>"), "ended")
        self.assertIn("<b>nope</b>", self.printed())
        self.assertIn("triangle", self.printed())
        self.open(1, "time=soon")
        self.assertIn(": time cannot be 'soon'", self.printed())
        link = self.browser.evaluate("document.querySelector('a').getBoundingClientRect().toJSON()")
        self.browser.click(link["x"] + 5, link["y"] + 5)
        kit.eventually(lambda: self.browser.evaluate("document.body?.className") == "running")

    def test_a_link_opens_paused_whatever_a_site_has_added_to_it(self):
        self.open(3, "utm_source=mail&scene=&time=2&fbclid=a&samples=9&utm_medium=")
        self.assert_shows(3, "--set", "samples=9", "--time", 2, "--keys", " ")
        self.assertEqual((self.state()["time"], self.printed()), (2, ""))
        self.assertEqual(self.open(3, "module_item_id=7&samples=9"), "running")
        self.assertIn("no parameter 'module_item_id'", self.printed())
        self.assertEqual(self.state()["settings"], ["samples=9"])

    def test_the_address_follows_the_lab_and_opens_it_again(self):
        self.open(1, "utm_source=mail")
        self.browser.type("3aFT")
        self.await_address("scene=principles&arcs=off&time=0.416666667&theme=light")
        before = self.browser.screenshot()
        self.browser.open(self.browser.evaluate("location.href"))
        self.started()
        self.browser.type("\t\t")  # Chooses arcs, as its key did.
        self.assertEqual(self.browser.screenshot(), before)

    def test_the_button_copies_a_link(self):
        button = self.middle_of("Copy link", 1)
        self.open(1, "keys=F")
        self.browser.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.browser.call("Browser.grantPermissions",
                          permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.browser.frames()
        self.browser.click(*button)
        kit.eventually(lambda: "Copied a link" in self.printed(), "the notice")
        self.assertRegex(self.browser.evaluate("navigator.clipboard.readText()"),
                         r"^file:.*/lab01_keyframe.html\?scene=triangle&time=10$")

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

    def settled_address(self):
        """The address, once it has caught up with the lab."""
        self.browser.evaluate("new Promise(done => setTimeout(done, 350))")
        return self.browser.evaluate("location.href")

    def reload(self):
        self.settled_address()
        self.browser.events.clear()
        self.browser.call("Page.reload")
        self.browser.await_event("Page.loadEventFired")
        self.started()

    def test_a_link_to_any_scene_opens_the_same_run(self):
        dice = random.Random(1)
        for lab in kit.labs():
            for scene in json.loads(kit.run(lab, "--describe").stdout)["scenes"]:
                own = [row["key"] for row in scene["actions"] + scene["params"]
                       if row["key"] and not re.search("save|record", row["help"] or "")]
                keys = "ff" + "".join(dice.choices([*"ff+", *own], k=10))
                with self.subTest(lab=lab, scene=scene["name"], keys=keys):
                    self.open(lab, urlencode({"scene": scene["name"], "time": 0, "keys": keys}))
                    self.browser.evaluate("updateAddress()")
                    self.browser.open(self.browser.evaluate("location.href").replace("?", "?dump&"))
                    self.started()
                    assert_dumps_agree(self, self.printed(), kit.run(
                        lab, "--scene", scene["name"], f"--keys={keys}", "--dump").stdout)

    def test_a_link_has_drags_and_the_camera_and_stays_paused_at_the_start(self):
        self.open(7, "scene=ball&time=0&no-overlay")
        self.browser.drag((500, 400), (560, 420))
        before = self.browser.screenshot()
        self.assertRegex(self.settled_address(), r"&time=0&no-overlay=#camera=")
        self.reload()
        self.assertEqual((self.browser.screenshot(), self.state()["paused"]), (before, True))

    def test_a_link_that_was_cut_short_opens_as_far_as_it_goes(self):
        self.assertEqual(self.open(6, "scene=arm#at=0+key+a&at=0+cli"), "running")
        self.assertIn("inputs:2: this input is damaged", self.printed())
        self.assertEqual(self.state()["inputs"], ["at 0 key a"])

    def test_edits_outlast_a_reload_in_any_scene_and_r_gives_the_defaults(self):
        self.open(1, "scene=curves&time=2&loop=swing")
        self.browser.type("a3a")
        self.reload()
        self.assertEqual(self.state()["settings"], ["arcs=off"])
        self.browser.type("r")
        self.assertEqual(self.state()["settings"], [])
        self.browser.type("2")
        self.reload()
        self.assert_shows(1, "--scene", "curves", "--time", 2, "--set", "loop=swing",
                          "--keys", "aBB")
        self.assertTrue(self.state()["unsaved"])

    def test_keyed_poses_outlast_opening_a_model(self):
        self.open(6, "time=0")
        self.browser.type("kaaakoF")
        self.drop(kit.ROOT / "tests/data/pip_hop.bvh")
        self.browser.type("1FFFF")
        self.assert_shows(6, "--keys", "kaaakoFFFF")

    def test_a_flag_can_be_turned_off_and_every_wrong_parameter_is_named(self):
        self.open(3, "no-overlay=false&time=0&one=1&samples=many&two=2")
        self.assert_shows(3, "--keys", " ")
        for wrong in "'one'", "'many'", "'two'":
            self.assertIn(wrong, self.printed())

    def test_a_lost_context_is_explained_and_the_run_goes_on(self):
        self.open(6, "time=0")
        self.browser.type("aaF")
        before = self.browser.screenshot()
        self.browser.evaluate("(window.loser = canvas.getContext('webgl2')"
                              ".getExtension('WEBGL_lose_context')).loseContext()")
        kit.eventually(lambda: self.browser.evaluate("back.checkVisibility()"), "the way back")
        self.assertIn("taken away", self.printed())
        self.browser.events.clear()
        self.browser.evaluate("loser.restoreContext()")
        self.browser.await_event("Page.loadEventFired")
        self.started()
        self.assertEqual(self.browser.screenshot(), before)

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

    def drop(self, *paths):
        self.browser.evaluate("history.replaceState(null, '', '?')")
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.browser.call("Input.dispatchDragEvent", type=kind, x=200, y=200, data=data)
        kit.eventually(lambda: self.browser.evaluate("location.search"), "the drop")

    def test_a_dropped_file_opens(self):
        table = kit.write("my keys.csv", "time,x,angle\n0,-2,0\n2,3,90\n")
        self.open(1)
        self.drop(table)
        self.browser.type("F")
        self.assert_shows(1, table, "--keys", "F")

    def test_the_open_button_asks_for_a_file(self):
        table = kit.write("clé <1>.csv", "time,x\n0,-2\n2,3\n")
        button = self.middle_of("Open a file", 1, "scene=table")
        self.open(1, "scene=table")
        self.browser.call("Page.setInterceptFileChooserDialog", enabled=True)
        self.browser.frames()
        self.browser.click(*button)
        chooser = self.browser.await_event("Page.fileChooserOpened")
        self.browser.call("DOM.setFileInputFiles", files=[str(table)],
                          backendNodeId=chooser["backendNodeId"])
        kit.eventually(lambda: self.browser.evaluate("picker.value") == "", "the file")
        self.assert_shows(1, table)

    def test_a_wrong_file_is_a_notice_and_costs_nothing(self):
        good = kit.write("a.csv", "time,x\n0,-2\n2,3\n")
        for lab, keys, first, wrong, said in [
                (1, "2Fa", [], kit.write("b.pdf", b"%PDF\0\1"), "b.pdf"),
                (1, "F", [good], kit.write("a.csv", "time,x\n0,1\n1,two\n"), "a.csv:3"),
                (6, "Faa", [], kit.write("a.dae", "<COLLADA/>"), "Export the model as .glb"),
                (6, "F", [], kit.write("a.stl", "solid"), "ends in one of .gltf"),
                (7, "F", [], good, "this lab takes no file")]:
            with self.subTest(said):
                self.open(lab, "time=0")
                if first:
                    self.drop(*first)
                self.browser.type(keys)
                self.drop(wrong)
                self.assertIn(said, self.printed())
                self.assertNotRegex(self.printed(), r"assimp|make setup|\.obj")
                self.assert_shows(lab, *first, "--keys", keys)
                self.browser.open(self.browser.evaluate("location.href"))
                self.assertEqual((self.started(), self.printed()), ("running", ""))

    def test_dropped_models_play_even_at_60_mb(self):
        pip = (kit.ROOT / "support/io/data/pip.glb").read_bytes()
        models = [kit.write("big.glb", pip + bytes(60 << 20)), kit.ROOT / "tests/data/pip_hop.bvh",
                  kit.ROOT / "tests/data/pip_hop.fbx", kit.SAMPLES / "samples/gltf/Fox.glb",
                  *(path for path, _ in fbx_samples.samples())]
        for model in models:
            with self.subTest(model=model.name):
                kit.skip_without_sample(self, model)
                self.open(6, "time=0")
                self.drop(model)
                self.browser.type("F")
                self.assert_shows(6, model, "--keys", "F")

    def test_a_gltf_is_dropped_with_its_buffer(self):
        gltf = Gltf([{"mesh": 0}])
        model = kit.write("a.gltf", json.dumps(gltf.whole("a.bin")))
        model.with_suffix(".bin").write_bytes(gltf.buffer)
        self.open(6, "time=0")
        self.drop(model.with_suffix(".bin"), model)
        self.browser.type("F")
        self.assert_shows(6, model, "--keys", "F")

    def test_a_gltf_asks_for_its_buffer(self):
        gltf = Gltf([{"mesh": 0}])
        model = kit.write("a.gltf", json.dumps(gltf.whole("a.bin")))
        model.with_suffix(".bin").write_bytes(gltf.buffer)
        self.open(6, "time=0")
        self.drop(model)
        self.assertIn("a.gltf needs a.bin too. Open that now", self.printed())
        self.drop(model.with_suffix(".bin"))
        self.browser.type("F")
        self.assert_shows(6, model, "--keys", "F")

    def test_a_path_and_a_model_go_together_in_either_order(self):
        path = kit.write("a.path", "0 0 0 0 0 0 0 1\n2 4 1 0 0 0 0 1\n")
        model = kit.ROOT / "support/io/data/pip.glb"
        for files in (path, model), (model, path):
            self.open(3, "time=0")
            for file in files:
                self.drop(file)
            self.browser.type("F")
            self.assert_shows(3, *files, "--keys", "F")

    def test_axe_finds_nothing_serious_in_a_lab_or_its_error(self):
        for query in "", "scene=nope":
            self.open(1, query)
            self.assertEqual(axe.serious(self.browser), [])
