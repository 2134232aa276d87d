"""A copy of the image on a 2 GB card, as a PC sees it, and an emulated board to put it in."""

import hashlib
import os
import re
import socket
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "vm"))
from rig import BUILD, Picture, wait_for  # noqa: E402,F401
from rig.machine import end_with_parent  # noqa: E402
from rig.monitor import Qmp  # noqa: E402

IMAGE = BUILD / "card/work/card.img"
BOOT, SYSTEM, STATE = range(3)
LIMIT = 600
# QEMU has none of the Pi's display hardware or power domains. The log is sent to the serial port.
EMULATION_ARGS = ("console=ttyAMA0 systemd.journald.forward_to_console=1 systemd.show_status=0 "
                  "systemd.default_timeout_start_sec=600 modprobe.blacklist=vc4,bcm2835_wdt,vchiq "
                  "initcall_blacklist=bcm2835_pm_driver_init")
FRAMEBUFFER = 0x3c100000
KEYS = {" ": "spc", "/": "slash", ";": "semicolon", "`": "grave_accent", "*": "shift 8",
        "\n": "ret", "|": "shift backslash", "-": "minus", ":": "shift semicolon",
        ">": "shift dot"}


def tool(*words, **options):
    path = os.environ["PATH"] + ":/usr/sbin:/sbin"
    return subprocess.run([str(word) for word in words], check=True, capture_output=True,
                          env={**os.environ, "PATH": path}, **options).stdout


class Card:
    def __init__(self, case):
        temporary = tempfile.TemporaryDirectory(prefix="omnibus-card-")
        case.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)
        self.path = self.folder / "card.img"
        self.write_image()

    def write_image(self):
        tool("cp", "--sparse=always", IMAGE, self.path)
        os.truncate(self.path, 2 << 30)

    def partition(self, index):
        """Its type, and its start and size in bytes."""
        with open(self.path, "rb") as card:
            kind, start, sectors = struct.unpack_from("<4xB3xII", card.read(512), 446 + 16 * index)
        return kind, start * 512, sectors * 512

    def checksum(self, index):
        _, start, size = self.partition(index)
        with open(self.path, "rb") as card:
            card.seek(start)
            return hashlib.sha256(card.read(size)).hexdigest()

    def fat(self, command, *words, **options):
        return tool(command, "-i", f"{self.path}@@{self.partition(BOOT)[1]}", *words, **options)

    def read(self, name):
        return self.fat("mcopy", f"::{name}", "-")

    def write(self, name, data):
        self.fat("mcopy", "-o", "-", f"::{name}", input=data)

    def ext4(self, index):
        """As e2fsprogs names a file system inside a file."""
        return f"{self.path}?offset={self.partition(index)[1]}"

    def debugfs(self, index, request):
        return tool("debugfs", "-R", request, self.ext4(index))


