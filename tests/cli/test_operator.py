"""`omnibus scores`, `takings`, `backup` and `restore`, and the settings of a public cabinet."""

import csv
import fcntl
import io
import json
import os
import shutil
import struct
import subprocess
import tarfile
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
OMNIBUS = os.environ.get("OMNIBUS", str(PROJECT / "build/omnibus"))
DATA = PROJECT / "tests/data"
PLAYED = json.loads((DATA / "release-1/state.json").read_text())


def stored(body):
    rest = b" 1 %d\n" % len(body) + body
    return b"omnibus-stored 1 %08x" % zlib.crc32(rest) + rest


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class Cabinet(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="omnibus-"))
        self.addCleanup(shutil.rmtree, self.folder)
        self.state, self.boot = self.folder / "state", self.folder / "boot"
        shutil.copytree(DATA / "release-1/state", self.state)
        self.boot.mkdir()
        self.config = self.boot / "omnibus.ini"

    def omnibus(self, *words, status=0):
        done = subprocess.run([OMNIBUS, *words, "--state", self.state], capture_output=True,
                              env={**os.environ, "OMNIBUS_BOOT": str(self.boot)},
                              encoding="utf-8", timeout=120)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *words, status=0):
        return json.loads(self.omnibus(*words, "--json", status=status).stdout)

    def settings(self):
        values = self.json("doctor", status=None)["settings"]["values"]
        return {name: setting["value"] for name, setting in values.items()}

    def findings(self, kind):
        return "\n".join(finding["text"] for finding in self.json("doctor", status=None)[kind]
                         if finding["area"] == "settings")


class Reports(Cabinet):
    def test_scores_lists_all_that_release_1_held(self):
        listed = self.json("scores")
        self.assertEqual([(table["game"], table["mode"], table["laps"], table["rules"],
                           [[entry["initials"], entry["score"]] for entry in table["entries"]])
                          for table in listed["tables"]],
                         [(table["game"], table["mode"], table["laps"], 1, table["entries"])
                          for table in PLAYED["tables"]])
        self.assertEqual([(lap["id"], lap["ticks"], lap["initials"]) for lap in listed["laps"]],
                         [(lap["track"], lap["ticks"], lap["initials"]) for lap in PLAYED["laps"]])
        self.assertEqual([table["track"] for table in listed["tables"]][:6],
                         ["Acorn Green", "Acorn Cup", "Acorn Green", "Acorn Green", None,
                          "Cactus Cross"])
        self.assertRegex(self.omnibus("scores").stdout, r"Acorn Green.*\n +1  AAA +0:31.66")

    def test_initials_stay_text_in_a_spreadsheet(self):
        signed = [b"-A1", b"007", b"1E5", b" -2", b"A-1"]
        table = struct.pack("<i15s15sQii", 1, b"hop", b"stages@2", 0, 0, len(signed))
        table += b"".join(struct.pack("<i3s", 90 - i, name) for i, name in enumerate(signed))
        (self.state / "scores").write_bytes(stored(table))
        rows = list(csv.DictReader(io.StringIO(self.omnibus("scores", "--csv").stdout)))
        self.assertEqual([(row["mode"], row["rules"], row["initials"]) for row in rows[:5]],
                         [("stages", "2", name)
                          for name in ("'-A1", "'007", "'1E5", "' -2", "A-1")])
        self.assertEqual([int(row["score"]) for row in rows[5:]],
                         [lap["ticks"] for lap in PLAYED["laps"]])

    def test_takings_in_all_and_since_the_collection(self):
        self.config.write_bytes("coin_value = 0,50 €\r\n".encode("cp1252"))
        takings = self.json("takings")
        for name in ("coins", "credits", "games"):
            self.assertEqual(takings[name], PLAYED[name])
        self.assertEqual(takings["since_collection"]["coins"], 39)
        shutil.copy(DATA / "state-2/takings", self.state)
        takings = self.json("takings")
        self.assertEqual((takings["value"], takings["money"]), (19.5, "19,50 €"))
        self.assertEqual(takings["since_collection"],
                         {"coins": 9, "value": 4.5, "money": "4,50 €", "credits_sold": 4,
                          "service_credits": 1, "plays": 6})
        self.assertIn("\nvalue,19.50,4.50\n", self.omnibus("takings", "--csv").stdout)
        self.assertIn("4,50 € since", self.omnibus("takings").stdout)

    def test_what_cannot_be_read_is_never_reported_as_nothing(self):
        for command, name in (("takings", "books"), ("scores", "scores")):
            (self.state / name).write_text("torn")
            self.assertIn("damaged", self.omnibus(command).stderr)
            (self.state / f"{name}.bak").unlink()
            self.assertIn(name, self.json(command, status=1)["error"])
            self.omnibus(command, "--csv", "--json", status=2)
        self.state = self.folder / "stat"
        for words in (["scores"], ["takings"], ["backup", self.folder / "b.zip"]):
            self.assertIn("Check the spelling", self.json(*words, status=1)["error"])


