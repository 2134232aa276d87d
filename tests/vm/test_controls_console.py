"""Keys of QEMU's own keyboards must not reach the text console behind the picture."""

import unittest

from arcade import Arcade
from rig import VmTest

# The agent's children lead sessions, so the first terminal that one opens becomes its own.
AT_THE_CONSOLE = "exec su player -c 'exec {} < /dev/tty1'"
OVER_SSH = "exec su player -c 'exec {}'"
AS_A_CABINET = "export OMNIBUS_CABINET=1; " + AT_THE_CONSOLE


class Console(VmTest):
    @classmethod
    def setUpClass(cls):
        cls.vm = cls.boot_for_class(screen=(320, 240))
        cls.vm.run("echo 1 > /proc/sys/kernel/sysrq; chmod 666 /dev/dri/card0")
        cls.vm.start("sleep 9999 3> /dev/tty2")  # a console to switch to

    def setUp(self):
        self.vm.run("chvt 1; chmod 666 /dev/input/event* /dev/tty1; dmesg -c")
        self.open_prompt()
        self.vm.run(r"printf '\033[2J' > /dev/tty1")
        self.arcade = Arcade(self, self.vm)

    def open_prompt(self):
        """An open terminal echoes what it hears, until the end of a session hangs it up."""
        prompt = self.vm.start("sleep 9999 3> /dev/tty1")
        self.addCleanup(prompt.stop)
        self.vm.wait_until(f"test -e /proc/{prompt.pid}/fd/3")

    def press_the_dangerous_keys(self):
        for keys in ("y",), ("alt", "right"), ("ctrl", "alt", "f2"), ("ctrl", "alt", "delete"):
            self.vm.press_keys(*keys)

    def assert_nothing_was_heard(self):
        self.assertEqual(self.vm.run("cat /dev/vcs1"), "")
        self.assertEqual(self.vm.run("cat /sys/class/tty/tty0/active"), "tty1")
        self.assertNotIn("HELP", self.vm.run("dmesg"))

    def assert_the_console_is_back(self):
        self.open_prompt()
        self.vm.press_keys("k")
        self.vm.wait_until("grep k /dev/vcs1")
        self.vm.press_keys("alt", "f2")
        self.vm.wait_until("grep tty2 /sys/class/tty/tty0/active")
        self.vm.press_keys("alt", "sysrq", "h")
        self.vm.wait_until("dmesg | grep HELP")

    def assert_keys_go_only_to_the_game(self):
        self.press_the_dangerous_keys()
        self.vm.press_keys("alt", "sysrq", "h")
        self.vm.press_keys("5")
        self.arcade.expect("coin$")
        self.assert_nothing_was_heard()

    def test_run_by_hand_a_keyboard_plugged_in_later_is_taken_too_and_esc_quits(self):
        self.arcade.start(AT_THE_CONSOLE)
        self.assert_keys_go_only_to_the_game()
        nodes = self.vm.run("ls /dev/input")
        self.vm.plug_usb("usb-kbd", "keys")
        self.addCleanup(self.vm.wait_until, f'test "$(ls /dev/input)" = "{nodes}"')
        self.addCleanup(self.vm.unplug_usb, "keys")
        self.vm.wait_until(f'test "$(ls /dev/input)" != "{nodes}"')
        self.vm.run("chmod 666 /dev/input/event*")
        self.arcade.expect("plugged in: QEMU.*USB Keyboard")
        self.assert_keys_go_only_to_the_game()
        self.vm.press_keys("esc")
        self.assertEqual(self.arcade.process.wait(), 0)
        self.assert_the_console_is_back()

    def test_the_grab_alone_is_enough_and_ctrl_c_quits(self):
        self.arcade.start(OVER_SSH)
        self.assertIn("Cannot mute the text console", self.arcade.log())
        self.assert_keys_go_only_to_the_game()
        for kind, grabbed in ("picade", True), ("hdmi", True), ("power-button", False):
            device = self.arcade.controllers.plug(kind)
            self.vm.run("chmod 666 /dev/input/event*")
            device.send("arrive")
            self.assertEqual(device.is_grabbed(), grabbed, kind)
        self.vm.press_keys("ctrl", "c")
        self.assertEqual(self.arcade.process.wait(), 0)
        self.assert_the_console_is_back()

    def test_a_cabinet_cannot_be_quit_and_stays_muted_while_it_restarts(self):
        self.arcade.start(AS_A_CABINET)
        self.vm.press_keys("esc")
        self.vm.press_keys("ctrl", "c")
        self.assert_keys_go_only_to_the_game()
        self.assertTrue(self.arcade.process.running())
        self.arcade.process.stop("ABRT")
        self.open_prompt()

        # Nothing has the grab now, so a reader of the node can tell when the last key has passed.
        node = self.vm.run("grep -A 4 'AT Trans' /proc/bus/input/devices | grep -o 'event[0-9]*'")
        reader = self.vm.start(f"cat /dev/input/{node} > /tmp/events")
        self.addCleanup(reader.stop)
        self.vm.wait_until(f"ls -l /proc/{reader.pid}/fd | grep {node}")
        self.press_the_dangerous_keys()
        self.vm.press_keys("m")
        self.vm.wait_until("xxd -p -c 24 /tmp/events | grep 0100320000000000$")
        self.assert_nothing_was_heard()

        self.arcade.start()  # as root, from elsewhere: the cure for a console left muted
        self.assertEqual(self.arcade.process.stop(), 0)
        self.assert_the_console_is_back()

    def test_a_crash_gives_the_console_back(self):
        self.arcade.start(AT_THE_CONSOLE)
        self.assertEqual(self.arcade.process.stop("SEGV"), 128 + 11)
        self.assert_the_console_is_back()

    def test_with_no_permission_for_the_keyboard_ctrl_c_still_quits(self):
        self.vm.run("chmod 600 /dev/input/event*")
        self.arcade.start(AT_THE_CONSOLE, ready="No permission to read")
        self.vm.press_keys("ctrl", "z")
        self.vm.press_keys("ctrl", "c")
        self.assertEqual(self.arcade.process.wait(), 0)
        self.assert_the_console_is_back()


if __name__ == "__main__":
    unittest.main()
