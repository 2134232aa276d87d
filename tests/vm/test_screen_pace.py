"""Flips follow the refresh where there is one, and the game runs at 60 ticks a second anyway."""

import re
import unittest

from screens import ScreenTest


class Pace(ScreenTest):
    def assert_pace(self, hertz, flips, **settings):
        self.play(canvas_size="small", screen_mode=f"640x480@{hertz}", **settings)
        self.see_pattern(640, 480)
        self.assertRegex(self.arcade.log(), rf"screen: .*\({self.vm.gpu}.*\), 640x480 at ")
        self.assertAlmostEqual(float(re.search(r"at ([\d.]+) Hz", self.arcade.log())[1]), hertz,
                               delta=0.5)
        counted = int(self.vm.run("flips count 2000")) / 2
        ticks = self.stop()
        print(f"{self.vm.gpu} at {hertz} Hz: {counted} flips and {ticks} ticks a second")
        self.assertAlmostEqual(counted, flips, delta=1.5)
        self.assertAlmostEqual(ticks, 60, delta=0.5)

    def test_60_ticks_a_second_on_any_screen(self):
        # vkms lists a rate other than 60 Hz only if video= asks, which it can once for each name.
        vm = self.boot(gpu="bochs",
                       kernel_args="video=Virtual-1:640x480@75 video=Virtual-2:640x480@50")
        self.assert_pace(75, flips=60)  # bochs completes each flip at once

        vm.run("modprobe vkms")
        vm.gpu, vm.card = "vkms", "/dev/dri/card1"
        self.assert_pace(50, flips=50, connector="Virtual-2")
        self.assert_pace(60, flips=60, connector="Virtual-2")

        vm.run("echo 1 > /sys/class/drm/card0/device/remove && rmmod vkms && modprobe vkms")
        vm.card = "/dev/dri/card0"
        self.assert_pace(75, flips=75)


if __name__ == "__main__":
    unittest.main()
