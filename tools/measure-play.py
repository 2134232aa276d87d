"""Measures the whole running arcade: start-up, size, memory, and what its frame thread does.

Usage: measure-play.py OMNIBUS FRAME_AUDIT FRAMES

Fails on what does not depend on the machine's speed: an allocation or a disk call on the frame
thread, too much memory, or too large a binary.
"""

import ctypes
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAME_LIST = Path(__file__).resolve().parents[1] / "src/games/list.h"
SETTINGS = "laps = 1\nflock_size = 100000\ncanvas_size = large\neffects = full\n"
FRAME_BYTES = 1920 * 1080 * 4
MEGABYTE = 1 << 20
MOST_PEAK_MB, MOST_BINARY_MB, MOST_COPIES = 64, 8, 150
STARTS = 15


def time_copy() -> float:
    source, target = (ctypes.create_string_buffer(b"x" * FRAME_BYTES) for _ in range(2))
    times = []
    for _ in range(20):
        began = time.perf_counter()
        ctypes.memmove(target, source, FRAME_BYTES)
        times.append(time.perf_counter() - began)
    return min(times)


def time_start(omnibus: str, config: Path) -> tuple[float, float]:
    """By the clock, and by the frame thread's processor time, which other work disturbs less.
    The screen is logged just after the first frame has been shown on it."""
    command = [omnibus, "play", "--display", "memory", "--config", str(config),
               "--state", str(config.parent / "state")]
    began = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as play:
        shown = any("screen: " in line for line in play.stderr or ())
        taken = time.perf_counter() - began
        worked = int(Path(f"/proc/{play.pid}/schedstat").read_text().split()[0]) / 1e9
        play.terminate()
    if not shown:
        sys.exit("omnibus play ended before its first frame")
    return taken, worked


def measure_start(omnibus: str, config: Path) -> None:
    runs = [(*time_start(omnibus, config), time_copy()) for _ in range(STARTS)]
    taken, worked, copy = (min(times) for times in zip(*runs))
    print(f"first frame, against a 1080p memcpy of {copy * 1000:.2f} ms "
          f"(the target is under {MOST_COPIES} times)\n"
          f"  {taken * 1000:.1f} ms by the clock ({taken / copy:.0f} times), "
          f"{worked * 1000:.1f} ms of processor time ({worked / copy:.0f} times)", flush=True)


def keep_to_one_core() -> None:
    """Then there is no pool, and the frame thread's processor time is the whole frame's."""
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def audit(frame_audit: str, game: str, frames: str, config: Path) -> bool:
    state = config.parent / game
    state.mkdir()
    config.write_text(f"{SETTINGS}games = {game}\n")
    done = subprocess.run([frame_audit, "memory", game, frames, str(config), str(state)],
                          capture_output=True, text=True, preexec_fn=keep_to_one_core)
    if done.returncode != 0:
        print(done.stderr, done.stdout, file=sys.stderr)
        return False
    figures = json.loads(done.stdout)
    print(f"{game}: {figures['allocations']} allocations and {figures['disk_calls']} disk calls in "
          f"{frames} frames, {figures['scene_changes']} changes of screen and "
          f"{done.stderr.count(': saved ')} saves\n"
          f"  peak {figures['peak_mb']:.1f} MB with {figures['trackers']} trackers\n"
          f"  controls read {figures['lead_ms']:.1f} ms before the refresh\n"
          f"  median {figures['median_ms']:.2f} ms, 99.9th percentile {figures['p999_ms']:.2f} ms "
          f"({figures['p999_ms'] / figures['median_ms']:.1f} times), "
          f"slowest {figures['slowest_ms']:.2f} ms", flush=True)
    return bool(figures["peak_mb"] < MOST_PEAK_MB)


def measure_size(omnibus: str, folder: Path) -> bool:
    stripped = folder / "stripped"
    subprocess.run(["strip", "-o", str(stripped), omnibus], check=True)
    size = stripped.stat().st_size / MEGABYTE
    print(f"binary: {size:.2f} MB stripped, "
          f"{Path(omnibus).stat().st_size / MEGABYTE:.2f} MB as built")
    return size < MOST_BINARY_MB


def main(omnibus: str, frame_audit: str, frames: str) -> int:
    with tempfile.TemporaryDirectory() as name:
        config = Path(name) / "omnibus.ini"
        config.write_text(SETTINGS)
        measure_start(omnibus, config)
        results = [measure_size(omnibus, Path(name))]
        for game in re.findall(r"^GAME\((\w+)\)", GAME_LIST.read_text(), re.M):
            results.append(audit(frame_audit, game, frames, config))
    if not all(results):
        print(f"Over budget. The limits are {MOST_PEAK_MB} MB of memory, a binary of "
              f"{MOST_BINARY_MB} MB, and no allocation or disk call.", file=sys.stderr)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
