"""Read-only roots, set up with the guide's own lines, and two ways to power off."""

import contextlib
import re
import unittest

from installed import LONG, STATE, STEADY_CLOCK, CabinetTest
from rig import PROJECT

GUIDE = "".join((PROJECT / f"docs/{page}.md").read_text() for page in ("install", "operating"))
KEY_POWER = 116


def from_the_guide(words):
    """The block of shell commands that holds some words, with the guest's disk for a USB stick."""
    [block] = [block for block in re.findall(r"```sh\n(.*?)```", GUIDE, re.S) if words in block]
    return "set -e\n" + block.replace("sudo ", "").replace("/dev/sda1", "/dev/vdb")


class ReadOnly(CabinetTest):
    def wait_for_power_off(self):
        self.vm.wait_for_power_off(LONG)
        self.assertIn("reboot: Power down", self.vm.console())

    def move_the_scores_to_a_stick(self):
        vm = self.vm
        vm.install()
        vm.configure()
        vm.run("omnibus-cabinet on")
        vm.wait_for_arcade()
        pad = vm.plug()
        vm.insert_coin(pad)
        vm.run("wipefs --all /dev/vdb")
        vm.run(from_the_guide("mkfs.ext4"), limit=LONG)
        vm.wait_for_arcade()
        vm.wait_for_log("plugged in: .*Box")
        vm.run("sync")
        self.assertEqual(vm.insert_coin(pad), 2)

    def play_on_an_overlay(self):
        vm = self.vm
        vm.root, vm.qemu_args = "overlay", STEADY_CLOCK  # the stick has 15 seconds to appear
        vm.boot()
        vm.wait_for_arcade()
        self.assertEqual(vm.credits(), 2)
        self.assertIn("forgotten", vm.attempt("omnibus doctor --state /var/tmp").out)
        self.assertNotIn("forgotten", vm.attempt(f"omnibus doctor --state {STATE}").out)
        panel = vm.plug("picade")
        vm.insert_coin(panel)

        backup, restore = from_the_guide("omnibus backup").split("systemctl stop")
        vm.run(f"cd /tmp\n{backup}")
        vm.insert_coin(panel)
        vm.run(f"set -e; cd /tmp\nsystemctl stop{restore}")
        vm.wait_for_arcade()
        self.assertEqual(vm.credits(), 3)

        # The game has grabbed this panel, so logind cannot hear the key.
        self.assertTrue(panel.is_grabbed())
        with contextlib.suppress(ConnectionError):  # the guest may be off before it answers
            panel.send("key", KEY_POWER, 1)
        self.wait_for_power_off()

    def play_with_no_stick_and_a_root_that_refuses_writes(self):
        vm = self.vm
        vm.root, vm.disk = "ro", False
        vm.boot()
        vm.wait_for_arcade()
        self.assertEqual(vm.credits(), 1)  # the old copy, which the stick used to hide
        pad = vm.plug()
        pad.tap("coin")
        vm.wait_for_log("read-only")
        vm.press_until(pad, "a", "play")

        vm.press_keys("f2")
        vm.wait_for_log("scene: service")
        for control in ("up", "up", "a"):  # the last row but one
            pad.tap(control)
            vm.run("sleep 0.5")
        vm.wait_for_log("scene: question")
        pad.tap("right")
        vm.run("sleep 0.5")
        vm.press_keys("ctrl")
        self.wait_for_power_off()

    def test_scores_outlive_a_root_that_forgets(self):
        self.vm = self.boot(disk=True)
        self.move_the_scores_to_a_stick()
        self.play_on_an_overlay()
        self.play_with_no_stick_and_a_root_that_refuses_writes()


if __name__ == "__main__":
    unittest.main()
