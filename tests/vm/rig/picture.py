"""A screen dump. Colours are (red, green, blue)."""

import re
import struct
import zlib
from collections import Counter
from pathlib import Path
from typing import NamedTuple


class Picture(NamedTuple):
    width: int
    height: int
    rgb: bytes

    @classmethod
    def from_ppm(cls, data):
        header = re.match(rb"P6\s(\d+) (\d+)\s255\s", data)
        return cls(int(header[1]), int(header[2]), data[header.end():])

    def __repr__(self):
        return f"Picture({self.width}x{self.height})"

    @property
    def size(self):
        return self.width, self.height

    def pixel(self, x, y):
        at = 3 * (y * self.width + x)
        return tuple(self.rgb[at:at + 3])

    def pixels(self):
        return zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3])

    def rows(self):
        pitch = 3 * self.width
        return [self.rgb[at:at + pitch] for at in range(0, len(self.rgb), pitch)]

    def crop(self, x, y, width, height):
        rows = self.rows()[y:y + height]
        return Picture(width, height, b"".join(row[3 * x:3 * (x + width)] for row in rows))

    def colours(self):
        """How many pixels have each colour."""
        return Counter(self.pixels())

    def is_black(self):
        return not self.rgb.strip(b"\0")

    def difference(self, other):
        """The share of pixels that differ, from 0 to 1."""
        if self.size != other.size:
            return 1.0
        changed = sum(ours != theirs for ours, theirs in zip(self.pixels(), other.pixels()))
        return changed / (self.width * self.height)

    def save(self, path):
        """As a PNG, to look at."""
        chunks = (b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0),
                  b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in self.rows())), b"IEND")
        Path(path).write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks))
