"""A locked cabinet and its backups on a USB stick, in the installed service."""

import json
import unittest

from installed import SETTINGS, STATE, STEADY_CLOCK, CabinetTest
from stick import Stick


class Operator(CabinetTest):
    def tap(self, pad, *controls):
        for control in controls:
            pad.tap(control)
            self.vm.run("sleep 0.3")

    def coins(self):
        return json.loads(self.vm.run("omnibus takings --json"))["coins"]

    def test_a_locked_cabinet_is_backed_up_and_an_empty_one_takes_it_back(self):
        self.vm = vm = self.boot()
        vm.install()
        vm.put("/etc/omnibus.ini", SETTINGS.encode())
        vm.run("omnibus-cabinet on; sync")
        vm.qemu_args = STEADY_CLOCK
        vm.boot()
        vm.wait_for_arcade()
        vm.insert_coin(vm.plug())

        # As Notepad saves it, which the sandbox must be able to decode.
        vm.put("/etc/omnibus.ini", (SETTINGS + "locked = yes\nname = Košice\n").encode("utf-16"))
        vm.run("sync")
        vm.boot()
        vm.wait_for_arcade()
        vm.run("sleep 11")
        visitor = vm.plug()
        self.tap(visitor, "coin", "coin")
        stick = Stick(vm, "vfat")
        stick.plug()
        vm.press_keys("f2")
        vm.wait_for_log("scene: service")
        vm.run("sleep 1")
        for key in ["up"] * 5 + ["ctrl", "ctrl"]:  # USB stick, Back up
            vm.press_keys(key)
            vm.run("sleep 0.3")
        vm.wait_for_log("stick: omnibus-backup-1.tar.gz holds")
        self.assertEqual(self.coins(), 1)
        stick.wait_until_unmounted()
        stick.pull()
        self.assertEqual(stick.damage(), "")

        vm.run(f"systemctl stop omnibus; rm -r {STATE}/*")
        vm.put("/etc/omnibus.ini", SETTINGS.encode())
        vm.run("systemctl start omnibus")
        vm.wait_for_arcade()
        pad = vm.plug()
        stick.plug()
        vm.wait_for_log("scene: question")
        self.tap(pad, "right", "a")
        vm.wait_for_arcade()
        vm.wait_for_log("credits: 1")
        values = json.loads(vm.run("omnibus doctor --json || :"))["settings"]["values"]
        self.assertEqual([values[name]["value"] for name in ("locked", "name")], ["yes", "Košice"])


if __name__ == "__main__":
    unittest.main()
