"""What `omnibus play` sends to a named ALSA device, caught by ALSA's file plugin."""

import array
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

OMNIBUS = os.environ.get("OMNIBUS", str(Path(__file__).resolve().parents[2] / "build/omnibus"))
LIMIT = 120
FULL_SCALE = 32768
SECOND = 48000 * 2 * 2  # bytes

DEVICES = """
pcm.tape {{ type file  file "{tape}"  format raw  slave.pcm {{ type null }} }}
# As a Pi's HDMI card is set up: it takes only IEC958 subframes.
pcm.television {{
    type plug
    slave.pcm {{ type iec958  slave {{ pcm tape  format IEC958_SUBFRAME_LE }} }}
}}
"""


class NamedDevice(unittest.TestCase):
    def listen(self, device, size, settings=""):
        """At least `size` bytes of the title, once it has begun to sound."""
        with tempfile.TemporaryDirectory(prefix="omnibus-") as name:
            folder = Path(name)
            tape, alsa, config = folder / "tape", folder / "alsa.conf", folder / "omnibus.ini"
            alsa.write_text(DEVICES.format(tape=tape))
            config.write_text(f"screen_mode = 320x240\nflock_size = 500\nsound_device = {device}\n"
                              + settings)
            tape.touch()
            with subprocess.Popen([OMNIBUS, "play", "--display", "memory", "--config", config,
                                   "--state", folder], stderr=subprocess.PIPE, encoding="utf-8",
                                  env={**os.environ, "ALSA_CONFIG_PATH": str(alsa)}) as play:
                deadline = time.monotonic() + LIMIT
                while (len(tape.read_bytes().lstrip(b"\0")) < size and play.poll() is None
                       and time.monotonic() < deadline):
                    time.sleep(0.05)
                play.terminate()
                log = play.communicate(timeout=LIMIT)[1]
            self.assertEqual(play.returncode, 0, log)
            self.assertGreaterEqual(tape.stat().st_size, size, log)
            return tape.read_bytes()

    def check_music(self, samples):
        for side in (samples[0::2], samples[1::2]):
            self.assertGreater(max(side), 0.02 * FULL_SCALE)
            self.assertLess(min(side), -0.02 * FULL_SCALE)
            self.assertLessEqual(max(map(abs, side)), 0.9 * FULL_SCALE)

    def test_the_title_tune_is_heard_on_both_sides(self):
        self.check_music(array.array("h", self.listen("tape", SECOND // 2)))

    def test_mono_sends_the_same_to_both_sides(self):
        for mono in "no", "yes":
            samples = array.array("h", self.listen("tape", SECOND, f"mono = {mono}\n"))
            self.check_music(samples)
            self.assertEqual(samples[0::2] == samples[1::2], mono == "yes")

    def test_it_is_heard_through_the_plugin_that_packs_hdmi_sound(self):
        subframes = array.array("I", self.listen("television", SECOND))
        self.check_music([((word >> 12 & 0xFFFF) ^ 0x8000) - 0x8000 for word in subframes])


if __name__ == "__main__":
    unittest.main()
