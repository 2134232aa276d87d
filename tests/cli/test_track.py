"""`omnibus track`, as someone who has drawn a picture meets it."""

import json
import math
import os
import shutil
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
OMNIBUS = os.environ.get("OMNIBUS", str(PROJECT / "build/omnibus"))
LOOP = PROJECT / "tests/data/track-1/every-key.png"


def grey_png(width, height, rows):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    pixels = zlib.compress(b"".join(b"\0" + bytes(row) for row in rows))
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + pixels) + chunk(b"IEND")


def ring_with_gap_at(gap):
    def level(x, y):
        on_ring = 60 < math.dist((x, y), (100, 80)) < 72
        return 0 if on_ring and math.dist((x, y), gap) > 14 else 255
    return grey_png(200, 160, ([level(x, y) for x in range(200)] for y in range(160)))


class Track(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="omnibus-"))
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, content):
        (self.folder / name).write_bytes(content)
        return name

    def track(self, *words, status=0, **environment):
        done = subprocess.run([OMNIBUS, "track", *words], cwd=self.folder, capture_output=True,
                              encoding="utf-8", env={**os.environ, **environment}, timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def refusal(self, name, *words, **environment):
        done = self.track(name, "--json", *words, status=1, **environment)
        result = json.loads(done.stdout)
        self.assertIs(result["ok"], False)
        self.assertIn(name, result["error"])
        self.assertIn(result["error"], done.stderr)
        return result

    def test_json_gives_the_course_in_the_pictures_own_pixels(self):
        result = json.loads(self.track(LOOP, "--json").stdout)
        expected = {"ok": True, "width": 200, "height": 150, "title": "Harbour Loop", "laps": 4,
                    "direction": "anticlockwise", "scale": 11.5, "look": "seaside", "warnings": []}
        self.assertEqual({key: result[key] for key in expected}, expected)
        self.assertAlmostEqual(result["lap_px"], 2 * (88 + 38) + 2 * math.pi * 36, delta=10)
        for found, asked in zip([result["start"], *result["ramps"]],
                                [(100, 130), (110, 20), (20, 75)], strict=True):
            self.assertLess(math.dist(found, asked), 3)

    def test_the_centre_line_is_in_driving_order_and_in_the_photographs_pixels(self):
        for picture in LOOP, PROJECT / "tests/data/misread/felt-tip-on-wood.jpg":
            result = json.loads(self.track(picture, "--json").stdout)
            line = result["centre_line"]
            steps = list(zip(line, line[1:] + line[:1]))
            lengths = [math.dist(*step) for step in steps]
            self.assertLess(math.dist(line[0], result["start"]), 1)
            self.assertLess(max(lengths), result["lap_px"] / 100)
            self.assertAlmostEqual(sum(lengths) / result["lap_px"], 1, delta=0.01)
            area = sum(a[0] * b[1] - a[1] * b[0] for a, b in steps)
            self.assertEqual("clockwise" if area > 0 else "anticlockwise", result["direction"])
        self.assertAlmostEqual(result["lap_px"], 1756, delta=15)

    def test_replay_says_when_a_reading_has_been_corrected(self):
        done = subprocess.run([OMNIBUS, "replay", "tests/data/track-1/misread.rec"], cwd=PROJECT,
                              capture_output=True, encoding="utf-8", timeout=120)
        self.assertEqual(done.returncode, 1)
        self.assertIn("kerbs-false-crossing.png is the same, but its reading has been corrected",
                      done.stderr)

    def test_explain_draws_a_page_and_never_over_the_picture(self):
        name = self.write("loop.png", LOOP.read_bytes())
        self.assertIn("loop can be raced", self.track(name, "--explain", "out.png").stdout)
        self.assertEqual((self.folder / "out.png").read_bytes()[16:20], struct.pack(">I", 1200))
        self.assertIn("overwrite", self.track(name, "--explain", "./loop.png", status=2).stderr)
        self.assertEqual((self.folder / name).read_bytes(), LOOP.read_bytes())
        self.assertIn("no/out.png", self.track(name, "--explain", "no/out.png", status=1).stderr)

    def test_a_gap_is_located(self):
        for gap in (166, 80), (53, 33):
            result = self.refusal(self.write("open.png", ring_with_gap_at(gap)))
            middle = [sum(ends) / 2 for ends in zip(*result["gap"])]
            self.assertLess(math.dist(middle, gap), 6)
            self.assertRegex(result["error"], r"gap near x=\d+, y=\d+")
        self.refusal("open.png", "--explain", "gap.png")
        self.assertTrue((self.folder / "gap.png").exists())

    def test_a_file_that_is_no_png_is_named_for_what_it_is(self):
        for content, cause in ((b"", "empty"), (LOOP.read_bytes()[:200], "after 200 bytes"),
                               (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "JPEG is truncated"),
                               (b"RIFF\0\0\0\0WEBPVP8 ", "is a WebP"), (b"hello", "not a PNG")):
            self.assertIn(cause, self.refusal(self.write("loop.png", content))["error"])

    def test_a_missing_file_a_folder_and_a_mistyped_name_are_explained(self):
        self.assertRegex(self.refusal("absent.png")["error"], "(?i)no such file")
        (self.folder / "folder.png").mkdir()
        self.assertRegex(self.refusal("folder.png")["error"], "(a folder|directory)")
        self.assertIn("or one of: ", self.refusal("downtwon")["error"])

    def test_an_oversized_picture_is_refused_before_memory_is_taken(self):
        # Under AddressSanitizer, as in `make test`, a larger allocation is fatal.
        for width, height in (8193, 8192), (8192, 8193), (2_000_000_000, 2_000_000_000):
            result = self.refusal(self.write("big.png", grey_png(width, height, [])),
                                  ASAN_OPTIONS="max_allocation_size_mb=4")
            self.assertIn(f"{width} x {height} pixels, and the limit is 8192", result["error"])

    def test_the_largest_side_and_the_smallest_are_read(self):
        for width, height in (8192, 1), (1, 8192), (1, 1):
            name = self.write("thin.png", grey_png(width, height, [[128] * width] * height))
            self.assertIn("all road", self.refusal(name, "--explain", "out.png")["error"])

    def test_odd_file_names_stay_text_in_json(self):
        name = self.write('a "b" \\ %s é.png', LOOP.read_bytes())
        self.assertEqual(json.loads(self.track(name, "--json").stdout)["title"], name[:-4])
        name = self.write(os.fsdecode(b"\xff\x1b[2J\n.png"), b"")
        done = self.track(name, "--json", status=1)
        self.assertIn("empty", json.loads(done.stdout)["error"])
        self.assertNotIn("\x1b", done.stderr)


if __name__ == "__main__":
    unittest.main()
