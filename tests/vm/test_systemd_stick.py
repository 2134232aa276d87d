"""Tracks without a PC, by pad alone, in the installed service on a machine of 512 MB."""

import hashlib
import re
import unittest

from installed import LONG, STATE, STEADY_CLOCK, CabinetTest
from rig import PROJECT, images, wait_for
from stick import MOUNT_POINT, Stick

TRACKS = f"{STATE}/tracks"
SETTINGS = "games = race\nflock_size = 100\nscreen_mode = 320x240\neffects = plain\n"
PHOTOGRAPHS = {"DCIM/Zoë 1.JPG": "felt-tip-on-wood.jpg", "DCIM/Zoë 2.JPG": "felt-tip-on-grey.jpg"}
AS_THE_GAME = ("nsenter --mount --target $(systemctl show --value --property=MainPID omnibus) "
               "setpriv --reuid omnibus --regid omnibus --clear-groups")


class Tracks(CabinetTest):
    @classmethod
    def setUpClass(cls):
        cls.vm = vm = cls.boot_for_class()
        vm.install()
        vm.run("cat >> /etc/omnibus.ini", SETTINGS)
        vm.run("omnibus-cabinet on; sync")
        vm.qemu_args = STEADY_CLOCK
        cls.photographs = {}
        for name, original in PHOTOGRAPHS.items():
            path = vm.folder / original
            images.tool("convert", PROJECT / "tests/data/misread" / original, "-resize",
                        "4000x3000!", "-quality", "92", path)
            cls.photographs[name] = path.read_bytes()
        cls.switch_on()

    @classmethod
    def switch_on(cls):
        cls.vm.boot()
        cls.vm.wait_for_arcade()
        cls.pad = cls.vm.plug()
        cls.vm.wait_for_log("loaded: ")

    def fill(self, stick):
        """From the game's own sandbox, which shows that it can write a backup there."""
        vm = self.vm
        listings = vm.log().count("stick: 0 new pictures")
        stick.plug()
        vm.wait_for_log("stick: 0 new pictures", listings + 1)
        for name, data in self.photographs.items():
            path = f'"{MOUNT_POINT}/{name}"'
            vm.run(f"{AS_THE_GAME} sh -c 'mkdir -p {MOUNT_POINT}/DCIM && cat > {path} && sync'",
                   data)
        self.pull_when_idle(stick)

    def pull_when_idle(self, stick):
        stick.wait_until_unmounted()
        stick.pull()
        self.assertEqual(stick.damage(), "")
        self.assertFalse(stick.is_marked_in_use())

    def scene(self):
        return re.findall(r"scene: (\S+)", self.vm.log())[-1]

    def wait_for_scene(self, scene):
        wait_for(lambda: self.scene() == scene, f"the scene {scene}", LONG, self.vm.journal)
        self.vm.run("sleep 1")

    def tap(self, *controls):
        for control in controls:
            self.pad.tap(control)
            self.vm.run("sleep 0.3")

    def race(self, title):
        self.vm.press_until(self.pad, "a", "play")
        self.vm.wait_for_log(f"racing on: {title}")

    def stored_tracks(self):
        lines = self.vm.run(f"cd {TRACKS}; find . -type f -exec sha256sum {{}} +").splitlines()
        return {line[68:]: line[:64] for line in lines}

    def test_photographs_come_from_a_stick_that_may_be_pulled_at_any_moment(self):
        vm = self.vm
        before = self.stored_tracks()
        fat, exfat = Stick(vm, "vfat"), Stick(vm, "exfat")
        self.fill(fat)
        self.fill(exfat)

        exfat.plug()
        vm.wait_for_log("stick: read DCIM/Zoë 1.JPG")
        self.wait_for_scene("import")
        exfat.slow_down(40_000)
        self.tap("a")
        vm.wait_until(f"test -s {TRACKS}/.incoming")
        exfat.pull()
        vm.wait_for_log("stick: not copied")
        self.assertEqual(self.stored_tracks(), before)
        self.assertEqual(exfat.damage(), "")

        fat.plug()
        vm.wait_for_log("stick: read DCIM/Zoë 1.JPG", 2)
        vm.run("sleep 1")
        self.tap("a")
        vm.wait_for_log("stick: read DCIM/Zoë 2.JPG")
        self.pull_when_idle(fat)
        self.wait_for_scene("track-new")
        self.race("Zoë 1")
        digest = hashlib.sha256(self.photographs["DCIM/Zoë 1.JPG"]).hexdigest()
        self.assertEqual(self.stored_tracks(), before | {"Zoë 1.JPG": digest})
        self.assertEqual(vm.unit("NRestarts"), "0")
        self.assertRegex(vm.run(f"cat /proc/{vm.pid}/status"), r"CapEff:\s0+\n")

    def test_a_track_is_drawn_and_raced_and_outlives_a_power_cut(self):
        vm = self.vm
        before = int(vm.wait_for_log(r"and (\d+) tracks")[1])
        self.tap("a")
        self.wait_for_scene("join")
        self.tap("a")
        self.wait_for_scene("ready")
        self.tap("left", "a")
        self.wait_for_scene("track-menu")
        self.tap("a")
        self.wait_for_scene("roller")
        for direction in ("up", "left"):
            self.pad.hold(direction)
            vm.run("sleep 1.5")
            self.pad.release(direction)
        self.tap("b")
        vm.press_until(self.pad, "a", "track-new")
        title = vm.wait_for_log(r"saved track (.*)\.png")[1]
        self.race(title)

        self.switch_on()
        self.assertEqual(int(vm.wait_for_log(r"and (\d+) tracks")[1]), before + 1)
        self.assertIn(f"{title}.png: {title}", vm.attempt(f"omnibus doctor --state {STATE}").out)


if __name__ == "__main__":
    unittest.main()
