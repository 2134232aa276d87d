#!/usr/bin/env python3
"""Counts the arm64 instructions of frames, visits and start-up under qemu-user, and fails if one
passes its budget. Run it by `make bench-arm`; docs/performance.md says what the counts mean."""

import argparse
import bisect
import collections
import concurrent.futures
import fnmatch
import functools
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

MILLION = 1e6
SETTINGS = "laps = 1\nflock_size = 100000\ncanvas_size = large\neffects = full\n"
CACHE_FRAMES = 5  # the first only fills the cache


class Scene(NamedTuple):
    name: str
    options: str  # of `omnibus sim`
    first: int  # one frame in every `stride` from here to `last` is counted
    last: int
    stride: int  # odd, so as not to fall in step with work that is done in turns
    millions: float  # at most


STORM = "swarm --mode storm --trackers 100000"
SCENES = [
    Scene("race-4p", "race --track downtown --players 4", 300, 1500, 11, 4.5),
    Scene("swarm", STORM, 60, 120, 3, 9),
    Scene("swarm-4p", f"{STORM} --players 4", 60, 120, 3, 12),
    Scene("swarm-4p-10k", "swarm --mode storm --trackers 10000 --players 4", 60, 120, 3, 12),
    Scene("swarm-boss-4p", f"{STORM} --players 4 --party", 200, 260, 3, 12),
    Scene("hop", "hop --players 2", 100, 3700, 23, 3),
]
SERIAL_SHARE = 0.25
VISITS = ["race", "swarm", "hop"]
SLOWEST_FRAME = 2  # as a multiple of the game's median
START_MILLIONS = 1200


class Board(NamedTuple):
    name: str
    megahertz: int
    cycles: float  # for an instruction, from `make estimate`
    memcpy_rate: int  # MB/s


# llvm-mca has no model of the Pi 5's Cortex-A76, so it gets the slower A72's cycles.
BOARDS = [Board("Zero 2 W", 1000, 1.55, 1300), Board("Pi 3 B", 1200, 1.55, 1050),
          Board("Pi 4", 1500, 0.84, 2240), Board("Pi 5", 2400, 0.84, 5270)]
FRAME_MS = 0.8 * 1000 / 60  # leaves a fifth for sound, input and the system
PLANE_SAVES_MB = (1920 * 1080 - 960 * 540) * 4 / MILLION


class Cost(NamedTuple):
    """Of a frame cut up for four threads, in millions of instructions and of bytes."""
    alone: float
    shared: float
    moved: float

    def milliseconds(self, board: Board) -> float:
        # A memcpy of one byte moves two.
        return 1000 * ((self.alone + self.shared / 4) * board.cycles / board.megahertz +
                       (self.moved - PLANE_SAVES_MB) / (2 * board.memcpy_rate))


class Frame(NamedTuple):
    instructions: int  # of the frame thread
    others: int  # of the other threads meanwhile
    shared: int  # of the first, inside the pool
    moved: int  # bytes
    marks: str  # the letters of tests/bench/arm/mark.h
    screen: str
    blocks: str  # addresses and instructions, when profiling


class Line(NamedTuple):
    name: str
    figure: float
    aim: float
    note: str = ""
    cost: Cost | None = None


def read_frames(marks: str, screens: dict[int, str]) -> list[Frame]:
    frames: list[Frame] = []
    before, shared, skipped, letters, screen = (0, 0, 0), 0, 0, "", ""
    for line in marks.splitlines():
        letter, *words = line.split(maxsplit=4)
        own, total, moved = map(int, words[:3])
        shared += {"B": -own, "E": own}.get(letter, 0)
        skipped += {"(": -own, ")": own}.get(letter, 0)
        letters += letter
        if letter == "F":
            screen = screens.get(len(frames), screen)
            frames.append(Frame(own - before[0] - skipped, total - own - before[1], shared,
                                moved - before[2], letters, screen, "".join(words[3:])))
            before, shared, skipped, letters = (own, total - own, moved), 0, 0, ""
    return frames


def millions(frames: list[Frame], field: str = "instructions") -> float:
    return statistics.fmean(getattr(frame, field) for frame in frames) / MILLION


