"""Controllers for a virtual cabinet, made by controllers.c, which lists the commands.

    pad = Controllers(vm).plug("xbox360", port=2)
    pad.tap("start")
    pad.hold("a")
"""

import contextlib

FIELD_KINDS = """zero-delay snes xin-mo ipac xbox360 xbox360-wireless xbox-series xbox-bluetooth
    dualshock4 dualshock3 switch-pro dual-action g923 spintrak picade mk-arcade""".split()


class Controllers:
    def __init__(self, vm):
        self.process = vm.start("controllers")
        self.plugged = {}
        self._commands = 0
        self._script = None

    def attempt(self, *words):
        """Whether a command succeeded."""
        self._commands += 1
        self.process.send(" ".join(map(str, words)))
        answer = self.process.wait_for_output(rf"^(done|failed) {self._commands}$")
        return answer[1] == "done"

    def command(self, *words):
        if self._script is not None:
            self._script.append(" ".join(map(str, words)))
        elif not self.attempt(*words):
            raise AssertionError(f"controllers refused {words}")

    @contextlib.contextmanager
    def script(self):
        """The commands inside are sent together at its end, so that a slow host cannot come
        between them while one of the cabinet's screens times out."""
        lines = self._script = []
        try:
            yield
        finally:
            self._script = None
        first = self._commands + 1
        self._commands += len(lines)
        self.process.send("\n".join(lines))
        answer = self.process.wait_for_output(
            rf"^(?:failed ({'|'.join(map(str, range(first, self._commands + 1)))})"
            rf"|done {self._commands})$")
        if answer[1]:
            raise AssertionError(f"refused, the last of {lines[:int(answer[1]) - first + 1][-20:]}")

    def plug(self, kind, port=1):
        """A program hears only what comes after it has opened the device: wait for it to say so."""
        number = min(set(range(len(self.plugged) + 1)) - set(self.plugged))
        self.command("plug", number, kind, port)
        self.plugged[number] = Controller(self, number)
        return self.plugged[number]

    def unplug_all(self):
        for controller in list(self.plugged.values()):
            controller.unplug()


class Controller:
    """Controls are left, right, up, down, a, b, start and coin."""

    def __init__(self, owner, number):
        self._owner, self.number = owner, number

    def send(self, verb, *words):
        self._owner.command(verb, self.number, *words)

    def hold(self, control):
        self.send("hold", control)

    def release(self, control):
        self.send("release", control)

    def tap(self, control):
        self.send("tap", control)

    def tap_key(self, code):
        self.send("key", code, 1)
        self.send("key", code, 0)

    def is_grabbed(self):
        free = self._owner.attempt("grab", self.number, 1)
        self.send("grab", 0)
        return not free

    def wait_for_rumble(self):
        """The strength, up to 65535, and the milliseconds of the first one."""
        match = self._owner.process.wait_for_output(rf"^rumble {self.number} (\d+) (\d+)$")
        return int(match[1]), int(match[2])

    def unplug(self):
        self.send("unplug")
        del self._owner.plugged[self.number]
