"""What scripts and owners' files rely on, as 1.0.0 itself gave it (tests/data/release-1)."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
OMNIBUS = os.environ.get("OMNIBUS", str(PROJECT / "build/omnibus"))
PINS = PROJECT / "tests/data/release-1"


def run(line):
    """Runs a command in a scratch folder, {out}; also returns the files that it wrote there."""
    with tempfile.TemporaryDirectory() as out:
        Path(out, "small.ini").write_text("screen_mode = 320x240\nflock_size = 500\n")
        words = [word.format(out=out, pins=PINS, data=PINS.parent) for word in line.split()]
        done = subprocess.run([OMNIBUS, *words], env={**os.environ, "OMNIBUS_BOOT": out},
                              capture_output=True, encoding="utf-8", timeout=300)
        return done, sorted(path.name for path in Path(out).iterdir()
                            if path.is_file() and path.name != "small.ini")


def fields(value, path=""):
    """The path and kind of every value. A whole number counts as both `int` and `number`."""
    if isinstance(value, dict):
        return {field for key, item in value.items() for field in fields(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path} list"}.union(*(fields(item, path + "[]") for item in value))
    kinds = {int: ["int", "number"], float: ["number"]}.get(type(value), [type(value).__name__])
    return {f"{path} {kind}" for kind in kinds}


def settings_in(path, state="{out}"):
    report = json.loads(run(f"doctor --json --state {state} --config {path}")[0].stdout)
    assert not [fault for fault in report["faults"] if fault["area"] == "settings"], report
    return {name: setting["value"] for name, setting in report["settings"]["values"].items()}


class Release1(unittest.TestCase):
    def setUp(self):
        self.pin = json.loads((PINS / "interface.json").read_text(encoding="utf-8"))

    def test_each_command_keeps_its_status_its_files_and_its_json_fields(self):
        for case in self.pin["commands"]:
            with self.subTest(case["words"]):
                done, written = run(case["words"])
                # Doctor's verdict depends on the machine.
                self.assertIn(done.returncode, [0, 1] if case["status"] is None
                              else [case["status"]], done.stderr)
                self.assertEqual(written, case["writes"])
                if "fields" in case:
                    self.assertEqual(set(case["fields"]) - fields(json.loads(done.stdout)), set())

    def test_each_flag_and_choice_is_still_offered(self):
        for command, flags in self.pin["help"].items():
            offered = {line.split()[0]: line.split()[1].split("|")
                       for line in run(f"{command} --help")[0].stdout.splitlines()
                       if line.startswith("  --")}
            for flag, choices in flags:
                self.assertLessEqual(set(choices.split("|")) - {""}, set(offered[flag]), flag)

    def test_each_make_target_is_still_listed(self):
        listed = subprocess.run(["make", "help"], cwd=PROJECT, capture_output=True, text=True,
                                env={"PATH": os.environ["PATH"]}, check=True).stdout
        targets = {line.split()[0] for line in listed.splitlines() if line.strip()}
        self.assertEqual(set(self.pin["make"]) - targets, set())

    def test_each_setting_keeps_its_default(self):
        self.assertLessEqual(self.pin["defaults"].items(), settings_in("/dev/null").items())

    def test_every_setting_reads_alike_in_each_encoding(self):
        paths = list((PINS / "settings").iterdir())
        self.assertEqual(len(paths), 8)
        for path in paths:
            with self.subTest(path.name):
                self.assertLessEqual(self.pin["settings"].items(), settings_in(path).items())

    def test_a_played_on_state_folder_opens_and_is_left_as_it_was(self):
        with tempfile.TemporaryDirectory() as folder:
            state = Path(shutil.copytree(PINS / "state", Path(folder, "state")))
            done = run(f"play --display memory --frames 2 --config /dev/null --state {state}")[0]
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertNotRegex(done.stderr, "damaged|no sense|newer")
            for path in (PINS / "state").iterdir():
                self.assertEqual((state / path.name).read_bytes(), path.read_bytes(), path.name)
            values = settings_in("/dev/null", state)
        self.assertEqual([values[name] for name in ("coins_per_credit", "volume", "sound_device")],
                         ["2", "35", "plughw:CARD=Device,DEV=0"])


if __name__ == "__main__":
    unittest.main()
