"""The whole program as a visitor and an owner meet it, with its state on an ext4 disk."""

import itertools
import json
import re
import struct
import unittest

from controllers import Controllers
from hearing import assert_full_coin, hear_a_coin
from rig import PROJECT, VmTest, repeats, wait_for
from visitor import GAME_LIMIT, Visitor

STATE = "/disk/state"
SETTINGS = ("coins_per_credit = 1\ngames = swarm\ndifficulty = hard\nflock_size = 1000\n"
            "screen_mode = 320x240\nsound_device = off\n")
WITH_SOUND = SETTINGS.replace("sound_device = off", "volume = 100\nmusic_volume = 0")


class Visit(VmTest):
    @classmethod
    def setUpClass(cls):
        cls.vm = cls.boot_for_class(disk=True, sound="hda", screen=(320, 240))

    def setUp(self):
        self.vm.run(f"rm -rf {STATE}")
        self.addCleanup(self.switch_off)
        self.visitor = None

    def switch_on(self, state=STATE, settings=SETTINGS):
        self.visitor = Visitor(self.vm, settings, f"--state {state}")
        self.play, self.pad = self.visitor.play, self.visitor.pad

    def switch_off(self):
        visitor, self.visitor = self.visitor, None
        if visitor:
            self.assertEqual(visitor.stop(), 0)

    def pull_the_plug_and_start_again(self):
        self.vm.cut_power()
        self.visitor = None
        self.vm.boot()
        self.switch_on()

    def insert_coin(self, credits):
        self.pad.tap("coin")
        self.play.wait_for_output(f"credits: {credits}")

    def play_a_game(self):
        """Fires until the ships are gone, signs, and returns the score and the initials."""
        self.visitor.start_a_game()
        self.visitor.press_until("a", "game-over")
        score = int(self.play.wait_for_output(r"game over: swarm, finished, scores (\d+)")[1])
        self.play.wait_for_output("scene: initials")
        self.vm.run("sleep 3")  # the screen is deaf at first, against a player who is still firing
        for _ in range(20):
            self.pad.tap("up")
        self.visitor.press_until("a", "table")
        self.play.wait_for_output("saved scores", count=2)  # unsigned, then signed
        entry = re.search(re.escape(struct.pack("<i", score)) + b"([ -Z]{3})",
                          self.vm.get(f"{STATE}/scores"))
        self.assertNotEqual(entry[1], b"AAA")
        return entry[0]

    def test_a_score_and_a_credit_outlive_a_pulled_plug(self):
        self.switch_on(settings=WITH_SOUND)
        self.visitor.wait_until_loaded()
        self.play.wait_for_output("plughw:Intel,0")
        coins = itertools.count(1)
        assert_full_coin(self, hear_a_coin(self.vm, lambda: self.insert_coin(next(coins))))
        paid = next(coins)
        self.insert_coin(credits=paid)
        entry = self.play_a_game()
        self.pull_the_plug_and_start_again()
        self.assertIn(f"credits: {paid - 1}\n", self.play.output())
        # The table that the next game is saved in can only have come from the disk.
        self.play_a_game()
        self.assertIn(entry, self.vm.get(f"{STATE}/scores"))

    def test_an_idle_cabinet_writes_no_sector(self):
        def sectors_written():
            return self.vm.run("sync; cat /sys/block/vda/stat").split()[6]
        self.switch_on()
        before_coin = sectors_written()
        self.insert_coin(credits=1)
        for name in ("books", "takings"):
            self.play.wait_for_output(f"saved {name}")
        before = sectors_written()
        self.assertNotEqual(before, before_coin)
        self.play.wait_for_output("scene: top-ten", repeats(1, 5), GAME_LIMIT)
        self.assertEqual(sectors_written(), before)

    def test_coins_count_on_a_full_or_read_only_disk_and_are_saved_when_it_mends(self):
        self.switch_on()
        self.vm.attempt("cat /dev/zero > /disk/filler; sync; cat /dev/zero > /disk/crumbs")
        self.insert_coin(credits=1)
        self.play.wait_for_output("the disk is full")
        self.vm.run("rm /disk/filler /disk/crumbs && mount -o remount,ro /disk")
        self.insert_coin(credits=2)
        self.play.wait_for_output("the disk is read-only")
        self.vm.run("mount -o remount,rw /disk")
        self.play.wait_for_output("saved books")
        self.switch_off()
        self.switch_on()
        self.assertIn("credits: 2", self.play.output())

    def test_a_disk_that_is_mounted_late_is_taken_in_and_outlives_a_pulled_plug(self):
        self.switch_on()
        for credits in range(1, 5):
            self.insert_coin(credits)
        self.switch_off()
        self.vm.run("umount /disk")
        self.switch_on()
        for credits in range(1, 3):
            self.insert_coin(credits)
        self.play.wait_for_output("saved books")
        self.vm.run("mount /dev/vda /disk")
        self.play.wait_for_output(r"(?s)took in books.*saved books")
        self.play.wait_for_output("credits: 6")
        self.pull_the_plug_and_start_again()
        self.assertIn("credits: 6\n", self.play.output())

    def test_a_folder_that_forgets_is_reported_and_still_takes_saves(self):
        self.vm.run("modprobe overlay && mkdir /tmp/memory /tmp/overlay && "
                    "mount -t tmpfs none /tmp/memory && cd /tmp/memory && mkdir upper work && "
                    "mount -t overlay -o lowerdir=/etc,upperdir=upper,workdir=work x /tmp/overlay")
        self.assertIn("is a tmpfs", self.vm.attempt("omnibus doctor --state /tmp/memory/a").out)
        self.switch_on("/tmp/overlay/state")
        self.assertRegex(self.play.output(), "may be forgotten.* is on an overlay")
        self.insert_coin(credits=1)
        self.play.wait_for_output("saved books")

    def test_the_doctor_and_a_second_copy_explain_what_they_find(self):
        self.switch_on()
        second = self.vm.attempt(f"omnibus play --display drm --state {STATE}")
        self.assertEqual(second.status, 1)
        self.assertIn("another Omnibus", second.err)
        second = self.vm.attempt("omnibus play --display drm --state /tmp/other")
        self.assertEqual(second.status, 1)
        self.assertRegex(second.err, "card0.*desktop")
        self.assertEqual(self.play.stop(), 0)

        report = json.loads(self.vm.run(f"omnibus doctor --json --state {STATE}"))
        self.assertEqual(report["screens"]["chosen"]["connector"], "Virtual-1")
        self.assertIn("320x240", report["screens"]["chosen"]["mode"])
        seats = {entry["id"]: entry["seats"] for entry in report["controllers"]["devices"]}
        self.assertEqual(seats["045e:028e"], [1])
        self.assertFalse(report["storage"]["forgets"])

        for command in ("play", "doctor"):
            refused = self.vm.attempt(f"su player -c 'omnibus {command}'")
            self.assertEqual(refused.status, 1)
            self.assertIn("usermod -aG video", refused.out + refused.err)

    def test_make_runs_script_plays_on_a_console_until_escape(self):
        vm = self.boot(screen=(320, 240))  # its own, since QEMU may still hold presses afterwards
        vm.put("/etc/omnibus.ini", SETTINGS)
        vm.put("/tmp/run.sh", (PROJECT / "tools/run.sh").read_bytes())
        run = vm.start('sh /tmp/run.sh "$(dirname "$(which omnibus)")"')
        self.addCleanup(run.stop)
        run.wait_for_output("screen: .*Virtual-1")
        run.wait_for_output("plugged in: .*keyboard")
        wait_for(lambda: not run.running() or vm.press_keys("esc"), "Esc to quit",
                 evidence=run.output)
        self.assertEqual(run.wait(), 0)

    def test_the_frame_thread_neither_allocates_nor_touches_the_disk_on_real_devices(self):
        controllers = Controllers(self.vm)
        self.addCleanup(controllers.process.stop)
        controllers.plug("zero-delay")
        self.vm.put("/etc/omnibus.ini", SETTINGS)
        self.vm.run(f"mkdir {STATE}")
        figures = json.loads(self.vm.run(f"frame_audit drm swarm 300 /etc/omnibus.ini {STATE}",
                                         limit=GAME_LIMIT))
        self.assertEqual((figures["allocations"], figures["disk_calls"]), (0, 0))


if __name__ == "__main__":
    unittest.main()
