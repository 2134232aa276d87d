"""A Debian guest with the package, as its owner and its players handle it."""

import re

from controllers import Controllers
from rig import BUILD, PROJECT, Machine, VmTest, wait_for

STATE = "/var/lib/omnibus"
VERSION = re.search(r"^VERSION := (.*)", (PROJECT / "Makefile").read_text(), re.M)[1]
# Small and plain, because the processor is emulated.
SCREEN = (320, 240)
SETTINGS = ("coins_per_credit = 1\ngames = swarm\nflock_size = 500\nscreen_mode = 320x240\n"
            "effects = plain\n")
# The guest's clock counts instructions, 500 million to the second, so a busy host does not change
# how long anything seems to take.
STEADY_CLOCK = ("-icount", "shift=1")
LONG = 600
NAMES = {"xbox360": "Box", "picade": "gpio_keys"}


def package(arch):
    return BUILD / f"omnibus_{VERSION}_{arch}.deb"


def shows_the_arcade(picture):
    """A console has 16 colours at most."""
    return len(picture.colours()) > 16


class Cabinet(Machine):
    def __init__(self, **options):
        super().__init__(systemd=True, screen=SCREEN, **options)
        self._controllers = self._journal = self.pid = None

    def install(self, path=package("amd64"), command="dpkg --install"):
        self.put("/run/omnibus.deb", path.read_bytes())
        self.run(f"{command} /run/omnibus.deb", limit=LONG)

    def configure(self):
        self.run("cat >> /etc/omnibus.ini", SETTINGS)

    def boot(self):
        self._controllers = self.pid = None
        super().boot()
        # Starting journalctl for each look would take most of the emulated processor.
        self._journal = self.start("journalctl --boot --follow --lines=all --no-hostname")
        return self

    def unit(self, name, unit="omnibus"):
        """One of the properties that `systemctl show` lists."""
        return self.run(f"systemctl show --value --property={name} {unit}")

    def is_active(self, unit):
        return self.succeeds(f"systemctl is-active {unit}")

    def wait_for_login(self):
        self.wait_until("grep -q login: /dev/vcs1")
        self.wait_for_picture(lambda picture: 1 < len(picture.colours()) <= 16, "the login")

    def wait_for_arcade(self):
        """Until a game process that is newer than the last one listens and draws."""
        def started():
            pids = re.findall(r" omnibus\[(\d+)\]: .*plugged in: ", self.journal())
            return pids and pids[-1] != self.pid and pids[-1]
        self.pid = wait_for(started, "the arcade to start", LONG, self.journal)
        self.wait_for_log("^omnibus: screen: ")
        self.wait_for_picture(shows_the_arcade, "the arcade")
        return self.pid

    def journal(self):
        return self._journal.output()

    def log(self):
        """What the process that wait_for_arcade() last found has said."""
        return "\n".join(re.findall(rf" omnibus\[{self.pid}\]: (.*)", self.journal()))

    def wait_for_log(self, pattern, count=1):
        def found():
            return list(re.finditer(pattern, self.log(), re.M))[count - 1:count]
        return wait_for(found, f"{pattern!r} in the log", LONG, self.journal)[0]

    def credits(self):
        return int(re.findall(r"credits: (\d+)", f"credits: 0\n{self.log()}")[-1])

    def plug(self, kind="xbox360"):
        """A controller that the game has opened."""
        self._controllers = self._controllers or Controllers(self)
        opened = f"plugged in: .*{NAMES[kind]}"
        known = len(re.findall(opened, self.log()))
        pad = self._controllers.plug(kind)
        self.wait_for_log(opened, known + 1)
        return pad

    def insert_coin(self, pad):
        """Returns the credits once they are on the disk."""
        credits = self.credits() + 1
        pad.tap("coin")
        self.wait_for_log(rf"credits: {credits}$(?![\s\S]*credits: )[\s\S]*saved books")
        return credits

    def press_until(self, pad, control, scene):
        """Until the scene is on, or has come and gone since this call."""
        def scenes():
            return re.findall(r"scene: (\S+)", self.log())
        start = len(scenes()) - 1
        wait_for(lambda: scene in scenes()[start:] or pad.tap(control), f"the scene {scene}", LONG,
                 self.journal)


class CabinetTest(VmTest):
    machine_class = Cabinet
