"""`omnibus play` on a screen in memory, and `omnibus doctor`, as an owner's files meet them."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
OMNIBUS = os.environ.get("OMNIBUS", str(PROJECT / "build/omnibus"))
LIMIT = 120


class Owner(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="omnibus-"))
        self.addCleanup(shutil.rmtree, self.folder)
        self.state, self.boot = self.folder / "state", self.folder / "boot"
        self.boot.mkdir()
        self.config = self.boot / "omnibus.ini"
        self.config.write_text("screen_mode = 320x240\nflock_size = 500\n")
        self.environment = {**os.environ, "OMNIBUS_BOOT": str(self.boot)}

    def command(self, name, *words):
        display = ["--display", "memory"] if name == "play" else []
        return [OMNIBUS, name, "--state", self.state, *display, *words]

    def run_omnibus(self, *words):
        return subprocess.run(self.command(*words), env=self.environment, capture_output=True,
                              encoding="utf-8", timeout=LIMIT)

    def store_settings(self):
        self.state.mkdir()
        shutil.copy(PROJECT / "tests/data/state-1/settings", self.state)


class Play(Owner):
    def test_a_whole_file_that_makes_no_sense_is_kept(self):
        self.store_settings()
        senseless = (self.state / "settings").read_bytes()
        for name in ("scores", "controls"):
            (self.state / name).write_bytes(senseless)
        done = self.run_omnibus("play", "--frames", "1")
        self.assertIn("scores is whole but makes no sense", done.stderr)
        for name in ("scores", "controls"):
            self.assertEqual({path.read_bytes() for path in self.state.glob(f"{name}-kept-*")},
                             {senseless})

    def test_bad_files_are_reported_and_an_idle_cabinet_still_plays_and_writes_nothing(self):
        self.config.write_bytes("Screen Mode = '400x300'\r\nvolum = 3\r\n".encode("utf-16"))
        self.store_settings()
        (self.state / "settings").write_bytes(b"torn")
        (self.boot / "omnibus-tracks").mkdir()
        (self.boot / "omnibus-tracks/broken.png").write_text("not a picture")
        picture = self.folder / "last.png"
        done = self.run_omnibus("play", "--frames", "3", "--screenshot", picture)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stderr, r"omnibus.ini: line 2: .*'volum'.* nearest is 'volume'")
        self.assertIn("state/settings is damaged", done.stderr)
        self.assertIn("broken.png", done.stderr)
        lines = done.stderr.splitlines()
        self.assertEqual(len(lines), len(set(lines)), done.stderr)
        self.assertEqual(picture.read_bytes()[16:24], bytes([0, 0, 1, 144, 0, 0, 1, 44]))
        self.assertEqual({path.name: path.read_bytes() for path in self.state.iterdir()},
                         {"settings": b"torn"})

    def test_the_first_race_does_not_wait_for_200_tracks(self):
        (self.state / "tracks").mkdir(parents=True)
        for number in range(200):
            (self.state / f"tracks/{number}.png").symlink_to(
                PROJECT / "tests/data/tracks/jpeg-noise.png")
        (self.state / "tracks/last.png").write_text("not a picture")
        with subprocess.Popen(self.command("play", "--game", "race"), env=self.environment,
                              stderr=subprocess.PIPE, encoding="utf-8") as play:
            first = next(line for line in play.stderr if re.search("game started|last.png", line))
            play.terminate()
        self.assertIn("game started", first)

    def test_a_game_is_recorded_and_replays_although_nothing_can_be_saved(self):
        self.state.write_text("a file where the folder should be")
        recording = self.folder / "game.txt"
        with subprocess.Popen(self.command("play", "--game", "race", "--record", recording,
                                           "--frames", "75"), env=self.environment,
                              stderr=subprocess.PIPE, encoding="utf-8") as play:
            log = play.communicate(timeout=LIMIT)[1]
        self.assertEqual(play.returncode, 1, log)
        self.assertIn("were not saved", log)
        self.assertEqual(log.count("cannot be saved"), 1, log)
        self.assertIn("game started: race", log)
        self.assertRegex(recording.read_text(), r"\n60 hash \w+\n")
        replay = subprocess.run([OMNIBUS, "replay", recording], capture_output=True, timeout=LIMIT)
        self.assertEqual(replay.returncode, 0, replay.stderr)

    def test_a_second_copy_on_the_same_folder_is_refused(self):
        with subprocess.Popen(self.command("play"), env=self.environment, stderr=subprocess.PIPE,
                              encoding="utf-8") as first:
            self.addCleanup(first.kill)
            next(line for line in first.stderr if "scene: " in line)
            second = self.run_omnibus("play", "--frames", "1")
            first.terminate()
        self.assertEqual(second.returncode, 1)
        self.assertRegex(second.stderr, re.escape(str(self.state)) + ": another Omnibus.*--state")
        self.assertEqual(self.run_omnibus("play", "--frames", "1").returncode, 0)

    def test_systemd_hears_that_it_is_ready_and_alive_and_sigterm_stops_it_cleanly(self):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.bind(str(self.folder / "notify"))
            systemd.settimeout(LIMIT)
            self.environment.update(NOTIFY_SOCKET=systemd.getsockname(), WATCHDOG_USEC="50000")
            with subprocess.Popen(self.command("play"), env=self.environment,
                                  stderr=subprocess.DEVNULL) as play:
                self.addCleanup(play.kill)
                try:
                    heard = b""
                    while heard.count(b"WATCHDOG=1") < 2:
                        heard += systemd.recv(1000)
                finally:
                    play.send_signal(signal.SIGTERM)
                self.assertEqual(play.wait(LIMIT), 0)
        self.assertIn(b"READY=1", heard)

    def test_what_the_command_line_names_must_exist(self):
        missing = str(self.folder / "no/such")
        for flag in ("--config", "--tracks", "--record"):
            done = self.run_omnibus("play", flag, missing, "--frames", "1")
            self.assertEqual(done.returncode, 1, flag)
            self.assertRegex(done.stderr, re.escape(missing) + ".*Check the spelling")
        done = self.run_omnibus("play", "--game", "rase")
        self.assertEqual(done.returncode, 2)
        self.assertIn("'race'", done.stderr)


class Doctor(Owner):
    def examine(self, *words):
        done = self.run_omnibus("doctor", "--json", *words)
        report = json.loads(done.stdout)
        self.assertEqual(done.returncode, 0 if report["ok"] else 1)
        return report

    @staticmethod
    def findings(report, kind, area):
        return "\n".join(finding["text"] for finding in report[kind] if finding["area"] == area)

    def test_each_value_has_its_source_and_nothing_is_changed(self):
        self.store_settings()
        self.config.write_text('volume = 50\nrotation = 180\nsound_device = "a\\b; \'é\'"\n')
        before = (self.state / "settings").read_bytes()
        report = self.examine()
        values = report["settings"]["values"]
        self.assertEqual(values["volume"], {"value": "35", "from": "service menu"})
        self.assertEqual(values["rotation"], {"value": "180", "from": f"{self.config}, line 2"})
        self.assertEqual(values["laps"], {"value": "auto", "from": "default"})
        self.assertEqual(values["sound_device"]["value"], "a\\b; 'é'")
        self.assertIn("volume = 50 is not in force", self.findings(report, "notes", "settings"))
        self.assertEqual(self.findings(report, "faults", "settings"), "")
        self.assertEqual([path.read_bytes() for path in self.state.iterdir()], [before])

    def test_faults_in_files_come_with_their_cures(self):
        self.config.write_text("[play]\nlaps = many\n")
        self.store_settings()
        (self.state / "scores").write_text("omnibus-stored 9 from the future\n")
        (self.state / "books").write_text("")
        report = self.examine()
        self.assertIn("line 2: laps cannot be 'many'. Give a whole number",
                      self.findings(report, "faults", "settings"))
        self.assertRegex(self.findings(report, "faults", "storage"),
                         "books is damaged.*\n.*scores is from a newer Omnibus")
        self.assertRegex(self.run_omnibus("doctor").stdout, r"\n  FAULT: .*line 2: laps")

    def test_a_name_that_notepad_lengthened_is_noticed(self):
        self.config.rename(self.boot / "omnibus.ini.txt")
        self.assertIn("Rename it", self.findings(self.examine(), "faults", "settings"))

    def test_the_installed_file_and_the_manual_follow_the_table(self):
        example = self.run_omnibus("doctor", "--example-config").stdout
        self.assertEqual(example, (PROJECT / "systemd/omnibus.ini").read_text())
        manual = (PROJECT / "docs/settings.md").read_text()
        defaults = re.findall(r"^;(\w+) = ?(.*)", example, re.M)
        self.assertEqual(len(defaults), len(self.examine()["settings"]["values"]))
        for name, value in defaults:
            self.assertIn(f"| `{name}` | {f'`{value}`' if value else 'empty'} |", manual)


if __name__ == "__main__":
    unittest.main()