class Backups(Cabinet):
    def setUp(self):
        super().setUp()
        (self.state / "tracks/Žofia").mkdir(parents=True)
        (self.state / os.fsdecode(b"tracks/caf\xe9.png")).write_bytes(b"one")
        (self.state / "tracks/Žofia/Kos\u030cice.png").write_bytes(b"two" * 50000)
        self.archive = self.folder / "backup.tar.gz"

    def test_a_restore_is_exactly_the_backup_and_keeps_what_it_replaces(self):
        for number, name in enumerate(("b.tar.gz", "b.ZIP", "b.tar"), 1):
            then = files_in(self.state)
            self.omnibus("backup", self.folder / name)
            self.assertTrue((zipfile.is_zipfile if "ZIP" in name else tarfile.is_tarfile)(
                self.folder / name))
            later = {"books": b"torn", "ghost-0123456789abcdef": b"", "scores.v1": b"x",
                     "tracks/new.png": b"new", "of-a-later-version": stored(b"x")}
            for path, data in {**later, "notes": b"mine"}.items():
                (self.state / path).write_bytes(data)
            kept = Path(self.json("restore", self.folder / name)["kept"])
            self.assertEqual(kept, self.state / f"before-restore-{number}")
            self.assertLessEqual(later.items(), files_in(kept).items())
            self.assertEqual({path: data for path, data in files_in(self.state).items()
                              if not path.startswith(kept.name)}, {**then, "notes": b"mine"})

    def test_a_new_card_gets_what_the_old_boot_partition_had(self):
        self.config.write_text("rumble = no\nrotation = 90\nname = 'Košice; #1'\n")
        (self.boot / "omnibus-tracks").mkdir()
        (self.boot / "omnibus-tracks/loop.png").write_bytes(b"loop")
        (self.boot / "omnibus-logo.png").write_bytes(b"logo")
        (self.boot / "kernel8.img").write_bytes(b"not ours")
        self.omnibus("backup", self.archive)
        settings, then = self.settings(), files_in(self.state)
        self.omnibus("restore", self.archive)
        shutil.rmtree(self.state / "before-restore-1")
        self.assertEqual(files_in(self.state), then)

        self.state, self.boot = self.folder / "new/state", self.folder / "new-boot"
        self.boot.mkdir()
        (self.boot / "omnibus.ini").write_text("rotation = 180\n")
        self.assertIn("rotation", self.omnibus("restore", self.archive).stderr)
        self.assertEqual(self.settings(), {**settings, "rotation": "180"})
        now = files_in(self.state)
        del now["restored.ini"]
        self.assertEqual(now, {**then, "tracks/from-boot/loop.png": b"loop",
                               "omnibus-logo.png": b"logo"})
        self.assertEqual(files_in(self.boot), {"omnibus.ini": b"rotation = 180\n"})

    def repack(self, change):
        with tarfile.open(self.archive) as old, io.BytesIO() as out:
            members = [(member, old.extractfile(member).read()) for member in old]
            with tarfile.open(fileobj=out, mode="w", format=tarfile.GNU_FORMAT) as new:
                for member, data in change(members):
                    member.size = len(data)
                    new.addfile(member, io.BytesIO(data))
            return out.getvalue()

    def test_a_bad_archive_is_refused_before_anything_is_touched(self):
        self.omnibus("backup", self.archive)
        whole = self.archive.read_bytes()
        link = tarfile.TarInfo("state/tracks/link")
        link.type, link.linkname = tarfile.SYMTYPE, str(self.folder)
        bad = [b"", b"text", whole[:len(whole) // 2], self.repack(lambda all: all[1:]),
               self.repack(lambda all: all[:-1]), self.repack(lambda all: [(link, b""), *all]),
               self.repack(lambda all: [(all[0][0], all[0][1][:-1] + b"?"), *all[1:]]),
               self.repack(lambda all: [*all[:-1], (all[-1][0], b"omnibus backup 2\n")])]
        for name in ("../outside", "state/../outside", "state/tracks/../../outside",
                     str(self.folder / "outside"), "state/restoring-clearing"):
            # With a manifest that agrees, so that only the name is at fault.
            def add(members, name=name):
                members = [*members[:-1], (tarfile.TarInfo(name), b"x")]
                check = sum(zlib.crc32(os.fsencode(member.name) + b"\0" + data)
                            for member, data in members) % 2**32
                return [*members, (tarfile.TarInfo("omnibus-backup.txt"),
                                   b"omnibus backup 1 %d %08x\n" % (len(members), check))]
            bad.append(self.repack(add))
        for data in bad:
            (self.folder / "bad").write_bytes(data)
            before = files_in(self.folder)
            error = self.json("restore", self.folder / "bad", status=1)["error"]
            self.assertRegex(error, "bad: .*Nothing was changed")
            self.assertEqual(files_in(self.folder), before)
        (self.folder / "good").write_bytes(self.repack(lambda all: all[::-1]))
        self.omnibus("restore", self.folder / "good")

    def test_a_running_cabinet_can_be_backed_up_but_not_restored(self):
        claim = os.open(self.state, os.O_RDONLY)
        self.addCleanup(os.close, claim)
        fcntl.flock(claim, fcntl.LOCK_EX)
        self.omnibus("backup", self.archive)
        self.assertIn("systemctl stop", self.omnibus("restore", self.archive, status=1).stderr)

    def test_the_first_backup_format_still_restores(self):
        self.state = self.folder / "new"
        self.omnibus("restore", DATA / "state-2/backup-1.tar.gz")
        self.assertEqual(self.json("takings")["since_collection"]["money"], "£4.50")
        self.assertEqual(self.settings()["name"], "Café Košice")
        self.assertEqual((self.state / "tracks/from-boot/loop.png").read_bytes(),
                         (DATA / "track-1/every-key.png").read_bytes())


class Settings(Cabinet):
    def test_doctor_warns_of_a_price_without_the_lock_and_keeps_the_pin_to_itself(self):
        self.assertIn("price but no lock", self.findings("warnings"))
        self.config.write_text("locked = yes\n")
        self.assertRegex(self.findings("warnings"), "no coin switch is named.*\n.*F2")
        self.config.write_text("locked = yes\nservice_pin = 0471\ncoin_switches = 3FA9C2D1:296\n")
        self.assertEqual(self.findings("warnings"), "")
        self.assertNotRegex(self.omnibus("doctor", status=None).stdout, r"\b0471\b")

    def test_a_file_on_the_boot_partition_lets_the_owner_back_in_for_good(self):
        shutil.copy(DATA / "state-2/settings-2", self.state)
        self.config.write_text("screen_mode = 320x240\nservice_combination = no\n")
        names = ("locked", "service_pin", "service_combination", "name")
        self.assertEqual([self.settings()[name] for name in names],
                         ["yes", "set", "no", "Café Košice"])
        (self.boot / "Omnibus-Unlock.txt").touch()
        log = self.omnibus("play", "--display", "memory", "--frames", "1").stderr
        self.assertIn("Delete it", log)
        (self.boot / "Omnibus-Unlock.txt").unlink()
        self.assertEqual([self.settings()[name] for name in names],
                         ["no", "none", "yes", "Café Košice"])

    def test_a_semicolon_in_the_list_of_games_drops_none_in_silence(self):
        for line, games, told in (("race; hop", "race, hop", False),
                                  ("race;hop ; two", "race, hop", False),
                                  ("race; for the fair", "race", False),
                                  ("race ; hop", "race", True)):
            self.config.write_text(f"games = {line}\n")
            self.assertEqual(self.settings()["games"], games, line)
            self.assertEqual("is taken as a comment" in self.findings("faults"), told, line)

    def test_a_recordings_line_may_be_as_long_as_the_manual_says(self):
        for length, status in ((4096, 0), (4097, 1)):
            line = "0 seat 1 right".ljust(length - 1) + "a"
            (self.folder / "long").write_text(f"omnibus recording 1\ngame hop\n{line}\n9 end\n")
            done = subprocess.run([OMNIBUS, "replay", self.folder / "long"], capture_output=True)
            self.assertEqual(done.returncode, status, done.stderr)

    def test_a_logo_that_cannot_be_read_is_reported(self):
        (self.boot / "omnibus-logo.png").write_text("not a picture")
        self.assertIn("omnibus-logo.png", self.findings("faults"))
        shutil.copy(DATA / "track-1/every-key.png", self.boot / "omnibus-logo.png")
        self.assertEqual(self.findings("faults"), "")

    def test_a_doctor_that_fails_gives_an_error(self):
        self.config.write_text("coin_value = 1.000\n")
        self.assertIn("coin_value cannot be '1.000'", self.json("doctor", status=1)["error"])


if __name__ == "__main__":
    unittest.main()