class Counter(NamedTuple):
    build: Path
    wants_profile: bool

    def run(self, program: str, arguments: str, scene: str = "") -> list[Frame]:
        """`arguments` may name files in a fresh folder, which holds omnibus.ini."""
        plugin = f"{self.build}/counter.so,out=marks" + ",profile=on" * self.wants_profile
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "omnibus.ini").write_text(SETTINGS)
            done = subprocess.run(
                ["qemu-aarch64", "-cpu", "cortex-a53", "-plugin", plugin,
                 f"{self.build}/arm64/counted/{program}", *arguments.split()],
                capture_output=True, text=True, cwd=folder, env=os.environ | {"SCENE": scene})
            if done.returncode != 0:
                sys.exit(f"{program} {arguments} failed under qemu-aarch64:\n{done.stderr}")
            changes = map(str.split, done.stdout.splitlines() if program == "visit" else ())
            return read_frames(Path(folder, "marks").read_text(),
                               {int(frame): screen for frame, screen in changes})

    @functools.cache
    def symbols(self, program: str) -> list[tuple[int, str]]:
        table = subprocess.run(["aarch64-linux-gnu-nm", "-n", "--defined-only",
                                f"{self.build}/arm64/counted/{program}"],
                               check=True, capture_output=True, text=True).stdout
        return [(int(address, 16), name if kind in "tT" else "(libraries)")
                for address, kind, name in map(str.split, table.splitlines())]

    def profile(self, program: str, frames: list[Frame], share: int = 1) -> str:
        if not self.wants_profile:
            return ""
        symbols = self.symbols(program)
        totals: collections.Counter[str] = collections.Counter()
        for frame in frames:
            numbers = map(int, frame.blocks.split())
            for address, count in zip(numbers, numbers):
                totals[symbols[bisect.bisect(symbols, (address, "~")) - 1][1]] += count
        return "".join(f"\n    {count / share / MILLION:7.3f}  {name}"
                       for name, count in totals.most_common(20))

    def scene(self, scene: Scene) -> list[Line]:
        ticks = scene.last + CACHE_FRAMES
        frames = self.run("omnibus", f"sim {scene.options} --draw --threads 1 --ticks {ticks}",
                          f"{scene.first} {scene.last} {scene.stride}")
        whole, cut, cached = ([frame for frame in frames if mark in frame.marks] for mark in "14C")
        work, shared, moved = millions(cut), millions(cut, "shared"), millions(cached[1:], "moved")
        return [Line(f"{scene.name}: a frame", millions(whole), scene.millions,
                     f"{moved:.1f} MB moved" + self.profile("omnibus", whole, len(whole))),
                Line(f"{scene.name}: share on one thread", 1 - shared / work, SERIAL_SHARE,
                     f"of {work:.2f} million, cut up for four", Cost(work - shared, shared, moved))]

    def visit(self, game: str) -> list[Line]:
        # The first frame includes opening the arcade, which belongs to the start.
        frames = self.run("visit", f"{game} omnibus.ini state")[1:]
        median = statistics.median(frame.instructions for frame in frames if "G" in frame.marks)
        frames.sort(key=lambda frame: frame.instructions)
        note = (f"{millions(frames[-1:]):.1f} million in '{frames[-1].screen}', "
                f"against {median / MILLION:.1f}")
        if self.wants_profile:
            for frame in {frame.screen: frame for frame in frames}.values():
                note += f"\n  {millions([frame]):.2f} in '{frame.screen}'"
                note += self.profile("visit", [frame])
        return [Line(f"visit-{game}: slowest frame", frames[-1].instructions / median,
                     SLOWEST_FRAME, note)]

    def start(self) -> list[Line]:
        frames = self.run("visit", "start omnibus.ini state")
        # Later frames are left out: a board draws them on another core.
        total = frames[0].instructions + sum(frame.others for frame in frames)
        return [Line("start: until a race has begun", total / MILLION, START_MILLIONS,
                     self.profile("visit", frames))]


def print_estimates(costs: dict[str, Cost]) -> None:
    print(f"\n{'estimated ms a frame':22}", *(f"{board.name:>10}" for board in BOARDS))
    for name, cost in costs.items():
        print(f"{name:22}", *(f"{cost.milliseconds(board):10.1f}" for board in BOARDS))
    if {"swarm-4p", "swarm-4p-10k"} <= costs.keys():
        times = [(costs["swarm-4p-10k"].milliseconds(board), costs["swarm-4p"].milliseconds(board))
                 for board in BOARDS]
        print(f"{'flock for four players':22}",
              *(f"{round(1e4 + 9e4 * (FRAME_MS - small) / (full - small), -4):10,.0f}"
                for small, full in times))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", default="", help="a row, or a pattern such as swarm*")
    parser.add_argument("--profile", action="store_true", help="list the dearest functions")
    asked = parser.parse_args()
    counter = Counter(asked.build.resolve(), asked.profile)
    rows = {scene.name: functools.partial(counter.scene, scene) for scene in SCENES}
    rows |= {f"visit-{game}": functools.partial(counter.visit, game) for game in VISITS}
    rows["start"] = functools.partial(counter.start)
    names = fnmatch.filter(rows, asked.only or "*")
    if not names:
        parser.error(f"no row matches '{asked.only}'")
    over = False
    costs = {}
    print(f"{'millions of arm64 instructions':36}{'count':>9}{'aim':>7}")
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        jobs = [pool.submit(rows[name]) for name in names]
        for name, figure, aim, note, cost in (line for job in jobs for line in job.result()):
            verdict = "met" if figure <= aim else "OVER"
            over |= verdict == "OVER"
            print(f"{name:36}{figure:9.2f}{aim:7g}  {verdict:6}{note}", flush=True)
            if cost:
                costs[name.partition(":")[0]] = cost
    if costs:
        print_estimates(costs)
    return over


if __name__ == "__main__":
    sys.exit(main())
