#!/usr/bin/env python3
"""Asks llvm-mca how many cycles the hot loops take on each Pi's core, with no Pi.

    estimate_boards.py COMPILER FLAGS...

The cycles for an instruction that it ends with are what tools/bench_arm.py estimates frames from.
"""

import functools
import re
import subprocess
import sys
from typing import NamedTuple


class Loop(NamedTuple):
    source: str
    function: str
    items: int  # trackers or pixels in one turn of the function's longest innermost loop


LOOPS = [
    Loop("src/physics/flock_wide.c", "step_bent", 8),
    Loop("src/physics/flock_wide.c", "coast", 8),
    Loop("src/physics/flock_wide.c", "find_cells", 8),
    Loop("src/gfx/glow_wide.c", "find_still_spots", 8),
    Loop("src/gfx/glow_wide.c", "brighten", 8),
    Loop("src/gfx/glow_wide.c", "fade", 32),
]
CORES = ["cortex-a53", "cortex-a72"]
TURNS = 200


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
    return int(re.findall(r"Total Cycles: +(\d+)", report)[0]) / TURNS / loop.items


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print(f"{'for each item':18}{'instructions':>13}", *(f"{core:>11}" for core in CORES))
    counts = [len(innermost_loop(loop)) / loop.items for loop in LOOPS]
    for loop, count in zip(LOOPS, counts):
        print(f"{loop.function:18}{count:13.2f}",
              *(f"{cycles(loop, core):11.2f}" for core in CORES))
    print(f"{'cycles an instruction':31}",
          *(f"{sum(cycles(loop, core) for loop in LOOPS) / sum(counts):11.2f}" for core in CORES))


if __name__ == "__main__":
    main()
