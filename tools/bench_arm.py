#!/usr/bin/env python3
"""Counts the arm64 instructions of frames, visits and start-up under qemu-user, and fails if one
passes its budget. Run it by `make bench-arm`; docs/performance.md says what the counts mean."""

import argparse
import bisect
import collections
import concurrent.futures
import fnmatch
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

MILLION = 1e6
SETTINGS = "laps = 1\nflock_size = 100000\ncanvas_size = large\neffects = full\n"
SERIAL_AIM = 0.25


class Limit(NamedTuple):
    """`make bench-arm` fails above `aim`, or for a row that is known to be short, above `held`."""
    aim: float
    held: float = 0


class Scene(NamedTuple):
    name: str
    options: str  # of `omnibus sim`
    first: int  # the frames after this one, up to `last`, are counted
    last: int
    millions: Limit
    serial: Limit = Limit(SERIAL_AIM)


STORM = "swarm --mode storm --trackers 100000"
SCENES = [
    Scene("race-4p", "race --track downtown --players 4", 300, 420, Limit(4.5)),
    Scene("swarm", STORM, 60, 120, Limit(9)),
    Scene("swarm-4p", f"{STORM} --players 4", 60, 120, Limit(12)),
    Scene("swarm-4p-10k", "swarm --mode storm --trackers 10000 --players 4", 60, 120, Limit(12)),
    Scene("swarm-boss-4p", f"{STORM} --players 4 --party", 200, 260, Limit(12)),
    Scene("hop", "hop --players 2", 100, 220, Limit(3)),
]
# The slowest frame, as a multiple of the game's median.
# Swarm's has not been counted, and is held at the first release's figure for a race.
VISITS = {"race": Limit(2, 12), "swarm": Limit(2, 5), "hop": Limit(2, 4.2)}
START_MILLIONS = Limit(1200, 2400)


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
    instructions: int
    shared: int  # of those, inside the pool
    moved: int  # bytes
    in_game: bool
    screen: str


class Run(NamedTuple):
    frames: list[Frame]
    blocks: dict[int, int]
    start: int


class Line(NamedTuple):
    name: str
    figure: float
    limit: Limit
    note: str = ""
    cost: Cost | None = None


def count(build: Path, command: list[str], settings: str, four_threads: bool = False) -> Run:
    program = str(build / "arm64/counted" / command[0])
    done = subprocess.run(
        ["qemu-aarch64", "-cpu", "cortex-a53", "-plugin", f"{build}/counter.so,{settings}", program,
         *command[1:]], capture_output=True, text=True,
        env=os.environ | ({"FOUR_THREADS": "1"} if four_threads else {}))
    lines = [line.split() for line in done.stderr.splitlines() if line.strip()]
    if done.returncode != 0:
        said = "\n".join(" ".join(words) for words in lines if words[0] not in ("mark", "block"))
        sys.exit(f"{' '.join(command)} failed under qemu-aarch64:\n{said}")
    frames: list[Frame] = []
    blocks: collections.Counter[int] = collections.Counter()
    began = moved = shared = start = 0
    in_game, screen = False, ""
    for kind, *words in lines:
        if kind == "block":
            blocks[int(words[0])] += int(words[1])
        elif kind == "showing":
            screen = words[0]
        elif kind == "mark":
            letter, (own, total, moved_now) = words[0], map(int, words[1:])
            shared += {"B": -own, "E": own}.get(letter, 0)
            in_game |= letter == "G"
            if letter == "R":
                # Later frames of the title are left out: a board draws them on another core.
                start = total - own + frames[0].instructions
            if letter == "F":
                frames.append(Frame(own - began, shared, moved_now - moved, in_game, screen))
                began, moved, shared, in_game = own, moved_now, 0, False
    return Run(frames, blocks, start)


