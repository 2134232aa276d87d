"""Sound on a real kernel's ALSA, captured from QEMU's cards."""

import json
import re
import unittest

from arcade import Arcade
from hearing import COIN_HERTZ, assert_full_coin, hear_a_coin
from rig import VmTest, wait_for

COIN_KEY = 6  # the 5 key


class Sound(VmTest):
    def start(self, vm, **settings):
        arcade = Arcade(self, vm)
        self.keys = arcade.controllers.plug("ipac")
        return arcade.start(music_volume=0, coins_per_credit=1, screen_mode="320x240", **settings)

    def hear_a_coin(self, vm, arcade):
        def insert_coin():
            self.keys.tap_key(COIN_KEY)
            arcade.expect("coin")
        return hear_a_coin(vm, insert_coin)

    def test_a_muted_card_plays_the_coin_at_its_pitch_and_level(self):
        vm = self.boot(sound="hda", screen=(320, 240))
        doctor = json.loads(vm.run("omnibus doctor --json || true"))
        self.assertEqual(doctor["sound"]["device"], "plughw:Intel,0")
        arcade = self.start(vm, volume=100)
        wait_for(lambda: "plughw:Intel,0" in arcade.log(), "the card in the log")
        self.assertLess(int(re.search(r"Intel,0, (\d+) ms", arcade.log())[1]), 50)
        assert_full_coin(self, self.hear_a_coin(vm, arcade))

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
