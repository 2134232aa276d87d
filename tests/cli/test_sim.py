"""`omnibus sim`, `omnibus replay` and the command line itself, as a script meets them."""

import json
import os
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
OMNIBUS = os.environ.get("OMNIBUS", str(PROJECT / "build/omnibus"))
RELEASED = PROJECT / "tests/data"
GAMES = re.findall(r"^GAME\((\w+)\)", (PROJECT / "src/games/list.h").read_text(), re.M)

WRITTEN = """omnibus recording 1
game hop    # run right, and jump on to a log
0 seat 1 right
20 seat 1 right a
90 end
"""


class Script(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_omnibus(self, *words, status=0):
        done = subprocess.run([OMNIBUS, *map(str, words)], cwd=self.folder, capture_output=True,
                              encoding="utf-8", timeout=300)
        allowed = status if isinstance(status, tuple) else [status]
        self.assertIn(done.returncode, allowed, done.stderr)
        return done

    def result(self, *words, status=0):
        return json.loads(self.run_omnibus(*words, "--json", status=status).stdout)

    def replay(self, data, status=0):
        (self.folder / "a.rec").write_bytes(data if isinstance(data, bytes) else data.encode())
        return self.result("replay", "a.rec", status=status)


class Usage(Script):
    def test_every_command_has_help(self):
        commands = re.findall(r"^  (\w+) ", self.run_omnibus("--help").stdout, re.M)
        self.assertEqual(commands, ["play", "sim", "replay", "track", "doctor", "scores",
                                    "takings", "backup", "restore", "bench"])
        for command in commands:
            self.assertIn(f"Usage: omnibus {command}", self.run_omnibus(command, "--help").stdout)
        self.assertRegex(self.run_omnibus("--version").stdout, r"^omnibus \d+\.\d+\.\d+\n$")

    def test_wrong_usage_names_the_cure(self):
        for words, cure in [("simm", "the nearest is 'sim'"), ("sim", "needs a GAME"),
                            ("sim pong", "choose from race"), ("--gmae hop", "nearest is --game"),
                            ("sim hop --sede 1", "nearest is --seed"),
                            ("sim hop --seed", "needs a value"), ("sim hop --players 5", "1 to 4"),
                            ("sim hop --trackers 4000001", "0 to 4000000"),
                            ("sim hop --ticks 1x", "whole number"),
                            ("sim hop --laps 2", "for a race"), ("sim hop --rules 9", "newest"),
                            ("sim hop --party", "another mode"),
                            ("sim hop --size big", "WxH"), ("sim hop --kernel mmx", "scalar"),
                            ("sim race --players 3 --buses 2", "more buses")]:
            with self.subTest(words):
                done = self.run_omnibus(*words.split(), status=2)
                self.assertIn(cure, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_file_at_fault_is_named(self):
        (self.folder / "text.png").write_text("not a picture")
        for words in ["sim race --track gone.png", "sim race --track text.png", "replay gone.rec",
                      "replay text.png", "sim hop --ticks 1 --record no/folder.rec",
                      "sim hop --ticks 1 --size 320x240 --screenshot no/folder.png",
                      "sim hop --ticks 1 --record /dev/full"]:
            with self.subTest(words):
                self.assertIn(words.split()[-1], self.result(*words.split(), status=1)["error"])


class Sim(Script):
    def test_each_game_reports_records_and_replays(self):
        for game in GAMES:
            with self.subTest(game):
                options = ["--ticks", 320, "--players", 2, "--trackers", 500, "--bot", "clumsy"]
                played = self.result("sim", game, *options, "--record", "a.rec")
                self.assertEqual((played["game"], played["ticks"], played["finished"]),
                                 (game, 320, False))
                self.assertLessEqual({"hash", "kernel", "trackers", "score"}, set(played))
                again = self.result("replay", "a.rec", "--kernel", "scalar", "--threads", 3,
                                    "--size", "320x240", "--screenshot", "a.png")
                self.assertEqual((again["ok"], again["checks"], again["hash"]),
                                 (True, 6, played["hash"]))
                size = struct.unpack(">II", (self.folder / "a.png").read_bytes()[16:24])
                self.assertEqual(size, (320, 240))

    def test_a_party_round_of_mashers_is_short_has_places_and_replays(self):
        played = self.result("sim", "hop", "--mode", "versus", "--party", "--players", 3,
                             "--bot", "masher", "--record", "a.rec")
        self.assertLessEqual(played["ticks"], 3600)
        self.assertEqual(played["places"][played["scores"].index(max(played["scores"]))], 1)
        self.assertEqual(self.result("replay", "a.rec")["hash"], played["hash"])

    def test_seeds_differ_and_a_new_game_follows_one_that_ends(self):
        one, other = (self.result("sim", "hop", "--bot", "idle", "--seed", seed) for seed in (1, 2))
        self.assertTrue(one["finished"])
        self.assertNotEqual(one["hash"], other["hash"])
        both = self.result("sim", "hop", "--bot", "idle", "--record", "a.rec",
                           "--ticks", one["ticks"] + other["ticks"])
        self.assertEqual(both["hash"], other["hash"])
        self.assertEqual(self.result("replay", "a.rec")["hash"], other["hash"])


class Recordings(Script):
    def test_every_released_one_plays_to_its_hashes(self):
        paths = sorted(RELEASED.glob("recordings-*/*.rec"))
        self.assertTrue(paths)
        self.folder = PROJECT  # some name a picture from there
        for path in paths:
            with self.subTest(path.name):
                result = self.result("replay", path)
                hashes = re.findall(r"(?m)^\d+ (?:hash|end) (\w+)", path.read_text())
                self.assertEqual((result["ok"], result["checks"], result["hash"]),
                                 (True, len(hashes), hashes[-1]))

    def test_rules_can_be_chosen_and_are_the_first_unless_a_recording_says(self):
        for game in GAMES:
            with self.subTest(game):
                played = self.result("sim", game, "--rules", 1, "--ticks", 400, "--trackers", 50,
                                     "--record", "a.rec")
                text = (self.folder / "a.rec").read_text()
                self.assertIn("\nrules 1\n", text)
                self.assertEqual(self.replay(text.replace("rules 1\n", ""))["hash"], played["hash"])

    def test_one_typed_in_any_editor_plays_alike(self):
        expected = self.replay(WRITTEN)["hash"]
        windows = WRITTEN.upper().replace(" ", "\t ").replace("\n", "\r\n").rstrip()
        for encoding in ("utf-8-sig", "utf-16"):
            self.assertEqual(self.replay(windows.encode(encoding))["hash"], expected)
        self.assertNotEqual(self.replay(WRITTEN.replace(" a\n", "\n"))["hash"], expected)

    def test_older_rules_still_play_and_the_first_difference_is_named(self):
        self.run_omnibus("sim", "hop", "--rules", 1, "--ticks", 200, "--record", "a.rec")
        text = (self.folder / "a.rec").read_text()
        text = re.sub(r"(?m)^(120|180) hash .*", r"\1 hash " + "0" * 16, text)
        result = self.replay(re.sub(r"rules \d+", "rules 0", text), status=1)
        self.assertEqual((result["differs_at"], result["ticks"]), (120, 200))
        self.assertIn("rules have changed", result["error"])

    def test_a_mistake_is_found_by_its_line(self):
        for old, new, cure in [("recording 1", "recording 2", "Upgrade"),
                               ("hop", "hpo", "line 2: there is no game 'hpo'. Did you mean 'hop'"),
                               ("right a", "rihgt", "line 4: 'rihgt' is not a control"),
                               ("0 seat 1 right\n", "rules 9\n", "Upgrade"),
                               ("0 seat 1 right\n", "mode versus\n", "Ask for rules 2"),
                               ("0 seat 1 right\n", "choices 1 2\n", "four numbers"),
                               ("90", "9", "line 5: '9' is not a tick from 20"),
                               ("0 seat 1 right\n", "sead 4\n", "Did you mean 'seed'"),
                               ("90 end", "90 hash 12", "cut short")]:
            with self.subTest(new):
                self.assertIn(cure, self.replay(WRITTEN.replace(old, new, 1), status=1)["error"])


if __name__ == "__main__":
    unittest.main()
