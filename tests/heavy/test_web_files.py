"""Opening files in the web build."""

import json

import fbx_samples
import kit
from model_files import Gltf
from web_page import WebTest


class Files(WebTest):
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
