"""As a port under another front end, with a second screen, and in a slow boot."""

import unittest
from pathlib import Path

from pattern import shows_pattern
from rig import Picture, wait_for
from screens import ScreenTest

LAUNCHER = Path(__file__).resolve().parents[2] / "launchers/Omnibus.sh"
# As a front end gives it: this pad's Start is its fourth button, and its Select the third.
MAPPING = "03000000790000001100000010010000,Pad,platform:Linux,a:b0,b:b1,back:b2,start:b3,"
SELECT, START = 290, 291


class Port(ScreenTest):
    def test_the_launcher_obeys_the_front_ends_mapping_and_hands_the_console_back(self):
        vm = self.boot(screen=(320, 240))
        console = self.see_console()
        vm.put("/tmp/Omnibus.sh", LAUNCHER.read_text())
        pad = self.arcade.controllers.plug("snes")
        launcher = (f"export HOME=/tmp OMNIBUS_CABINET=1 SDL_GAMECONTROLLERCONFIG='{MAPPING}'; "
                    "exec sh /tmp/Omnibus.sh < /dev/tty1")
        for way in "Select+Start", "Alt+F4":
            self.arcade.start(launcher, ready="plugged in: USB Gamepad")
            vm.wait_for_picture(lambda picture: len(picture.colours()) > 16, "the title")
            if way == "Alt+F4":
                vm.press_keys("alt", "f4")
            else:
                pad.send("key", SELECT, 1)
                pad.tap_key(START)
                pad.send("key", SELECT, 0)
            self.assertEqual(self.arcade.process.wait(), 0, way)
            vm.wait_for_picture(lambda picture: picture == console, f"the console after {way}")


class SecondScreen(ScreenTest):
    def test_it_shows_a_still_picture_beside_the_game(self):
        vm = self.boot(outputs=2)
        vm.run("echo on > /sys/class/drm/card0-Virtual-2/status")
        self.play(canvas_size="small")
        self.see_pattern(640, 480)

        def second():
            vm.qmp("screendump", filename="second.ppm", device="gpu", head=1)
            picture = Picture.from_ppm((vm.folder / "second.ppm").read_bytes())
            return picture if len(picture.colours()) > 16 else None
        picture = wait_for(second, "the logo on the second screen")
        self.assertFalse(shows_pattern(picture))
        self.assertAlmostEqual(self.stop(), 60, delta=1)


class SlowBoot(ScreenTest):
    def test_a_cabinet_logs_a_cure_only_for_what_is_still_missing_after_half_a_minute(self):
        vm = self.boot(gpu="bochs", screen=(320, 240))
        vm.run("echo 1 > /sys/class/drm/card0/device/remove")
        self.arcade.start("OMNIBUS_CABINET=1 exec {}", ready="may still be starting")
        vm.run("echo 1 > /sys/bus/pci/rescan")
        self.arcade.expect("screen: Virtual-")
        self.assertNotRegex(self.arcade.log(), "dtoverlay|USB speaker")
        vm.run("echo 1 > /sys/class/drm/card0/device/remove")
        self.arcade.expect("There is no graphics card")
        wait_for(lambda: "There is no sound card" in self.arcade.log(), "the cure for sound")


if __name__ == "__main__":
    unittest.main()
