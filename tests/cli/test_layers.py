"""The check of includes, on small trees that each break one rule."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "tools/check_layers.py"


def faults_of(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, code in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(code + "\n")
        done = subprocess.run([sys.executable, CHECK, folder], capture_output=True, text=True)
    return done.returncode, done.stderr


class Layers(unittest.TestCase):
    def test_downward_includes_pass(self):
        self.assertEqual(faults_of({"src/games/a/a.c": '#include "gfx/b.h"'}), (0, ""))

    def test_each_broken_rule_is_named(self):
        for files, fault in [
                ({"src/math/a.c": '#include "gfx/b.h"'}, "may not include"),
                ({"src/gfx/a.c": '#include "sound/b.h"'}, "may not include"),
                ({"src/games/a/a.c": '#include "games/b/b.h"'}, "may not include"),
                ({"src/cabinet/a.c": '#include "platform/b.h"'}, "may not include"),
                ({"platform/a.c": '#include "games/b.h"'}, "may not include"),
                ({"src/gfx/a.c": "#include <unistd.h>"}, "belongs in app/"),
                ({"src/app/a.c": '#include "cli/b.h"'}, "may not include"),
                ({"src/engine/a.c": '#include "games/b.h"'}, "may not include"),
                ({"src/games/a/rules/a.c": '#include "games/a/draw/b.h"'}, "may not include"),
                ({"src/track/course/a.c": '#include "track/import/b.h"'}, "may not include"),
                ({"src/cabinet/visit/a.c": '#include "cabinet/screens/b.h"'}, "may not include"),
                ({"src/cabinet/screens/a.c": '#include "cabinet/state.h"'}, "may not include"),
                ({"src/cabinet/screens/a.c": "extern const screen_t screen_b;"}, "flow.c"),
                ({"src/gfx/a.h": "typedef enum { A } a_t;",
                  "src/sound/a.h": "typedef struct {\n    int a;\n} a_t;"}, "also defined"),
                ({"src/games/a.c": "x = sinf(y);"}, "differs between machines"),
                ({"src/gfx/a.h": '#include "gfx/b.h"', "src/gfx/b.h": '#include "gfx/a.h"'},
                 "circle")]:
            with self.subTest(files):
                status, faults = faults_of(files)
                self.assertEqual(status, 1)
                self.assertIn(fault, faults)


if __name__ == "__main__":
    unittest.main()
