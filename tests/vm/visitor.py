"""Someone with one pad at `omnibus play`, who can also watch it flip by flip."""

from controllers import Controllers
from rig import wait_for

GAME_LIMIT = 600


class Visitor:
    def __init__(self, vm, settings, options=""):
        self._vm, self._stepper, self._flips, self._read = vm, None, 0, 0
        vm.put("/etc/omnibus.ini", settings)
        self._controllers = Controllers(vm)
        self.pad = self._controllers.plug("xbox360")
        self.play = vm.start(f"omnibus play {options}")
        self.play.wait_for_output("plugged in: .*Box")

    def wait_until_loaded(self):
        self.play.wait_for_output("loaded: ", limit=GAME_LIMIT)

    def stop(self):
        """Returns the exit status of `play`."""
        self.let_go()
        status = self.play.stop()
        self._controllers.process.stop()
        return status

    def press_until(self, control, scene):
        """Until that scene has next begun; it may be over again by the time that this returns."""
        def press():
            found = self.play.output().find(f"scene: {scene}\n", self._read)
            if found < 0:
                self.pad.tap(control)
            self._read = max(self._read, found + 1)
            return found >= 0
        wait_for(press, f"the scene {scene}", GAME_LIMIT, self.play.output)

    def start_a_game(self):
        self.press_until("start", "join")
        self.press_until("a", "play")

    def step(self):
        """Lets it make one flip, and holds it as it wakes for the next."""
        if self._stepper:
            self._stepper.send("")
        else:
            self._stepper, self._flips = self._vm.start(f"frame_step {self.play.pid}"), 0
        self._flips += 1
        self._stepper.wait_for_output(rf"^flips {self._flips}$")

    def let_go(self):
        if self._stepper:
            self._stepper.stop()
            self._stepper = None
