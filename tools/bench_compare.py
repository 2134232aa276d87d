#!/usr/bin/env python3
"""Runs the first release's benchmarks and this tree's in turn, and prints the middle figures.
Run it by `make bench-compare`, on an idle machine with two cores or more."""

import argparse
import json
import statistics
import subprocess
from typing import Any

LARGE = "swarm-frame-1m"
SECOND_CORE_AIM = 1.7
FIRST_RELEASE_AIM = 1.5

Run = dict[str, dict[str, Any]]


def run(program: str, *options: str) -> Run:
    done = subprocess.run([program, "--json", *options], check=True, stdout=subprocess.PIPE)
    return {row["name"]: row for row in json.loads(done.stdout)["results"]}


def middle(runs: list[Run], name: str, field: str = "ns") -> float:
    return float(statistics.median(each[name][field] for each in runs))


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):7.2f} ({min(values):.2f} to {max(values):.2f})".ljust(27)


def gains(slow: list[Run], quick: list[Run], name: str) -> list[float]:
    return [before[name]["ns"] / after[name]["ns"] for before, after in zip(slow, quick)]


def verdict(figure: float, aim: float | None) -> str:
    return f"{aim:g} {'met' if figure >= aim else 'SHORT'}" if aim else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="the first release's bench program")
    parser.add_argument("current", help="this tree's")
    parser.add_argument("--runs", type=int, default=9)
    asked = parser.parse_args()
    first, current, alone = [], [], []
    for _ in range(asked.runs):
        first.append(run(asked.first, "--threads", "2"))
        current.append(run(asked.current, "--threads", "2"))
        alone.append(run(asked.current, "--threads", "1", "--only", LARGE))
    print(f"{'row':16}{'ms':>7}{'base ms':>9}{'speedup':>9}{'':20}{'target':11}against 1.0.0")
    for name, row in current[0].items():
        print(f"{name:16}{middle(current, name) / 1e6:7.3f}"
              f"{middle(current, name, 'baseline_ns') / 1e6:9.3f}",
              spread([each[name]["speedup"] for each in current]),
              f"{verdict(middle(current, name, 'speedup'), row.get('target')):10}",
              spread(gains(first, current, name)).rstrip() if name in first[0] else "")
    print()
    for label, slow, aim in (("one core", alone, SECOND_CORE_AIM),
                             ("1.0.0", first, FIRST_RELEASE_AIM)):
        ratios = gains(slow, current, LARGE)
        print(f"{LARGE} against {label:9}", spread(ratios), verdict(statistics.median(ratios), aim))


if __name__ == "__main__":
    main()
