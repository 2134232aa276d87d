"""`omnibus sim race`, as a script would use it."""

import csv
import json
import math
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
OMNIBUS = os.environ.get("OMNIBUS", str(PROJECT / "build/omnibus"))
COLUMNS = "tick,throttle,brake,wheels_on_grass,heading_deg,vx,vy,x,y".split(",")


def sim(*words):
    done = subprocess.run([OMNIBUS, "sim", "race", "--json", *map(str, words)], check=True,
                          capture_output=True, timeout=300)
    return json.loads(done.stdout)


def standard_bus(velocity, row):
    """One tick of the reference rules, in double precision and sharing no code with the game."""
    facing = complex(math.cos(math.radians(row["heading_deg"])),
                     math.sin(math.radians(row["heading_deg"])))
    velocity += 0.1 * row["throttle"] * facing
    if velocity:
        velocity *= max(min(abs(velocity), 10) - 0.1 * row["brake"], 0) / abs(velocity)
    parts, grass = velocity / facing, row["wheels_on_grass"] / 4
    return facing * complex(parts.real * (0.995 + (0.9 - 0.995) * grass),
                            parts.imag * (0.96 + (0.8 - 0.96) * grass))


class Trace(unittest.TestCase):
    def follow(self, *words):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "trace.csv")
            result = sim("--buses", 1, "--laps", 1, "--trace", path, *words)
            table = csv.DictReader(path.read_text().splitlines())
        rows = [{name: float(cell) for name, cell in row.items()} for row in table]
        self.assertEqual(table.fieldnames, COLUMNS)
        self.assertEqual([row["tick"] for row in rows], list(range(1, len(rows) + 1)))
        # The velocity is carried on from rest, never taken from the trace.
        velocity, position = 0j, None
        for row in rows:
            velocity = standard_bus(velocity, row)
            self.assertLess(abs(velocity - complex(row["vx"], row["vy"])), 1e-3, row)
            before, position = position, complex(row["x"], row["y"])
            if before is not None:
                self.assertLess(abs(position - before - velocity), 2e-3, row)
        self.assertEqual([bus["laps"] for bus in result["buses"]], [1])
        return rows

    def test_a_lone_bus_follows_the_reference_rules_past_ramps_stops_and_pigeons(self):
        rows = self.follow("--track", "full-moon", "--trackers", 200)
        self.assertTrue(any(0 < row["brake"] < 1 for row in rows))
        self.assertTrue(any(0 < row["throttle"] < 1 for row in rows))

    def test_it_follows_them_on_the_grass_too(self):
        rows = self.follow("--track", "downtown", "--trackers", 0, "--bot", "clumsy")
        self.assertEqual({row["wheels_on_grass"] for row in rows}, {0, 1, 2, 3, 4})


class Report(unittest.TestCase):
    def test_it_tells_whether_the_race_was_a_contest(self):
        close, old = (sim("--rules", rules, "--laps", 2, "--trackers", 50, "--bot", "late")
                      for rules in (2, 1))
        self.assertGreaterEqual(close["lead_changes"], 3)
        self.assertLess(close["buses"][0]["alone_share"], old["buses"][0]["alone_share"])
        for result in close, old:
            times = [bus["finish_ticks"] for bus in sorted(result["buses"],
                                                           key=lambda bus: bus["place"])]
            self.assertEqual(times, sorted(times))
            self.assertGreater(times[0], 0)
        self.assertEqual(len({bus["rival"] for bus in close["buses"][1:]}), 5)


if __name__ == "__main__":
    unittest.main()
