"""Each lab's plain.c in a real window."""

import re
import subprocess
import unittest

import kit


def program(lab):
    return kit.BUILD / f"lab{lab:02}_plain"


def shown_time(window):
    found = re.search(r"t = ([\d.]+) s", window.xdotool("getwindowname", window.id))
    return found and float(found[1])


def at_rest(window, time_s):
    """The picture, once the title has that time and the drawing has stopped."""
    kit.eventually(lambda: shown_time(window) == time_s, f"the time {time_s}")
    seen = [None]

    def repeated(picture):
        seen.append(picture)
        return seen[-2] is not None and seen[-2] == picture
    return window.wait_for(repeated)


def middle_of(picture, wanted):
    found = picture.find(wanted, every=3)
    return [sum(axis) / len(found) for axis in zip(*found)]


class InARealWindow(unittest.TestCase):
    def test_each_steps_plays_resets_and_quits(self):
        for lab in range(1, 8):
            with self.subTest(lab=lab), kit.Window(program(lab)) as window:
                start = at_rest(window, 0)
                window.keys(*"fffff")
                window.wait_for(lambda picture: picture != start)
                window.keys(*"bbbbbbb")
                window.wait_for(lambda picture: picture == start)
                window.keys("space")
                kit.eventually(lambda: shown_time(window) > 0.2, "the play")
                window.keys("r")
                window.wait_for(lambda picture: picture == start)
                self.assertEqual((window.quit(), window.stderr()), (0, ""))

    def test_one_buffer_shows_the_same_picture_as_two(self):
        with kit.Window(program(1)) as window:
            start = at_rest(window, 0)
            window.keys("d", *"fffff")
            window.wait_for(lambda picture: picture != start)
            window.keys(*"bbbbb")
            window.wait_for(lambda picture: picture == start)
            self.assertIn("single", window.xdotool("getwindowname", window.id))

    def test_an_arrow_turns_a_joint_and_its_opposite_turns_it_back(self):
        with kit.Window(program(6)) as window:
            start = at_rest(window, 0)
            window.keys("Up")
            window.wait_for(lambda picture: picture != start)
            window.keys("Down")
            window.wait_for(lambda picture: picture == start)

    def test_the_robot_as_nodes_is_the_same_robot_but_darker(self):
        def outline(picture):
            return picture.find(lambda red, green, blue: max(green, red) > 70, every=2)

        with kit.Window(program(6)) as window:
            window.keys("Up", "Home", *"fffff")
            stack = at_rest(window, 0.5)
            window.keys("n")
            kit.eventually(lambda: "nodes" in window.xdotool("getwindowname", window.id), "n")
            nodes = at_rest(window, 0.5)
        self.assertLess(sum(nodes.rgb), sum(stack.rgb))
        self.assertLess(len(set(outline(nodes)) - set(outline(stack))), 10)
        self.assertGreater(len(outline(nodes)), len(outline(stack)) / 2)

    def test_the_end_of_the_rope_comes_to_the_pointer(self):
        def near_pointer(picture):
            end = middle_of(picture, lambda red, green, blue: red > 100 and blue < 20)
            return end and abs(end[0] - 300) < 30 and abs(end[1] - 300) < 50

        with kit.Window(program(7)) as window:
            window.xdotool("mousemove", 600, 100, "mousedown", 1, "mousemove", 300, 300)
            try:
                window.keys(*"f" * 60)
                kit.eventually(lambda: shown_time(window) == 6, "60 steps")
                window.wait_for(near_pointer)
            finally:
                window.xdotool("mouseup", 1)

    def test_b_is_exact_on_either_side_of_a_checkpoint_of_the_rope(self):
        with kit.Window(program(7)) as window:
            window.keys(*"f" * 49)
            before = at_rest(window, 4.9)
            window.keys(*"fff")
            after = at_rest(window, 5.2)
            self.assertNotEqual(after, before)
            window.keys("f")
            at_rest(window, 5.3)
            window.keys("b")
            self.assertEqual(at_rest(window, 5.2), after)
            window.keys(*"bbb")
            self.assertEqual(at_rest(window, 4.9), before)


class WithoutAWindow(unittest.TestCase):
    def test_it_says_that_there_is_no_display(self):
        done = subprocess.run([program(1)], env=kit.environment(), capture_output=True, text=True)
        self.assertEqual(done.returncode, 1)
        self.assertIn("There is no display", done.stderr)
