"""The rig itself: a test that trusts it must not pass because the rig is blind or forgiving."""

import unittest

from rig import VmTest

CONNECTOR = "/sys/class/drm/card0-Virtual-1"


class Rig(VmTest):
    def assert_sees_the_frame_buffer(self, vm):
        vm.run("echo 0 > /sys/class/vtconsole/vtcon1/bind")
        width, height = map(int, vm.run("cat /sys/class/graphics/fb0/virtual_size").split(","))
        vm.put("/dev/fb0", bytes([30, 20, 10, 0]) * width * height)
        vm.wait_for_picture(lambda picture: picture.colours() == {(10, 20, 30): width * height},
                            "one colour")

    def test_commands_screen_and_power_cut(self):
        vm = self.boot(disk=True)
        self.assertEqual(vm.attempt("cat; echo no >&2; exit 3", "yes"), (3, "yes", "no\n"))
        self.assertRaises(AssertionError, vm.run, "false")
        self.assertRaises(AssertionError, vm.run, "sleep 100", limit=1)
        self.assertRegex(vm.run("omnibus --version"), r"^omnibus \d")

        echo = vm.start("cat")
        echo.send("hello")
        echo.wait_for_output("^hello$")
        self.assertEqual(echo.stop("KILL"), 128 + 9)

        self.assert_sees_the_frame_buffer(vm)
        vm.unplug_monitor()
        vm.wait_until(f"grep -x disconnected {CONNECTOR}/status")
        vm.plug_monitor(600, 400)
        vm.wait_until(f"head -n 1 {CONNECTOR}/modes | grep -x 600x400")

        vm.run("echo kept > /disk/synced && sync && echo lost > /disk/unsynced")
        vm.cut_power()
        vm.gpu = "vkms"
        vm.boot()
        self.assertEqual(vm.attempt("cat /disk/synced /disk/unsynced").out, "kept\n")
        self.assert_sees_the_frame_buffer(vm)


if __name__ == "__main__":
    unittest.main()
