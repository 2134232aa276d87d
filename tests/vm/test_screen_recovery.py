"""Losing the screen on a real kernel. One process lives through all that each test does."""

import unittest

from screens import RECOVERY_MILLISECONDS, ScreenTest

CONNECTOR = "/sys/class/drm/card0-Virtual-1"
DEBUG = "/sys/kernel/debug/dri/0"
NO_SCREEN, NO_CARD = "No screen is connected", "There is no graphics card"


class Recovery(ScreenTest):
    def plug_monitor(self, width, height):
        stopwatch = self.vm.start(f"flips replug {width}x{height}")
        stopwatch.wait_for_output("listening")
        self.vm.plug_monitor(width, height)
        took = int(stopwatch.wait_for_output(r"^(\d+)\n")[1])
        print(f"{took} ms after plugging in {width}x{height}")
        self.assertLess(took, RECOVERY_MILLISECONDS)
        self.see_pattern(width, height)

    def test_monitors_and_cards_come_and_go(self):
        vm = self.boot(screen=(400, 300))
        vm.unplug_monitor()
        vm.wait_until(f"grep -x disconnected {CONNECTOR}/status")
        self.play()
        self.assert_waits_calmly(NO_SCREEN)
        self.plug_monitor(400, 300)
        self.plug_monitor(320, 240)  # another, with no gap

        vm.unplug_monitor()
        self.assert_waits_calmly(NO_SCREEN)
        self.plug_monitor(320, 240)

        vm.run(f"echo off > {CONNECTOR}/status")  # which the kernel does not announce
        self.assert_waits_calmly(NO_SCREEN)
        self.assert_recovers(f"echo detect > {CONNECTOR}/status", "320x240")
        self.see_pattern(320, 240)

        vm.run("echo 1 > /sys/class/drm/card0/device/remove")
        self.assert_waits_calmly(NO_CARD)
        self.assert_recovers("echo 1 > /sys/bus/pci/rescan", "320x240")
        self.see_pattern(320, 240)
        self.stop()

    def test_other_programs_and_the_console(self):
        vm = self.boot(screen=(400, 300))
        console = self.see_console()
        refused = vm.attempt("su player -c 'omnibus play --state /tmp/player'")
        self.assertEqual(refused.status, 1)
        self.assertRegex(refused.err, "no permission to open /dev/dri/card0.*usermod -aG video")

        splash = vm.start("sleep 100000 <> /dev/dri/card0")  # the first to open it is its master
        vm.wait_until(f"grep 'sleep.* y ' {DEBUG}/clients")
        refused = vm.attempt("omnibus play --state /tmp/second")
        self.assertEqual(refused.status, 1)
        self.assertRegex(refused.err, "card0 is held by another program.*systemctl stop")
        self.play(screen_mode="640x480", canvas_size="small")
        self.assert_waits_calmly("/dev/dri/card0 is held")
        self.assert_recovers(f"kill {splash.pid}", "640x480")
        self.see_pattern(640, 480)

        # A splash that ends late does this, and the kernel then sets the console's own mode.
        game = self.arcade.process.pid
        self.assert_recovers(f"kill -STOP {game} && text_mode /dev/tty1 && "
                             f"grep -q 'mode: .400x300' {DEBUG}/state && kill -CONT {game}",
                             "640x480")
        self.see_pattern(640, 480)

        # With the card open elsewhere, as logind has it, the kernel restores nothing by itself.
        vm.start("sleep 100000 <> /dev/dri/card0")
        vm.wait_until(f"grep sleep {DEBUG}/clients")
        self.stop()
        vm.wait_for_picture(lambda picture: picture == console, "the console after SIGTERM")


if __name__ == "__main__":
    unittest.main()
