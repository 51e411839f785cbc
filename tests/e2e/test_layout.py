"""No text overlaps or is cut off, on a desktop, on a projector or on a phone either way up."""

import csv
import io
import itertools
import json
import unittest
from collections import namedtuple

import kit

Place = namedtuple("Place", "kind x y width height size text")

# The size, what points at it, and the text's scale.
SCREENS = {
    "desktop": ("960x600", "mouse", 1),
    "narrow": ("800x600", "mouse", 1),
    "projector": ("960x540", "mouse", 1.25),
    "upright": ("390x720", "touch", 1),
    "on its side": ("750x342", "touch", 1),
}

TIGHTEST = ["narrow", "upright", "on its side"]

SELECT_FIRST_ROW = "at 0 click 1001 0 0 0 0 0 0 0 0 0"


def options_for(screen):
    size, pointer, scale = SCREENS[screen]
    return ["--size", size, "--text-scale", scale, *(["--touch"] if pointer == "touch" else [])]


def listings(text):
    for listing in text.split("kind,x,y,width,height,size,text\n")[1:]:
        yield [Place(row[0], *map(float, row[1:6]), row[6])
               for row in csv.reader(io.StringIO(listing))]


def layout(lab, *arguments):
    return next(listings(kit.run(lab, *arguments, "--layout").stdout))


def overlap(a, b, slack=0.6):
    return (min(a.x + a.width, b.x + b.width) - max(a.x, b.x) > slack
            and min(a.y + a.height, b.y + b.height) - max(a.y, b.y) > slack)


def overlapping(places):
    places = sorted(places, key=lambda place: place.y)
    for i, a in enumerate(places):
        for b in itertools.takewhile(lambda b: b.y < a.y + a.height, places[i + 1:]):
            if overlap(a, b):
                yield a, b


def faults(places, screen):
    stage = places[0]
    texts = [place for place in places if place.kind == "text"]
    found = [f"{a.text!r} overlaps {b.text!r}" for a, b in overlapping(texts)]
    # On a small screen the panel scrolls, so a line at its edge may be waiting to come into view.
    found += [f"{place.text!r} is cut" for place in places if place.kind == "cut"
              and (screen in ("desktop", "narrow") or overlap(place, stage))]
    if screen in ("upright", "on its side"):
        found += [f"{place.text!r} is {place.size} px" for place in texts if place.size < 12]
        found += [f"the control at {place.x}, {place.y} is small" for place in places
                  if place.kind in ("control", "button") and min(place.width, place.height) < 40]
    return found


def described(lab):
    return json.loads(kit.run(lab, "--describe").stdout)["scenes"]


def layouts(lab, cases):
    """Each case, which is a scene's name, a time, a screen and more words, with its layout."""
    lines = "".join(" ".join(map(str, [scene, time_s, *SCREENS[screen], *more])) + "\n"
                    for scene, time_s, screen, more in cases)
    printed = kit.run(lab, "--layouts", kit.write("cases", lines)).stdout
    return zip(cases, listings(printed), strict=True)


def controls(places):
    return {place for place in places if place.kind in ("control", "button")}


class Layout(unittest.TestCase):
    maxDiff = None

    def test_no_message_moves_a_control_and_nor_does_a_parameters_help(self):
        for lab in kit.labs():
            cases = [(scene["name"], 0, screen, more) for scene in described(lab)
                     for screen in TIGHTEST for more in [(), ("keys:~",), ("keys:\\t",)]]
            laid_out = list(layouts(lab, cases))
            for i in range(0, len(cases), 3):
                (case, quiet), (_, warned), (_, tabbed) = laid_out[i:i + 3]
                self.assertTrue(any("--keys:" in place.text for place in warned), case)
                self.assertLessEqual(controls(warned), controls(quiet), case)
                if case[2] == "narrow":  # A phone scrolls to the parameter.
                    self.assertEqual(controls(tabbed), controls(quiet), case)

    def test_a_phone_has_what_a_desktop_has(self):
        pick = "at 0 click 31 0 0 0 0 0 0 0 0 0"
        for screen in "upright", "on its side":
            phone = options_for(screen)
            gallery = layout(5, "--scene", "easings", "--inputs", pick, *phone)
            self.assertEqual(sum(place.kind == "button" for place in gallery), 29)
            self.assertEqual(faults(gallery, screen), [])
            matrices = layout(6, "--scene", "model", "--inputs", SELECT_FIRST_ROW, *phone)
            self.assertGreaterEqual(sum(place.text in ("1.00", "0.00") for place in matrices), 24)
            self.assertIn("theme", [place.text for place in layout(1, *phone)])
            caption = next(place.text for place in layout(7, "--scene", "cloth", *phone)
                           if place.text.startswith("Drag the cloth"))
            self.assertIn("long-press", caption)

    def test_values_are_written_as_a_person_would(self):
        self.assertIn("1 frame", [place.text for place in layout(2, "--set", "ahead=1")])
        at_rest = [place.text for place in layout(3, "--scene", "train")]
        self.assertEqual(at_rest[at_rest.index("eased.speed") - 1], "0.000 km/h")

    def test_the_highest_throw_stays_in_view(self):
        for screen in SCREENS:
            (_, places), = layouts(7, [("ball", 0, screen, ["height=1"])])
            stage = places[0]
            (ball,) = [place for place in controls(places) if overlap(place, stage, slack=5)]
            laws_px = 116 * next(place.size for place in places if place.text == "0 s") / 11
            self.assertGreater(ball.y + ball.height / 2, stage.y + laws_px + 4, screen)

    def test_a_listed_case_is_laid_out_as_it_is_alone(self):
        listed = kit.write("cases", "glider 1 960x600 mouse 1\nglider 2 750x342 touch 1 bin=off\n")
        self.assertEqual(list(listings(kit.run(4, "--layouts", listed).stdout))[1],
                         layout(4, "--scene", "glider", "--time", 2, "--set", "bin=off",
                                *options_for("on its side")))
        for wrong in "glider", "glider 1 big mouse 1", "no 1 9x9 mouse 1", "glider 1 9x9 a 1 b=2":
            self.assertIn("cases:2: ", kit.run(4, "--layouts", kit.write("cases", "\n" + wrong),
                                               status=1).stderr)

    def test_the_help_and_a_notice_on_every_screen(self):
        for screen in SCREENS:
            options = options_for(screen)
            helping = faults(layout(6, "--keys", "h", *options), screen)
            self.assertEqual([fault for fault in helping if "is cut" not in fault], [], screen)
            places = layout(7, "--scene", "wave", "--set", "speed=2.5", "--time", 1, *options)
            notice = [place for place in places if place.text.startswith("blew up")]
            self.assertGreater(len(notice), 2)
            self.assertEqual([place for place in notice
                              if place.kind == "cut" or overlap(place, places[0])], [], screen)
            self.assertEqual(faults(places, screen), [])

    def test_overlapping_text_would_be_found(self):
        places = layout(1)
        title = next(place for place in places if place.kind == "text")
        self.assertTrue(faults([*places, title._replace(x=title.x + 3)], "desktop"))

    def test_tabs_have_names_where_there_is_room(self):
        self.assertIn("4 flicker", [place.text for place in layout(1, "--size", "1280x600")])
        self.assertIn("4", [place.text for place in layout(6, "--size", "800x600")])

    def test_text_scale(self):
        def title_size(*arguments):
            return next(place.size for place in layout(1, *arguments) if place.text == "0 s")
        self.assertEqual(title_size("--text-scale", 1.5), 1.5 * title_size())
        self.assertEqual(title_size("--keys", "LL"), 1.5 * title_size())
