"""Sound on a real kernel's ALSA, captured from QEMU's cards."""

import json
import re
import unittest

from arcade import Arcade
from rig import VmTest, wait_for

# The coin's last and longest note, and its amplitude at full volume: a square wave of 0.13.
COIN_HERTZ, COIN_LEVEL = 2349, 0.13
COIN_KEY = 6  # the 5 key


class Sound(VmTest):
    def start(self, vm, **settings):
        arcade = Arcade(self, vm)
        self.keys = arcade.controllers.plug("ipac")
        return arcade.start(music_volume=0, coins_per_credit=1, screen_mode="320x240", **settings)

    def hear_a_coin(self, vm, arcade):
        """Its last note. QEMU may drop sound on a busy host, so coins go in until one is heard."""
        start = vm.audio().seconds

        def heard():
            self.keys.tap_key(COIN_KEY)
            arcade.expect("coin")
            end = vm.audio().seconds + 0.7
            wait_for(lambda: vm.audio().seconds > end, "more sound")
            audio = vm.audio().between(start)
            windows = [audio.between(at / 20, (at + 1) / 20)
                       for at in range(int(audio.seconds * 20))]
            notes = [window for window in windows if window.strength(COIN_HERTZ) > 0.01]
            return notes and max(notes, key=lambda window: window.strength(COIN_HERTZ))
        return wait_for(heard, "the coin's sound")

    def test_a_muted_card_plays_the_coin_at_its_pitch_and_level(self):
        vm = self.boot(sound="hda", screen=(320, 240))
        doctor = json.loads(vm.run("omnibus doctor --json || true"))
        self.assertEqual(doctor["sound"]["device"], "plughw:Intel,0")
        arcade = self.start(vm, volume=100)
        wait_for(lambda: "plughw:Intel,0" in arcade.log(), "the card in the log")
        self.assertLess(int(re.search(r"Intel,0, (\d+) ms", arcade.log())[1]), 50)
        note = self.hear_a_coin(vm, arcade)
        self.assertAlmostEqual(note.pitch(), COIN_HERTZ, delta=15)
        self.assertGreater(note.peak(), COIN_LEVEL / 2)
        self.assertLess(note.peak(), COIN_LEVEL * 2)

    def test_a_late_card_is_found_and_found_again_after_it_is_unplugged(self):
        vm = self.boot(screen=(320, 240))
        arcade = self.start(vm)
        for round_ in range(1, 3):
            wait_for(lambda: arcade.log().count("There is no sound card") >= round_, "no card")
            self.keys.tap_key(COIN_KEY)
            arcade.expect("coin")
            vm.plug_usb("usb-audio", f"speaker{round_}", audiodev="wav")
            wait_for(lambda: arcade.log().count("QEMU USB Audio") >= round_, "the card in the log")
            self.assertAlmostEqual(self.hear_a_coin(vm, arcade).pitch(), COIN_HERTZ, delta=15)
            vm.unplug_usb(f"speaker{round_}")


if __name__ == "__main__":
    unittest.main()
