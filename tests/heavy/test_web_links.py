"""The web build's addresses: a link or a reload gives the same run."""

import json
import random
import re
from urllib.parse import urlencode

import kit
from building import assert_dumps_agree
from web_page import WebTest


class Links(WebTest):
    def test_the_url_sets_parameters(self):
        self.open(1, "scene=flicker&drawing=0.25&time=1&dump")
        assert_dumps_agree(self, self.printed(), kit.run(1, "--scene", "flicker", "--time", 1,
                                                         "--set", "drawing=0.25", "--dump").stdout)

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
