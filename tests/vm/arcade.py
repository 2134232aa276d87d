"""`omnibus play` in a guest, with controllers to work it and its log and recording to watch."""

import re

from controllers import Controllers

LOG, TAPE = "/tmp/arcade.log", "/tmp/arcade.tape"
LOG_ID, TAPE_ID = 0, 1
SETTINGS = {"games": "race", "laps": 99, "flock_size": 100, "effects": "plain"}


class Arcade:
    """Each expect() reads on from where the last one stopped, and works inside a script."""

    def __init__(self, test, vm):
        self.vm, self.process = vm, None
        self.controllers = Controllers(vm)
        self.script = self.controllers.script
        self._test = test
        vm.run("rm -rf /tmp/state /tmp/arcade.*")
        test.addCleanup(self.controllers.process.stop)

    def start(self, launcher="exec {}", options="", ready="plugged in: ", **settings):
        """`launcher` is a line for sh, with {} for the command."""
        self.vm.put("/tmp/arcade.ini", "".join(
            f"{key} = {value}\n" for key, value in (SETTINGS | settings).items()))
        self.vm.put("/tmp/arcade.sh", launcher.format(
            f"omnibus play --wait --seed 1 --config /tmp/arcade.ini --state /tmp/state "
            f"--record {TAPE} {options}"))
        self.vm.run(f": > {LOG}; : > {TAPE}; chmod 666 /tmp/arcade.*")
        self.controllers.command("follow", LOG_ID, LOG)
        self.controllers.command("follow", TAPE_ID, TAPE)
        self.process = self.vm.start(f"sh /tmp/arcade.sh >> {LOG} 2>&1")
        self._test.addCleanup(self.process.stop, "KILL")
        # The test runner shows this only after a failure.
        self._test.addCleanup(lambda: print(self.log()[-3000:], self.vm.get(TAPE)[-1000:]))
        self.expect(ready)
        return self

    def expect(self, pattern):
        self.controllers.command("await", LOG_ID, pattern)

    def expect_played(self, seat, *words):
        """Waits until the game is given exactly these directions and buttons."""
        pedals = "( (go|brake)=255)?"
        self.controllers.command("await", TAPE_ID, " ".join((f"seat {seat}{pedals}", *words)) + "$")

    def work(self, controller, control, seat=1, means=None):
        controller.hold(control)
        self.expect_played(seat, means or control)
        controller.release(control)
        self.expect_played(seat)

    def plug(self, kind, port=1):
        controller = self.controllers.plug(kind, port)
        controller.send("arrive")
        return controller

    def unplug(self, controller):
        controller.unplug()
        self.expect("unplugged: ")

    def log(self):
        return self.vm.get(LOG).decode(errors="replace")

    def played(self):
        """Every change of controls that a game has seen, such as "seat 1 left a"."""
        tape = re.sub(" (go|brake)=255", "", self.vm.get(TAPE).decode())
        return re.findall(r"^\d+ (seat .*)$", tape, re.M)
