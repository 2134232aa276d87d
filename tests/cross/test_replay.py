"""A game recorded on this machine plays to the same bits on ARM, under qemu-user."""

import functools
import json
import os
import re
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("OMNIBUS_BUILD", PROJECT / "build"))
# The build, its sysroot, its emulator and the kernel to use.
TARGETS = [("arm64", "arm64", "qemu-aarch64", "neon"),
           ("arm64", "arm64", "qemu-aarch64", "scalar"),
           ("armhf", "armhf", "qemu-arm", "neon"),
           ("armhf", "armhf", "qemu-arm", "scalar"),
           ("armv6", "armhf", "qemu-arm", "scalar")]
# Its 100,000 trackers take minutes on each target. `make test-upgrade` replays it on arm64.
TOO_LONG = PROJECT / "tests/data/recordings-1/swarm-wedged.rec"


def output_of(*command):
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


@functools.cache
def sysroot(arch):
    return output_of(PROJECT / "tools/images/get.sh", "sysroot", arch)


def replays(path, targets=TARGETS):
    """Each target, with what `omnibus replay --json` says there."""
    def replay(target):
        build, arch, emulator, kernel = target
        return json.loads(output_of(emulator, "-L", sysroot(arch), BUILD / build / "omnibus",
                                    "replay", path, "--kernel", kernel, "--json"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(zip(targets, pool.map(replay, targets)))


class Replay(unittest.TestCase):
    def check(self, game, *options):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        recording = folder / "game.rec"
        made = json.loads(output_of(BUILD / "amd64/omnibus", "sim", game, *options, "--json",
                                    "--record", recording))
        self.assertGreater(made["ticks"], 600)
        for target, played in replays(recording):
            with self.subTest(target):
                self.assertEqual((played["kernel"], played["ticks"], played["hash"]),
                                 (target[-1], made["ticks"], made["hash"]))
        return made

    def test_every_released_recording(self):
        paths = sorted((PROJECT / "tests/data").glob("recordings-*/*.rec"))
        paths.remove(TOO_LONG)
        self.assertTrue(paths)
        for path in paths:
            for target, played in replays(path, TARGETS[::2]):  # each build's own best kernel
                with self.subTest(path.name, target=target):
                    self.assertEqual((played["ok"], played["hash"]),
                                     (True, path.read_text().split()[-1]))

    # The flocks are small because emulation is slow, and odd to leave a part-filled vector.

    def test_a_whole_race(self):
        made = self.check("race", "--players", "2", "--laps", "2", "--trackers", "203")
        self.assertTrue(made["finished"])

    def test_swarm(self):
        self.check("swarm", "--players", "2", "--ticks", "3600", "--trackers", "1003")

    def test_swarm_bosses_and_shepherd(self):
        for seed in "125":  # the bus, the serpent and the whirlpool
            self.check("swarm", "--mode", "storm", "--party", "--seed", seed, "--ticks", "1800",
                       "--trackers", "203")
        self.check("swarm", "--mode", "shepherd", "--ticks", "3600", "--trackers", "203")

    def test_hop(self):
        self.check("hop", "--players", "4", "--ticks", "10000")

    def test_the_armv6_build_has_only_armv6_instructions(self):
        """The emulator cannot tell, because Debian's libraries need ARMv7."""
        objects = list((BUILD / "armv6/obj").rglob("*.o"))
        tags = re.findall(r"Tag_(?:CPU|FP|Advanced_SIMD)_arch: (.*)",
                          output_of("readelf", "--arch-specific", *objects))
        self.assertEqual(set(tags), {"v6", "VFPv2"})


if __name__ == "__main__":
    unittest.main()
