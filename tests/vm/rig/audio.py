"""What came out of the guest's sound card. QEMU drops a little, so judge pitch and level."""

import array
import cmath
import math

RATE = 48000
WAV_HEADER = 44
FULL_SCALE = 32768


class Audio:
    """The left channel, as 16-bit samples."""

    def __init__(self, samples):
        self.samples = samples

    @classmethod
    def from_wav(cls, data):
        """The header's lengths are ignored: QEMU writes them only when it ends."""
        body = data[WAV_HEADER:]
        return cls(array.array("h", body[:len(body) // 4 * 4])[::2])

    @property
    def seconds(self):
        return len(self.samples) / RATE

    def between(self, start, end=None):
        return Audio(self.samples[int(start * RATE):None if end is None else int(end * RATE)])

    def peak(self):
        """From 0 to 1."""
        return max(map(abs, self.samples), default=0) / FULL_SCALE

    def level(self):
        """The root mean square, from 0 to 1."""
        power = sum(sample * sample for sample in self.samples) / max(len(self.samples), 1)
        return math.sqrt(power) / FULL_SCALE

    def strength(self, hertz):
        """The amplitude of one frequency, from 0 to 1. Best on a tenth of a second or less."""
        turn = cmath.exp(2j * math.pi * hertz / RATE)
        total = 0
        for sample in self.samples:
            total = total * turn + sample
        return 2 * abs(total) / max(len(self.samples), 1) / FULL_SCALE

    def pitch(self, lowest=50, highest=4000):
        """The strongest frequency, to 5 Hz, of the loudest twentieth of a second."""
        starts = range(int(self.seconds * 20) or 1)
        loudest = max((self.between(at / 20, (at + 1) / 20) for at in starts), key=Audio.level)
        return max(range(lowest, highest, 5), key=loudest.strength)
