"""No text overlaps or is cut off, on a desktop, on a projector or on a phone either way up."""

import csv
import io
import itertools
import json
import re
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

# Where a scene's choices combine in more ways than this, they are tried two at a time.
MOST_COMBINATIONS = 32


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


def choices(param):
    """Its settings other than the default: for a number, both ends of its range."""
    ends = re.match(r"(\S+) to (\S+)", param["range"])
    values = ends.groups() if ends else re.split(", | or ", param["range"])
    return [f"{param['name']}={value}" for value in values if value != param["default"]]


def settings_to_try(scene):
    """Each choice of each parameter; and together, those of its switches and short lists."""
    each = [choices(param) for param in scene["params"]]
    short = [settings for param, settings in zip(scene["params"], each)
             if " to " not in param["range"] and len(settings) < 4]
    together = [tuple(filter(None, settings))
                for settings in itertools.product(*([None, *settings] for settings in short))]
    if len(together) > MOST_COMBINATIONS:
        together = [settings for settings in together if len(settings) <= 2]
    return dict.fromkeys([*together, *((setting,) for settings in each for setting in settings)])


def cases(lab):
    for scene in json.loads(kit.run(lab, "--describe").stdout)["scenes"]:
        for settings in settings_to_try(scene):
            latest_s = (0.3 if settings else 2) if scene["simulation"] else 1e9
            for share in (0.55,) if settings else (0.125, 0.55):
                for screen in SCREENS:
                    yield scene["name"], min(share * scene["length_s"], latest_s), screen, settings


class Layout(unittest.TestCase):
    maxDiff = None

    def test_every_choice_of_every_scene_on_every_screen(self):
        found = {}
        for lab in kit.labs():
            tried = list(cases(lab))
            lines = "".join(" ".join(map(str, [scene, time_s, *SCREENS[screen], *settings])) + "\n"
                            for scene, time_s, screen, settings in tried)
            printed = kit.run(lab, "--layouts", kit.write("cases", lines)).stdout
            for case, places in zip(tried, listings(printed), strict=True):
                scene, time_s, screen, settings = case
                for fault in faults(places, screen):
                    found.setdefault(f"{scene}, {screen}: {fault}", (time_s, *settings))
        self.assertEqual([f"{fault} {when}" for fault, when in found.items()], [])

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
