"""The installed service under real systemd and udev: it boots, plays, recovers and stops."""

import re
import struct
import unittest

from installed import LONG, SCREEN, STATE, STEADY_CLOCK, CabinetTest, shows_the_arcade
from rig import repeats, wait_for

WATCHDOG_SECONDS = 8
DROP_IN = "/run/systemd/system/omnibus.service.d"


def moves_on(vm):
    before = vm.screendump()
    vm.wait_for_picture(lambda picture: picture != before and shows_the_arcade(picture), "motion")


class Service(CabinetTest):
    @classmethod
    def setUpClass(cls):
        cls.vm = vm = cls.boot_for_class(sound="usb")
        vm.install()
        vm.configure()
        vm.run("omnibus-cabinet on")
        vm.qemu_args = STEADY_CLOCK
        vm.boot()
        vm.wait_for_arcade()
        cls.first_log = vm.log()
        cls.first_restarts = vm.unit("NRestarts")
        cls.logins_at_boot = vm.attempt("pgrep -l 'getty|login$'; loginctl --no-legend").out

    def restart(self):
        self.vm.run("systemctl restart omnibus")
        self.vm.wait_for_arcade()

    def plug(self):
        pad = self.vm.plug()
        self.addCleanup(pad.unplug)
        return pad

    def set_a_score(self, pad):
        """Plays a little Swarm and signs. Returns the table's entry as it is stored."""
        vm = self.vm
        for _ in range(10):
            games = vm.log().count("game over")
            vm.insert_coin(pad)
            vm.press_until(pad, "a", "play")
            pad.hold("a")
            for direction in ("left", "up", "right", "down") * 2:
                pad.hold(direction)
                vm.run("sleep 0.8")
                pad.release(direction)
            pad.release("a")
            pad.tap("start")
            vm.wait_for_log(r"scene: pause(?![\s\S]*scene: )")
            for control in ("down", "a", "down"):
                pad.tap(control)
                vm.run("sleep 0.3")
            vm.press_until(pad, "a", "game-over")
            score = int(vm.wait_for_log(r"game over: .*scores (\d+)", games + 1)[1])
            vm.press_until(pad, "a", "table")
            if score:
                vm.wait_for_log(r"saved scores(?![\s\S]*scene: initials)")
                return struct.pack("<i", score) + b"AAA"
        self.fail("ten games scored nothing")

    def test_boot_reaches_attract_mode_with_no_login_and_no_wait_for_a_network(self):
        self.assertIn("scene: title", self.first_log)
        self.assertEqual((self.first_restarts, self.logins_at_boot), ("0", ""))
        self.assertNotIn("network", self.vm.unit("After") + self.vm.unit("Wants"))
        self.assertEqual(self.vm.run("systemd-analyze verify --man=no omnibus.service 2>&1"), "")

    def test_the_game_is_confined(self):
        vm = self.vm
        rating = re.search(r"exposure level for omnibus.service: ([\d.]+)",
                           vm.run("systemd-analyze security omnibus.service"))[1]
        print(f"exposure {rating}")
        self.assertLessEqual(float(rating), 2.5)

        status = dict(re.findall(r"(\w+):\s*(.*)", vm.run(f"cat /proc/{vm.pid}/status")))
        self.assertEqual(set(status["Uid"].split()), {vm.run("id -u omnibus")})
        self.assertEqual(int(status["CapBnd"], 16), 0)
        groups = vm.run(f"getent group {status['Groups']} | cut -d : -f 1").split()
        self.assertEqual(set(groups), {"omnibus", "video", "input", "audio"})
        self.assertEqual(vm.unit("RestrictAddressFamilies"), "AF_NETLINK AF_UNIX")
        writable = vm.attempt(
            f"nsenter --target {vm.pid} --mount setpriv --reuid omnibus --regid omnibus "
            "--groups video,input,audio find / -path /proc -prune -o -path /sys -prune -o "
            "-path /usr -prune -o -type d -writable -print -prune", limit=LONG)
        self.assertEqual(writable.out.split(), [STATE])

    def test_a_late_pad_starts_a_game_with_picture_and_sound(self):
        vm = self.vm
        self.restart()
        pad = self.plug()
        vm.insert_coin(pad)
        vm.press_until(pad, "a", "play")
        self.assertIn("game started: swarm", vm.log())
        moves_on(vm)
        before = vm.audio().seconds
        pad.hold("a")
        wait_for(lambda: vm.audio().between(before).peak() > 0.02, "sound", evidence=vm.log)

    def test_it_is_ready_without_a_screen_and_takes_one_that_comes(self):
        vm = self.vm
        vm.unplug_monitor()
        vm.wait_for_log("waiting for a screen")
        vm.run("systemctl restart omnibus")  # returns only once the game has said that it is ready
        pid = vm.unit("MainPID")
        vm.run(f"sleep {WATCHDOG_SECONDS + 1}")
        self.assertNotEqual(vm.unit("StatusText"), "")
        vm.plug_monitor(*SCREEN)
        self.assertEqual(vm.wait_for_arcade(), pid)
        vm.wait_for_log(r"waiting for a screen[\s\S]*screen: .*320x240")
        moves_on(vm)
        # Hundreds of frames have passed. Only a change of scene may be said twice.
        lines = [line for line in vm.log().splitlines() if "scene: " not in line]
        self.assertEqual(sorted(lines), sorted(set(lines)))
        self.assertLess(len(vm.log().splitlines()), 20, vm.log())

    def test_kills_and_hangs_lose_nothing(self):
        vm = self.vm
        self.restart()
        pad = self.plug()
        entry = self.set_a_score(pad)
        credits = vm.insert_coin(pad)
        scores = vm.get(f"{STATE}/scores")
        self.assertIn(entry, scores)
        for signal in ["KILL"] * repeats(6, 20) + ["STOP"] * repeats(1, 20):
            vm.run(f"kill -{signal} {vm.pid}")
            vm.wait_for_arcade()
            self.assertEqual(vm.credits(), credits)
            self.assertEqual(vm.get(f"{STATE}/scores"), scores)
        self.assertEqual(vm.unit("NRestarts"), str(repeats(7, 40)))
        self.assertFalse(vm.is_active("getty@tty1"))
        # The table is saved whole, so the first entry stays only if the game had read it back.
        second = self.set_a_score(pad)
        scores = vm.get(f"{STATE}/scores")
        self.assertGreaterEqual(scores.count(entry), 2 if second == entry else 1)

    def test_keys_are_harmless_between_restarts(self):
        vm = self.vm
        vm.run("systemctl stop omnibus")
        vm.wait_for_login()
        vm.run("echo 1 > /proc/sys/kernel/sysrq")
        vm.press_keys("alt", "f2")  # shows that the keys below would be heard
        vm.wait_until("grep -x tty2 /sys/class/tty/tty0/active")

        vm.run(f"mkdir {DROP_IN} && cat > {DROP_IN}/gap.conf && systemctl daemon-reload",
               "[Service]\nRestartSec=1h\n")
        self.addCleanup(self.restart)
        self.addCleanup(vm.run, f"rm -r {DROP_IN} && systemctl daemon-reload")
        self.restart()
        vm.run("systemctl kill -s KILL omnibus")
        wait_for(lambda: vm.unit("SubState") == "auto-restart", "the gap")
        for keys in (["q"], ["ret"], ["alt", "right"], ["ctrl", "alt", "f3"],
                     ["ctrl", "alt", "delete"], ["alt", "sysrq", "b"]):
            vm.press_keys(*keys)
        vm.run("sleep 3")
        self.assertEqual(vm.run("cat /sys/class/tty/tty0/active"), "tty1")
        self.assertEqual(vm.run("cat /dev/vcs1"), "")
        self.assertEqual(vm.unit("SubState"), "auto-restart")

    def test_stop_is_clean_within_a_second_and_gives_the_login_back(self):
        vm = self.vm
        self.addCleanup(self.restart)
        self.restart()
        pad = self.plug()
        vm.insert_coin(pad)
        vm.press_until(pad, "a", "play")
        # The whole command, by the guest's clock.
        times = vm.run("date +%s.%N; systemctl stop omnibus; date +%s.%N")
        began, ended = map(float, times.split())
        print(f"stop took {ended - began:.2f} s")
        self.assertLess(ended - began, 1)
        self.assertEqual((vm.unit("Result"), vm.unit("ExecMainStatus")), ("success", "0"))
        vm.wait_for_login()
        self.assertNotEqual(vm.run("cat /proc/sys/kernel/sysrq"), "0")


if __name__ == "__main__":
    unittest.main()
