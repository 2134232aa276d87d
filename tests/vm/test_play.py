"""From a pad, through the real frame loop, to the pixels on vkms."""

import math
import re
import subprocess
import time
import unittest
from collections import Counter

from rig import BUILD, VmTest, repeats, wait_for
from visitor import GAME_LIMIT, Visitor

SETTINGS = ("games = race\nflock_size = 100\nscreen_mode = 640x480\ncanvas_size = small\n"
            "effects = plain\nsound_device = off\n")
RECORDING = "/tmp/game.txt"
# After a hold of this long, the next frame has the most ticks that one may have: a quarter second.
HOLD_SECONDS = 0.35
FIELD_GONE_TICK = 420


def travel(before, after):
    """How far the camera has moved over the ground. Each rare patch of pixels in the middle of the
    screen votes for the way in which it went."""
    def patches(picture):
        rows = picture.crop(80, 100, 480, 280).rows()
        places = {}
        for y in range(len(rows) - 4):
            for x in range(0, len(rows[0]) - 24, 3):
                patch = rows[y][x:x + 24] + rows[y + 4][x:x + 24]
                places.setdefault(patch, []).append((x // 3, y))
        return {patch: found[0] for patch, found in places.items() if len(found) <= 4}
    old, new = patches(before), patches(after)
    votes = Counter((old[patch][0] - x, old[patch][1] - y)
                    for patch, (x, y) in new.items() if patch in old)
    return complex(*votes.most_common(1)[0][0])


def degrees_clockwise(before, after):
    turn = after / before
    return math.degrees(math.atan2(turn.imag, turn.real))


class Play(VmTest):
    @classmethod
    def setUpClass(cls):
        cls.vm = cls.boot_for_class(gpu="vkms")

    def switch_on(self, options):
        self.visitor = Visitor(self.vm, SETTINGS, options)
        self.addCleanup(self.visitor.stop)
        self.visitor.wait_until_loaded()

    def hold(self, control, quarters):
        """For so many quarter seconds of the game. Returns the last two pictures."""
        pictures = []
        if control:
            self.visitor.pad.hold(control)
        for left in range(quarters, 0, -1):
            time.sleep(HOLD_SECONDS)
            self.visitor.step()
            if left <= 2:
                pictures.append(self.vm.screendump())
        if control:
            self.visitor.pad.release(control)
        return pictures

    def drive_and_stop(self):
        moved = travel(*self.hold("a", 2))
        self.assertGreater(abs(moved), 10)
        self.assertLess(abs(travel(*self.hold("down", 4))), abs(moved) / 3)
        return moved

    def test_a_pad_starts_a_race_and_the_bus_obeys_it_and_the_recording_replays(self):
        self.switch_on(f"--seed 1 --record {RECORDING}")
        self.visitor.start_a_game()
        self.visitor.pad.tap("a")
        wait_for(lambda: re.search(rb"^%d hash" % FIELD_GONE_TICK, self.vm.get(RECORDING), re.M),
                 "the other buses to leave", GAME_LIMIT, self.visitor.play.output)
        self.visitor.step()
        self.assertEqual(travel(*self.hold(None, 2)), 0)

        ahead = self.drive_and_stop()
        self.hold("left", 3)  # long enough for the helped steering to give way
        left = self.drive_and_stop()
        self.hold("right", 4)
        right = self.drive_and_stop()
        self.assertLess(degrees_clockwise(ahead, left), -15)
        self.assertGreater(degrees_clockwise(left, right), 30)

        self.assertEqual(self.visitor.stop(), 0)
        recording = self.vm.folder / "game.txt"
        recording.write_bytes(self.vm.get(RECORDING))
        replay = subprocess.run([BUILD / "amd64/omnibus", "replay", recording],
                                capture_output=True, text=True)
        self.assertEqual(replay.returncode, 0, replay.stderr)

    def next_picture(self):
        self.visitor.step()
        return self.vm.screendump()

    def flips_until_the_picture_changes(self, before, most=4):
        for flips in range(1, most + 1):
            if self.next_picture().difference(before) > 0.02:
                return flips
        return None

    def test_a_press_as_the_loop_wakes_is_in_the_very_next_flip(self):
        self.switch_on("--game race")
        self.visitor.play.wait_for_output("scene: play")
        self.visitor.pad.tap("start")
        self.visitor.play.wait_for_output("scene: pause")
        for _ in range(20):  # the dialog slides in
            self.visitor.step()
        self.assertIsNone(self.flips_until_the_picture_changes(self.next_picture()))
        counts = []
        for _ in range(repeats(4, 40)):
            before = self.next_picture()
            self.visitor.pad.tap("down")
            counts.append(self.flips_until_the_picture_changes(before))
        self.assertEqual(set(counts), {1}, counts)


if __name__ == "__main__":
    unittest.main()
