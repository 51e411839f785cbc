"""No text overlaps or is cut off in any scene, whatever is chosen in it, on any screen."""

import itertools
import math
import re
import unittest

import kit
from test_layout import SCREENS, TIGHTEST, described, faults, layouts

# Where a scene's choices combine in more ways than this, they are tried two at a time.
MOST_COMBINATIONS = 32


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
    alone = [(setting,) for settings in each for setting in settings]
    return dict.fromkeys([*filter(None, together), *alone])


def cases_of(scene):
    name, latest_s = scene["name"], 2 if scene["simulation"] else math.inf
    for share, screen in itertools.product((0.125, 0.55), SCREENS):
        yield name, min(share * scene["length_s"], latest_s), screen, ()
    for settings, screen in itertools.product(settings_to_try(scene), TIGHTEST):
        yield name, min(0.55 * scene["length_s"], latest_s / 20), screen, settings
    for action, screen in itertools.product(scene["actions"], TIGHTEST):
        if not re.search("save|record|deg$", action["help"]):
            yield name, 0, screen, (f"keys:{action['key'] * 3}",)


class EveryLayout(unittest.TestCase):
    maxDiff = None

    def test_every_choice_of_every_scene_on_every_screen(self):
        found = {}
        for lab in kit.labs():
            cases = [case for scene in described(lab) for case in cases_of(scene)]
            for (scene, time_s, screen, more), places in layouts(lab, cases):
                for fault in faults(places, screen):
                    found.setdefault(f"{scene}, {screen}: {fault}", (time_s, *more))
        self.assertEqual([f"{fault} {when}" for fault, when in found.items()], [])
