"""The image's own kernel, initramfs and partitions on QEMU's Raspberry Pi 3."""

import re
import struct
import time
import unittest

from card import BUILD, LIMIT, STATE, SYSTEM, Board, Card, wait_for

# An emulated Pi is many times slower than a real one.
LIGHT = b"effects = plain\ncanvas_size = small\nflock_size = 500\n"


class Pi3(unittest.TestCase):
    def start(self, settings):
        self.card.write("omnibus.ini", LIGHT + settings)
        self.board.switch_on()
        for step in ("screen: .*640x480", "plugged in: .*Keyboard", "loaded: ", "fills the card"):
            self.board.wait_for(step)

    def press_until(self, key, text):
        wait_for(lambda: text in self.board.log() or self.board.press(key), text, LIMIT,
                 self.board.log)

    def test_it_boots_into_a_race_and_keeps_a_score_with_its_system_unchanged(self):
        self.card = Card(self)
        self.board = Board(self, self.card, "raspi3b")
        system = self.card.checksum(SYSTEM)

        self.start(b"games = race\n")
        self.assertIn("scene: title", self.board.log())
        self.assertNotRegex(self.board.log(), "Failed to start|login:")
        title = self.board.wait_for_picture(lambda shown: len(shown.colours()) > 32, "the title")
        title.save(BUILD / "card/attract.png")
        self.press_until("ctrl", "game started: race")
        self.press_until("ctrl", "scene: play")
        time.sleep(2)  # QEMU lets go of the last press later, which would end a hold
        # No count-down or rival changes most of the picture time after time; the road going by
        # does. A bus that is not steered soon stands at a fence.
        shown = self.board.picture()
        self.board.hold("ctrl")
        for way in ("right", "right", "left") * 4:
            self.board.hold(way)
            shown = self.board.wait_for_picture(lambda now: now.difference(shown) > 0.3, way)
            self.board.hold(way, down=False)
        self.assertEqual(re.findall(r"scene: (\S+)", self.board.log())[-1], "play")
        shown.save(BUILD / "card/race.png")
        self.board.cut_power()

        self.start(b"games = swarm\ndifficulty = hard\n")
        self.press_until("ctrl", "game over: swarm")
        score = int(self.board.wait_for(r"game over: swarm, finished, scores ([1-9]\d*)")[1])
        self.board.wait_for("saved scores")
        self.board.cut_power()

        # The journal is replayed, and the file read, by the next boot.
        Board(self, self.card, "virt").switch_on().wait_for("scene: title")
        self.assertIn(struct.pack("<i", score), self.card.debugfs(STATE, "cat /scores"))
        _, start, size = self.card.partition(STATE)
        self.assertEqual(start + size, self.card.path.stat().st_size)
        self.assertEqual(self.card.checksum(SYSTEM), system)


if __name__ == "__main__":
    unittest.main()
