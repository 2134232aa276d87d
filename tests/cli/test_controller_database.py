"""Where mappings in SDL's format come from, as `omnibus doctor` tells it."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

OMNIBUS = os.environ.get("OMNIBUS", str(Path(__file__).resolve().parents[2] / "build/omnibus"))
LINES = "03000000790000000600000010010000,Caf\u00e9 stick,a:b5,\r\nbad,Pad,a:b0\r\n"


class Sources(unittest.TestCase):
    def doctor(self, **environment):
        return subprocess.run([OMNIBUS, "doctor", "--state", self.folder], text=True,
                              capture_output=True, env=os.environ | environment).stdout

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_file_in_any_encoding_that_an_editor_saves(self):
        for encoding in "utf-8-sig", "utf-16", "cp1252":
            (self.folder / "gamecontrollerdb.txt").write_bytes(LINES.encode(encoding))
            report = self.doctor()
            self.assertIn("1 controllers read, 1 lines skipped", report, encoding)
            self.assertIn("gamecontrollerdb.txt: line 2: it must begin", report, encoding)

    def test_a_front_ends_environment(self):
        self.assertIn("SDL_GAMECONTROLLERCONFIG: line 2: it must begin",
                      self.doctor(SDL_GAMECONTROLLERCONFIG=LINES))


if __name__ == "__main__":
    unittest.main()