def profile(build: Path, program: str, run: Run, frames: int) -> str:
    table = subprocess.run(["aarch64-linux-gnu-nm", "-n", "--defined-only",
                            str(build / "arm64/counted" / program)],
                           check=True, capture_output=True, text=True).stdout
    symbols = [(int(address, 16), name if kind in "tT" else "(libraries)")
               for address, kind, name in map(str.split, table.splitlines())]
    totals: collections.Counter[str] = collections.Counter()
    for address, instructions in run.blocks.items():
        totals[symbols[bisect.bisect(symbols, (address, "~")) - 1][1]] += instructions
    return "".join(f"\n    {instructions / frames / MILLION:7.3f}  {name}"
                   for name, instructions in totals.most_common(24))


def count_scene(build: Path, scene: Scene, wants_profile: bool) -> list[Line]:
    command = ["omnibus", "sim", *scene.options.split(), "--draw", "--threads", "1",
               "--ticks", str(scene.last)]
    window = f"from={scene.first},to={scene.last}"
    alone = count(build, command, window if wants_profile else f"{window},cache=on")
    frames = alone.frames[scene.first:scene.last]
    millions = statistics.mean(frame.instructions for frame in frames) / MILLION
    if wants_profile:
        return [Line(f"{scene.name}: a frame", millions, scene.millions,
                     profile(build, "omnibus", alone, len(frames)))]
    cut = count(build, command, window, four_threads=True).frames[scene.first:scene.last]
    work = statistics.mean(frame.instructions for frame in cut) / MILLION
    shared = statistics.mean(frame.shared for frame in cut) / MILLION
    moved = statistics.mean(frame.moved for frame in frames) / MILLION
    return [Line(f"{scene.name}: a frame", millions, scene.millions, f"{moved:.1f} MB moved"),
            Line(f"{scene.name}: share on one thread", 1 - shared / work, scene.serial,
                 f"of {work:.2f} million, cut up for four", Cost(work - shared, shared, moved))]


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


def visit(build: Path, game: str, window: str) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "omnibus.ini")
        config.write_text(f"{SETTINGS}games = {game}\n")
        return count(build, ["visit", game, str(config), f"{folder}/state"], window)


def count_visit(build: Path, game: str, wants_profile: bool) -> list[Line]:
    run = visit(build, game, "to=0")
    median = statistics.median(frame.instructions for frame in run.frames if frame.in_game)
    slowest = max((frame for frame in run.frames if frame.screen), key=lambda f: f.instructions)
    note = (f"{slowest.instructions / MILLION:.1f} million in '{slowest.screen}', "
            f"against {median / MILLION:.1f}")
    if wants_profile:
        index = run.frames.index(slowest)
        note += profile(build, "visit", visit(build, game, f"from={index},to={index + 1}"), 1)
    return [Line(f"visit-{game}: slowest frame", slowest.instructions / median, VISITS[game], note),
            Line(f"visit-{game}: start", run.start / MILLION, START_MILLIONS)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", default="", help="a row, or a pattern such as swarm*")
    parser.add_argument("--profile", action="store_true", help="list the dearest functions")
    asked = parser.parse_args()
    over = False
    costs = {}
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        jobs = [pool.submit(count_scene, asked.build, scene, asked.profile)
                for scene in SCENES if fnmatch.fnmatch(scene.name, asked.only or "*")]
        jobs += [pool.submit(count_visit, asked.build, game, asked.profile)
                 for game in VISITS if fnmatch.fnmatch(f"visit-{game}", asked.only or "*")]
        if not jobs:
            parser.error(f"no row matches '{asked.only}'")
        print(f"{'millions of arm64 instructions':36}{'count':>9}{'aim':>7}")
        for name, figure, limit, note, cost in (line for job in jobs for line in job.result()):
            verdict = "met" if figure <= limit.aim else "SHORT" if figure <= limit.held else "OVER"
            over |= verdict == "OVER"
            print(f"{name:36}{figure:9.2f}{limit.aim:7g}  {verdict:6}{note}", flush=True)
            if cost:
                costs[name.partition(":")[0]] = cost
    if costs:
        print_estimates(costs)
    return over


if __name__ == "__main__":
    sys.exit(main())
