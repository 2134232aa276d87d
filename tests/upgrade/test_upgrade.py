"""A played-on 1.0.0 cabinet is upgraded, put back and upgraded again, with play at each step."""

import json
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "vm"))
from installed import SETTINGS, STATE, VERSION, CabinetTest, package  # noqa: E402
from rig import BUILD, PROJECT, images  # noqa: E402

FIRST = BUILD / "release-1/omnibus_1.0.0_amd64.deb"
DATA = PROJECT / "tests/data"
PLAYED = json.loads((DATA / "release-1/state.json").read_text())
# Nothing that this test plays has a reason to change these.
UNTOUCHED = [path for path in (DATA / "release-1/state").iterdir()
             if path.name.startswith(("laps", "ghost", "settings")) and not path.suffix]


class Upgrade(CabinetTest):
    def answer(self, command):
        return json.loads(self.vm.run(f"omnibus {command} --json || :"))

    def change_to(self, path, version):
        self.vm.install(path)
        self.vm.wait_for_arcade()
        self.assertIn(version, self.vm.run("omnibus --version"))
        self.vm.wait_for_log("loaded: ")
        self.assertEqual(self.vm.credits(), self.credits)
        self.assertNotRegex(self.vm.log(), "damaged|newer Omnibus|makes no sense")

    def pay_and_play(self, rules):
        """Leaves the cabinet asking for initials, which is the worst moment for an upgrade."""
        vm = self.vm
        pad = vm.plug()
        for _ in range(2):  # the price of a credit
            pad.tap("coin")
            vm.run("sleep 1")
        vm.wait_for_log(f"credits: {self.credits + 1}$")
        vm.press_until(pad, "a", "game-over")
        score = vm.wait_for_log(r"game over: swarm, finished, scores (\d+)[\s\S]*saved scores")[1]
        pad.unplug()
        self.scores["swarm", "survival", rules, int(score)] += 1
        self.coins += 2
        self.plays += 1

    def assert_everything_is_there(self):
        tables = self.answer("scores")["tables"]
        self.assertEqual(self.scores, Counter(
            (table["game"], table["mode"], table["rules"], entry["score"])
            for table in tables for entry in table["entries"]))
        self.assertLessEqual(
            {tuple(entry) for table in PLAYED["tables"] for entry in table["entries"]},
            {(entry["initials"], entry["score"]) for table in tables for entry in table["entries"]})
        takings = self.answer("takings")
        self.assertEqual((takings["coins"], takings["plays"], takings["credits"]),
                         (self.coins, self.plays, self.credits))
        settings = self.answer("doctor")["settings"]["values"]
        self.assertEqual({name: settings[name] for name in self.settings}, self.settings)
        for path in UNTOUCHED:
            self.assertEqual(self.vm.get(f"{STATE}/{path.name}"), path.read_bytes(), path.name)
        # The file ends with a layout that the wizard learned: eleven controls of twelve bytes.
        self.assertIn((DATA / "release-1/state/controls").read_bytes()[-11 * 12:],
                      self.vm.get(f"{STATE}/controls"))

    def test_nothing_is_lost_going_forward_back_and_forward(self):
        self.scores = Counter((table["game"], table["mode"], 1, score)
                              for table in PLAYED["tables"] for _, score in table["entries"])
        self.coins, self.credits = PLAYED["coins"], PLAYED["credits"]
        self.plays = sum(game["plays"] for game in PLAYED["games"])
        self.vm = vm = self.boot()
        vm.install(FIRST)
        # These two would overrule what the service menu stored.
        vm.run("grep -Ev 'coins_per_credit|flock_size' >> /etc/omnibus.ini", SETTINGS)
        for path in (DATA / "release-1/state").iterdir():
            vm.put(f"{STATE}/{path.name}", path.read_bytes())
        vm.run(f"chown -R omnibus: {STATE} && omnibus-cabinet on")
        vm.wait_for_arcade()
        self.settings = self.answer("doctor")["settings"]["values"]
        self.assertEqual(self.settings["volume"]["value"], "35")
        self.pay_and_play(rules=1)

        self.change_to(package("amd64"), VERSION)
        self.assert_everything_is_there()
        self.pay_and_play(rules=2)

        self.change_to(FIRST, "1.0.0")
        self.pay_and_play(rules=1)

        self.change_to(package("amd64"), VERSION)
        self.assert_everything_is_there()
        # 1.0.0 does not count these, and must leave the file that does alone.
        self.assertEqual(self.answer("takings")["credits_sold"], 1)

    def test_the_arm64_package_replays_every_recording_of_1_0_0(self):
        tree = self.enterContext(tempfile.TemporaryDirectory())
        subprocess.run(["dpkg-deb", "--extract", package("arm64"), tree], check=True)
        paths = sorted((DATA / "recordings-1").glob("*.rec"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                played = json.loads(subprocess.run(
                    ["qemu-aarch64", "-L", images.cached("sysroot", "arm64"),
                     f"{tree}/usr/bin/omnibus", "replay", path, "--json"],
                    cwd=PROJECT, stdout=subprocess.PIPE, check=True).stdout)
                self.assertEqual((played["ok"], played["hash"]),
                                 (True, path.read_text().split()[-1]))


if __name__ == "__main__":
    unittest.main()
