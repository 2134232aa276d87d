"""What reaches the glass: turned, inset, lined and stretched, on a card and on a framebuffer."""

import struct
import unittest

from pattern import BARS, BORDER, Box, box_of, shows_pattern
from rig import Picture, wait_for
from screens import ScreenTest


class Card(ScreenTest):
    def test_each_style_and_the_console_after_quitting(self):
        vm = self.boot()
        console = self.see_console()
        for display, rotation, log in (("drm", 180, "Virtual-1"), ("fbdev", 270, "/dev/fb0")):
            self.play(f"--display {display}", canvas_size="small", rotation=rotation)
            picture = self.see_pattern(640, 480, rotation)
            self.assertEqual(picture.rows()[0::2], picture.rows()[1::2])
            self.assertIn(f"screen: {log}", self.arcade.log())
            vm.press_keys("esc")
            self.assertEqual(self.arcade.process.wait(), 0)
            self.stop()
            vm.wait_for_picture(lambda picture: picture == console, "the console after Esc")

        # The player's left is now the screen's top, and their top its right.
        self.play(canvas_size="small", rotation=90, margin_left=10, margin_top=5)
        picture = self.see_pattern(640, 480, 90, Box(0, 48, 608, 432))
        self.assertTrue(picture.crop(0, 0, 640, 48).is_black())
        self.assertTrue(picture.crop(608, 0, 32, 480).is_black())
        # No plane in QEMU can scale, so this much was the processor's work.
        self.assertIn("src-pos=640.000000x480.000000", vm.run("cat /sys/kernel/debug/dri/0/state"))
        self.stop()

        self.play(canvas_size="small", scanlines="yes")
        picture = self.see_pattern(640, 480, box=Box(0, 0, 640, 479))
        bar = box_of(picture, BARS["red"])
        self.assertEqual([picture.pixel(bar.x, bar.y + row) for row in range(4)],
                         [(255, 0, 0), (158, 0, 0)] * 2)
        square = bar.width / (bar.height + 1) * 480 / 640

        # On a 4:3 tube the bars have the shape that they had with square pixels.
        vm.plug_monitor(720, 240)
        bar = box_of(self.see_pattern(720, 240), BARS["red"])
        self.assertAlmostEqual(bar.width / bar.height * 240 / 720, square, delta=0.05)


class Framebuffer(ScreenTest):
    def dump(self, depth):
        """vfb, the kernel's framebuffer in memory, puts red lowest: the reverse of the canvas."""
        data = self.vm.get("/dev/fb0")[:640 * 480 * depth // 8]
        if depth == 32:
            rgb = bytearray(data)
            del rgb[3::4]
            return Picture(640, 480, bytes(rgb))
        return Picture(640, 480, bytes(
            level for (pixel,) in struct.iter_unpack("<H", data)
            for level in ((pixel & 31) * 255 // 31, (pixel >> 5 & 63) * 255 // 63,
                          (pixel >> 11) * 255 // 31)))

    def see_framebuffer(self, depth, border):
        self.arcade.expect(f"screen: /dev/fb0, 640x480, {depth} bits")
        wait_for(lambda: shows_pattern(self.dump(depth), border=border),
                 f"the test pattern at {depth} bits")

    def test_no_card_then_a_framebuffer_then_a_card(self):
        vm = self.boot(gpu="bochs", screen=(400, 300))
        vm.run("echo 1 > /sys/class/drm/card0/device/remove")
        self.play(canvas_size="small")
        self.assert_waits_calmly("There is no graphics card")

        vm.run("modprobe vfb vfb_enable=1 videomemorysize=2000000 mode_option=640x480-16")
        self.see_framebuffer(16, (255, 210, 57))
        vm.run("echo 32 > /sys/class/graphics/fb0/bits_per_pixel")
        self.see_framebuffer(32, BORDER)

        self.assert_recovers("echo 1 > /sys/bus/pci/rescan", "400x300")
        self.see_pattern(400, 300)


if __name__ == "__main__":
    unittest.main()
