"""The desktop window on a private X server, and a build that has no window."""

import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from Xlib import XK, X, display, protocol
from Xlib.ext import xtest

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "vm"))
from pattern import shows_pattern  # noqa: E402
from rig import BUILD, Picture, wait_for  # noqa: E402

COIN_GAP = 0.2  # a quicker second coin is taken for a bouncing switch


class Desktop(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="omnibus-")))
        server = self.launch(["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24",
                              "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE)
        self.name = ":" + server.stdout.readline().decode().strip()
        self.x = display.Display(self.name)
        self.addCleanup(self.x.close)

    def launch(self, command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.terminate)
        return process

    def play(self, *options, program=BUILD / "omnibus", desktop=True):
        (self.folder / "omnibus.ini").write_text("sound_device = off\nflock_size = 100\n")
        with open(self.folder / "log", "wb") as log:
            self.game = self.launch(
                [program, "play", "--config", self.folder / "omnibus.ini", "--state",
                 self.folder / "state", *options], stderr=log,
                env={"DISPLAY": self.name} if desktop else {"SDL_VIDEODRIVER": "x11"})

    def log(self):
        return (self.folder / "log").read_text()

    def expect(self, text):
        wait_for(lambda: text in self.log(), text, evidence=self.log)

    def open_window(self):
        self.play()
        self.expect("screen: a window (x11), 960x540")
        self.window = next(window for window in self.x.screen().root.query_tree().children
                           if window.get_attributes().map_state == X.IsViewable)
        self.window.set_input_focus(X.RevertToParent, X.CurrentTime)

    def picture(self):
        size = self.window.get_geometry()
        data = self.window.get_image(0, 0, size.width, size.height, X.ZPixmap, 0xffffffff).data
        rgb = bytearray(3 * size.width * size.height)
        rgb[0::3], rgb[1::3], rgb[2::3] = data[2::4], data[1::4], data[0::4]
        return Picture(size.width, size.height, bytes(rgb))

    def tap(self, key):
        code = self.x.keysym_to_keycode(XK.string_to_keysym(key))
        for event in (X.KeyPress, X.KeyRelease):
            xtest.fake_input(self.x, event, code)
        self.x.sync()

    def tap_and_wait(self, key):
        """Until the arcade has had it, which a coin put in afterwards shows in the log."""
        coins = self.log().count(": coin\n")
        self.tap(key)
        self.tap("5")
        wait_for(lambda: self.log().count(": coin\n") > coins, "a coin", evidence=self.log)
        time.sleep(COIN_GAP)

    def test_picture_keys_resizing_and_closing(self):
        self.open_window()
        self.assertEqual(self.window.get_wm_name(), "Omnibus")
        self.tap("F2")
        self.expect("scene: service")
        for key in ("Down", "Down", "Down", "z", "z"):
            self.tap_and_wait(key)
        self.expect("scene: test-pattern")
        wait_for(lambda: shows_pattern(self.picture()), "the test pattern")

        self.window.configure(x=0, y=0, width=480, height=640)
        self.x.sync()
        self.expect("screen: a window (x11), 480x640")
        wait_for(lambda: shows_pattern(self.picture()), "the test pattern, upright")

        self.window.send_event(protocol.event.ClientMessage(
            window=self.window, client_type=self.x.intern_atom("WM_PROTOCOLS"),
            data=(32, [self.x.intern_atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0])))
        self.x.flush()
        self.assertEqual(self.game.wait(120), 0)
        self.assertIn("stopping", self.log())

    def test_escape_quits(self):
        self.open_window()
        self.tap("Escape")
        self.assertEqual(self.game.wait(120), 0)

    def test_no_desktop_is_explained(self):
        self.play("--display", "window", desktop=False)
        self.assertEqual(self.game.wait(120), 1)
        self.assertRegex(self.log(), "A window cannot be opened: .*--display drm")

    def test_a_build_without_the_window_needs_no_sdl_and_says_so(self):
        program = BUILD / "amd64/omnibus"
        self.assertIn(b"libSDL2", (BUILD / "omnibus").read_bytes())
        self.assertNotIn(b"libSDL2", program.read_bytes())
        self.play("--display", "window", program=program)
        self.assertEqual(self.game.wait(120), 1)
        self.assertRegex(self.log(), "This build has no window.*WINDOW=1")


if __name__ == "__main__":
    unittest.main()
