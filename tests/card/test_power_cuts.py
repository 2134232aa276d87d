"""Twenty pulled plugs on one card, on QEMU's quicker board."""

import random
import re
import time
import unittest

from card import BOOT, LIMIT, STATE, SYSTEM, Board, Card, tool, wait_for

SETTINGS = b"coins_per_credit = 1\ngames = swarm\nflock_size = 500\nscreen_mode = 320x240\n"
# Each boot gets further than the one before, so each shows that the last cut did no harm. The
# log's first line comes as the scores partition is being checked.
FIRST_BOOT = [r"^\[ *\d", r"omnibus: \d+/\d+ files", "Finished omnibus-mount",
              "Starting omnibus.service", "Started omnibus-grow", None, "on-line resizing",
              "fills the card"]
CUTS = 20


class PowerCuts(unittest.TestCase):
    def credits(self):
        return int(re.findall(r"credits: (\d+)", "credits: 0" + self.board.log())[-1])

    def start(self):
        self.board.switch_on()
        self.board.wait_for("scene: title")
        self.board.wait_for("plugged in: .*Keyboard")
        self.assertNotRegex(self.board.log(), "damaged|cannot be saved|may be forgotten")

    def test_it_always_boots_and_loses_nothing_that_it_has_acknowledged(self):
        card = Card(self)
        card.write("omnibus.ini", SETTINGS)
        self.board = Board(self, card, "virt")
        unchanged, small = [card.checksum(BOOT), card.checksum(SYSTEM)], card.partition(STATE)
        for moment in FIRST_BOOT:
            self.board.switch_on()
            if moment:
                self.board.wait_for(moment, pause=0.005)
            else:
                wait_for(lambda: card.partition(STATE) != small, "the new partition table", LIMIT)
            self.board.cut_power()

        chance, safe, inserted = random.Random(1), 0, 0
        for _ in range(CUTS - len(FIRST_BOOT)):
            self.start()
            found = self.credits()
            self.assertTrue(safe <= found <= inserted, (safe, found, inserted))
            self.board.press("5")
            self.board.wait_for(rf"(?s)credits: {found + 1}$.*saved books")
            safe, inserted = found + 1, found + 4
            for _ in range(3):
                self.board.press("5", milliseconds=60)
            # A slow frame counts several at once.
            self.board.wait_for(rf"credits: ({found + 2}|{found + 3}|{found + 4})$", pause=0.005)
            time.sleep(chance.uniform(0, 0.2))  # where in the saving the cut falls
            self.board.cut_power()

        self.start()
        self.assertTrue(safe <= self.credits() <= inserted)
        self.board.wait_for("fills the card")
        self.board.qmp("system_powerdown")
        wait_for(lambda: not self.board.is_on(), "the power button", LIMIT, self.board.log)
        tool("e2fsck", "-fn", card.ext4(STATE))
        blocks = re.search(rb"Block count: +(\d+)", tool("dumpe2fs", "-h", card.ext4(STATE)))[1]
        self.assertEqual(int(blocks) * 4096, card.partition(STATE)[2])
        self.assertEqual([card.checksum(BOOT), card.checksum(SYSTEM)], unchanged)


if __name__ == "__main__":
    unittest.main()
