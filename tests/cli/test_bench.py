"""`omnibus bench` as an owner or a script meets it. No test here judges a speed."""

import json
import os
import subprocess
import unittest
from pathlib import Path

OMNIBUS = os.environ.get("OMNIBUS", str(Path(__file__).resolve().parents[2] / "build/omnibus"))


def bench(*words):
    return subprocess.run([OMNIBUS, "bench", "--rounds", "1", *words], capture_output=True,
                          encoding="utf-8", timeout=300)


class Bench(unittest.TestCase):
    def test_json_gives_both_sides_and_their_ratio(self):
        report = json.loads(bench("--only", "trackers-step", "--json").stdout)
        (row,) = report["results"]
        self.assertEqual(row["name"], "trackers-step")
        self.assertIn("atan2", row["baseline"])
        self.assertAlmostEqual(row["speedup"] / (row["baseline_ns"] / row["ns"]), 1, places=2)
        self.assertTrue(1000 <= report["capacity"] <= 4000000)

    def test_an_owner_is_told_what_the_board_holds(self):
        result = bench("--only", "trackers-draw")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stdout, r"holds about [\d,]+ trackers at 60 frames a second")
        self.assertIn("flock_size", result.stdout)

    def test_an_unknown_row_lists_the_known_ones(self):
        result = bench("--only", "swarm")
        self.assertEqual(result.returncode, 2)
        self.assertIn("swarm-frame-1m", result.stderr)

    def test_another_machines_kernel_is_refused_with_the_cure(self):
        result = bench("--kernel", "sse2" if os.uname().machine == "aarch64" else "neon")
        self.assertEqual(result.returncode, 1)
        self.assertIn("--kernel auto", result.stderr)


if __name__ == "__main__":
    unittest.main()
