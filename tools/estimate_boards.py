#!/usr/bin/env python3
"""Estimates what the flock costs on each Raspberry Pi, with no Pi.

    estimate_boards.py COMPILER FLAGS...

compiles the flock's loops for 64-bit ARM and asks llvm-mca for their cycles on each core. To those
it adds the time to move their memory at the board's published memcpy rate. docs/performance.md
says what that leaves out.
"""

import functools
import re
import subprocess
import sys
from typing import NamedTuple


class Loop(NamedTuple):
    source: str
    function: str
    trackers: int  # in one turn of the function's longest innermost loop
    in_swarm: bool = True


class Board(NamedTuple):
    name: str
    core: str
    megahertz: int
    memcpy_rate: int  # MB/s


LOOPS = [
    Loop("src/physics/flock_wide.c", "step_chase", 8, in_swarm=False),
    Loop("src/physics/flock_wide.c", "step_bent", 8),
    Loop("src/physics/flock_wide.c", "find_cells", 8),
    Loop("src/physics/flock_hits.c", "list_suspects", 8),
    Loop("src/gfx/glow_wide.c", "find_still_spots", 8),
    Loop("src/gfx/glow_wide.c", "brighten", 4),
]
CORES = ["cortex-a53", "cortex-a72"]
# llvm-mca has no model of the Pi 5's Cortex-A76, so it gets the slower A72's.
BOARDS = [
    Board("Zero 2 W", "cortex-a53", 1000, 1300),
    Board("Pi 3 B", "cortex-a53", 1200, 1050),
    Board("Pi 4", "cortex-a72", 1500, 2240),
    Board("Pi 5", "cortex-a72", 2400, 5270),
]
# The step reads seven floats of a tracker and writes four; the plot reads two.
BYTES_MOVED = 4 * (7 + 4 + 2)
TURNS = 200
FLOCK_BUDGET_NS = 1e9 / 60 / 3


@functools.cache
def assembly(source: str) -> str:
    command = [*sys.argv[1:], "-DWIDE_NEON", "-g0", "-S", "-o", "-", source]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def innermost_loop(loop: Loop) -> list[str]:
    """The longest run of instructions that ends by branching to its own start."""
    found = re.search(rf"^{loop.function}\b[\w.]*:$(.*?)^\t\.size", assembly(loop.source),
                      re.M | re.S)
    longest: list[str] = []
    for block in re.split(r"^(?=\.L\d+:)", found[1] if found else "", flags=re.M):
        label = block.partition(":")[0]
        lines = re.findall(r"^\t([a-z].*)", block, re.M)
        ends = [index for index, line in enumerate(lines) if line.endswith(label)]
        if ends and ends[0] >= len(longest):
            longest = lines[:ends[0] + 1]
    if not longest:
        sys.exit(f"{loop.source} has no plain loop in {loop.function}. Update LOOPS in {__file__}.")
    return longest


@functools.cache
def cycles(loop: Loop, core: str) -> float:
    command = ["llvm-mca", "-mtriple=aarch64", f"-mcpu={core}", f"-iterations={TURNS}"]
    report = subprocess.run(command, input="\n".join(innermost_loop(loop)), check=True,
                            stdout=subprocess.PIPE, text=True).stdout
    return int(re.findall(r"Total Cycles: +(\d+)", report)[0]) / TURNS / loop.trackers


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print(f"{'for each tracker':18}{'instructions':>13}", *(f"{core:>11}" for core in CORES))
    for loop in LOOPS:
        print(f"{loop.function:18}{len(innermost_loop(loop)) / loop.trackers:13.1f}",
              *(f"{cycles(loop, core):11.1f}" for core in CORES))
    print(f"\n{'estimate':10}{'sums ns':>9}{'memory ns':>11}{'one core':>10}{'four cores':>12}")
    for board in BOARDS:
        total = sum(cycles(loop, board.core) for loop in LOOPS if loop.in_swarm)
        sums = total * 1000 / board.megahertz
        # A memcpy of one byte moves two.
        memory = BYTES_MOVED * 1000 / (2 * board.memcpy_rate)
        one, four = (round(FLOCK_BUDGET_NS / (sums / cores + memory), -4) for cores in (1, 4))
        print(f"{board.name:10}{sums:9.1f}{memory:11.1f}{one:10,.0f}{four:12,.0f}")


if __name__ == "__main__":
    main()