class Board:
    """QEMU skips the Pi's firmware, so this does its part: it loads the files that config.txt
    names, and describes the framebuffer. `kind` is "raspi3b", or the quicker "virt"."""

    def __init__(self, case, card, kind, arguments="", qemu_args=(), screen=True):
        self.card, self.kind, self.arguments, self.screen = card, kind, arguments, screen
        self.qemu_args = list(qemu_args)
        self._qemu = self._qmp = None
        case.addCleanup(self.cut_power)

    def _load(self, name):
        (self.card.folder / name).write_bytes(self.card.read(name))
        return name

    def _device_tree(self):
        tree, node = self.card.folder / self._load("bcm2837-rpi-3-b.dtb"), "/chosen/framebuffer"
        tool("fdtput", "-c", tree, node)
        for kind, where, name, *values in (
                ("u", "/chosen", "#address-cells", 1), ("u", "/chosen", "#size-cells", 1),
                ("u", "/chosen", "ranges"), ("s", node, "compatible", "simple-framebuffer"),
                ("u", node, "reg", FRAMEBUFFER, 640 * 480 * 2), ("s", node, "format", "r5g6b5"),
                ("u", node, "width", 640), ("u", node, "height", 480), ("u", node, "stride", 1280)):
            tool("fdtput", "-t", kind, tree, where, name, *values)
        return tree

    def _hardware(self):
        drive = "file=card.img,format=raw,cache=unsafe"
        if self.kind == "raspi3b":
            return ["-M", "raspi3b", "-dtb", self._device_tree(), "-drive", f"{drive},if=sd"]
        screen = "-device virtio-gpu-pci,xres=640,yres=480" if self.screen else ""
        return (f"-M virt -cpu cortex-a53 -m 512 -drive {drive},if=virtio -device qemu-xhci "
                f"{screen}").split()

    def _command_line(self):
        """The kernel takes only the last list of calls to skip, so the lists are joined."""
        words = f"{self.card.read('cmdline.txt').decode()} {EMULATION_ARGS} {self.arguments}"
        skipped = ",".join(re.findall(r"initcall_blacklist=(\S+)", words))
        return " ".join([*re.sub(r"initcall_blacklist=\S+", "", words).split(),
                         f"initcall_blacklist={skipped}"])

    def switch_on(self):
        self.cut_power()
        config = self.card.read("config.txt").decode()
        kernel = re.search(r"^kernel=(\S+)", config, re.M)[1]
        initramfs = re.search(r"^initramfs (\S+)", config, re.M)[1]
        (self.card.folder / "console.log").write_text("")
        qmp, qmp_end = socket.socketpair()
        command = ["qemu-system-aarch64", *self._hardware(), "-accel", "tcg", "-nic", "none",
                   "-display", "none", "-no-reboot", "-serial", "file:console.log",
                   "-device", "usb-kbd", "-kernel", self._load(kernel),
                   "-initrd", self._load(initramfs), "-append", self._command_line(),
                   "-chardev", f"socket,id=qmp,fd={qmp_end.fileno()}", "-mon", "qmp,mode=control",
                   *self.qemu_args]
        with qmp_end:
            self._qemu = subprocess.Popen(command, cwd=self.card.folder, stdin=subprocess.DEVNULL,
                                          pass_fds=[qmp_end.fileno()], preexec_fn=end_with_parent)
        self._qmp = Qmp(qmp)
        return self

    def cut_power(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._qmp.close()
        self._qemu = None

    def is_on(self):
        return self._qemu.poll() is None

    def log(self):
        return (self.card.folder / "console.log").read_text(errors="replace").replace("\r", "")

    def wait_for(self, pattern, pause=0.2):
        """With a short pause, what the caller does next follows the line closely."""
        deadline = time.monotonic() + LIMIT
        while not (match := re.search(pattern, self.log(), re.M)):
            if time.monotonic() > deadline or not self.is_on():
                raise AssertionError(f"waited in vain for {pattern}\n{self.log()}")
            time.sleep(pause)
        return match

    def qmp(self, command, **arguments):
        return self._qmp.execute(command, arguments)

    def press(self, *keys, milliseconds=150):
        self.qmp("send-key", keys=[{"type": "qcode", "data": key} for key in keys],
                 **{"hold-time": milliseconds})

    def tap_slowly(self, *keys):
        """A menu logs nothing as its cursor moves, so this leaves time for a slow frame."""
        for key in keys:
            time.sleep(1.5)
            self.press(key, milliseconds=60)

    def type(self, text):
        for letter in text:
            self.press(*KEYS.get(letter, letter).split(), milliseconds=20)
            time.sleep(0.1)  # QEMU's keyboard holds only a few presses

    def hold(self, key, down=True):
        event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}}
        self.qmp("input-send-event", events=[event])

    def picture(self):
        self.qmp("screendump", filename="screen.ppm")
        return Picture.from_ppm((self.card.folder / "screen.ppm").read_bytes())

    def wait_for_picture(self, condition, what):
        def matching():
            picture = self.picture()
            return condition(picture) and picture
        return wait_for(matching, what, LIMIT, self.log)
