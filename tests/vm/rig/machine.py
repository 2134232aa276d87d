"""One virtual cabinet: its hardware, its power switch, its screen and its speaker."""

import ctypes
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from . import images
from .agent import Guest
from .audio import RATE, Audio
from .monitor import Qmp, vnc_resize
from .picture import Picture
from .waiting import LIMIT, wait_for

BOARDS = {
    "amd64": ("qemu-system-x86_64 -M q35", "ttyS0"),
    "arm64": ("qemu-system-aarch64 -M virt -cpu cortex-a72", "ttyAMA0"),
}
GPU_DEVICES = {"virtio": "virtio-gpu-pci", "bochs": "bochs-display"}
GPU_MODULES = {"virtio": ["virtio_gpu"], "bochs": ["bochs"], "vkms": ["vkms"], None: []}
USB_MODULES = ["xhci_pci", "usbhid", "hid_generic", "snd_usb_audio"]
SOUND_DEVICES = {
    "usb": "-device usb-audio,id=speaker,audiodev=wav",
    "hda": "-device intel-hda -device hda-output,audiodev=wav",
    None: "",
}
SOUND_MODULES = {"usb": USB_MODULES, "hda": ["snd_hda_codec_generic", "snd_hda_intel"], None: []}
DISK_MODULES = ["virtio_blk", "crc32c_generic", "ext4"]
# Most of these leave out work that is slow under emulation.
KERNEL_ARGS = ("quiet panic=-1 mitigations=off cryptomgr.notests no_timer_check rodata=off audit=0 "
               "init_on_alloc=0 initcall_blacklist=tracer_init_tracefs,init_kprobe_trace,"
               "trace_eval_init,ftrace_check_for_weak_functions")
UNWANTED_UNITS = """timers.target e2scrub_reap.service modprobe@configfs.service
    modprobe@dm_mod.service modprobe@efi_pstore.service modprobe@fuse.service
    modprobe@loop.service""".split()
# The longer limit is for devices that udev is slow to announce on a busy host.
SYSTEMD_ARGS = " ".join(["systemd.wants=agent.service systemd.show_status=0",
                         "systemd.default_timeout_start_sec=300",
                         *(f"systemd.mask={unit}" for unit in UNWANTED_UNITS)])


def end_with_parent():
    set_parent_death_signal = 1
    ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGKILL)


class Machine(Guest):
    """Without systemd the guest is busybox in memory with no udev. `omnibus` and a program for each
    tests/vm/*.c are on its path, and there is a user `player` who may open no device.

    gpu       "virtio", "bochs", "vkms" (always 1024x768) or None
    screen    the monitor's preferred size
    outputs   connectors on a virtio card; only the first is connected
    sound     "usb" (device id "speaker"), "hda" (starts muted) or None
    disk      add an ext4 disk that outlives cut_power(): on /disk, or /dev/vdb under systemd
    systemd   boot Debian from a disk of its own, with the helpers but without `omnibus`
    root      how that is mounted: "rw", "ro" or "overlay"

    Each is an attribute too, and may be changed before the next boot().
    """

    def __init__(self, gpu="virtio", screen=(640, 480), outputs=1, sound=None, disk=False,
                 systemd=False, root="rw", arch="amd64", cores=1, kernel_args="", qemu_args=()):
        super().__init__()
        self.gpu, self.screen, self.outputs, self.sound = gpu, screen, outputs, sound
        self.disk, self.systemd, self.root, self.arch = disk, systemd, root, arch
        self.cores, self.kernel_args, self.qemu_args = cores, kernel_args, qemu_args
        self._temporary = tempfile.TemporaryDirectory(prefix="omnibus-vm-")
        self.folder = Path(self._temporary.name)
        self.card = "/dev/dri/card0"  # where screendump() finds vkms
        self._qemu = self._qmp = None

    def _drives(self):
        root, disk = self.folder / "root.img", self.folder / "disk.img"
        if self.systemd and not root.exists():
            images.tool("cp", "--sparse=always", images.cached("system", "amd64") / root.name, root)
        if self.disk and not disk.exists():
            disk.touch()
            images.tool("mke2fs", "-q", "-t", "ext4", disk, "64M")
        # What the guest has written reaches the host's cache, which killing QEMU does not lose.
        return [f"-drive file={path.name},format=raw,if=virtio,cache=unsafe"
                for path, wanted in ((root, self.systemd), (disk, self.disk)) if wanted]

    def _hardware(self):
        parts = [BOARDS[self.arch][0], f"-accel tcg -smp {self.cores} -m 512 -nodefaults -nic none",
                 "-display none -no-reboot -serial file:console.log -device qemu-xhci",
                 "-device virtio-serial-pci -device virtserialport,chardev=agent",
                 f"-audiodev wav,id=wav,path=sound.wav,out.frequency={RATE}",
                 SOUND_DEVICES[self.sound], *self._drives()]
        if self.systemd:  # or else it waits while the kernel gathers entropy
            parts.append("-cpu qemu64,+rdrand")
        if self.gpu in GPU_DEVICES:
            outputs = f",max_outputs={self.outputs}" if self.gpu == "virtio" else ""
            parts.append(f"-vnc unix:vnc.sock -device {GPU_DEVICES[self.gpu]},id=gpu,"
                         f"xres={self.screen[0]},yres={self.screen[1]}{outputs}")
        return " ".join(parts).split()

    def _command_line(self):
        modules = ["virtio_pci", "virtio_console", "uinput"]
        modules += DISK_MODULES if self.disk or self.systemd else []
        modules += ["overlay"] if self.root == "overlay" else []
        if not self.systemd:  # or else udev loads them, as late as on a real machine
            modules += ["evdev", *GPU_MODULES[self.gpu], *SOUND_MODULES[self.sound]]
        elif self.gpu == "vkms":
            modules += ["vkms"]
        init = f"systemd rig_root={self.root} {SYSTEMD_ARGS}" if self.systemd else "agent"
        return (f"console={BOARDS[self.arch][1]} {KERNEL_ARGS} rig_modules={','.join(modules)} "
                f"rig_init={init} {self.kernel_args}")

    def boot(self):
        """Switches on, and returns once the guest takes commands. Disks keep what they held."""
        self.cut_power()
        (self.folder / "initramfs").write_bytes(images.initramfs(self.arch))
        (agent, agent_end), (qmp, qmp_end) = socket.socketpair(), socket.socketpair()
        command = [*self._hardware(), *self.qemu_args, "-initrd", "initramfs",
                   "-kernel", images.cached("kernel", self.arch) / "kernel",
                   "-append", self._command_line(),
                   "-chardev", f"socket,id=agent,fd={agent_end.fileno()}",
                   "-chardev", f"socket,id=qmp,fd={qmp_end.fileno()}", "-mon", "qmp,mode=control"]
        with agent_end, qmp_end, open(self.folder / "qemu.log", "wb") as log:
            self._qemu = subprocess.Popen(
                command, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                pass_fds=(agent_end.fileno(), qmp_end.fileno()), preexec_fn=end_with_parent)
        try:
            self._qmp = Qmp(qmp)
            if self.gpu == "virtio":
                self.plug_monitor(*self.screen)  # QEMU would ignore 0x0 as the first size
            self._attach(agent)
        except OSError as error:
            raise AssertionError(f"the guest did not boot: {error}\n{self.console()}") from None
        if self.sound:
            self.wait_until("test -e /dev/snd/pcmC0D0p")
        return self

    def cut_power(self):
        """Pulls the plug: whatever the guest has not written to a disk is lost."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
        if self._qmp:
            self._qmp.close()
        self._detach()
        self._qemu = self._qmp = None

    def wait_for_power_off(self, limit=LIMIT):
        """Until the guest switches itself off. A reboot ends QEMU too: console() tells which."""
        wait_for(lambda: self._qemu.poll() is not None, "power-off", limit, self.console)

    def close(self):
        self.cut_power()
        self._temporary.cleanup()

    def console(self):
        """What QEMU and the guest's kernel have printed."""
        logs = (self.folder / name for name in ("qemu.log", "console.log"))
        return "".join(log.read_text(errors="replace") for log in logs if log.exists())

    def qmp(self, command, **arguments):
        return self._qmp.execute(command, arguments)

    def plug_usb(self, driver, name, **properties):
        """Such as plug_usb("usb-kbd", "keys") or plug_usb("usb-audio", "a", audiodev="wav")."""
        self.run("modprobe -a " + " ".join(USB_MODULES))
        self.qmp("device_add", driver=driver, id=name, **properties)

    def unplug_usb(self, name):
        self.qmp("device_del", id=name)

    def press_keys(self, *keys, milliseconds=100):
        """Together, by QEMU's names, on the newest USB keyboard or else the PS/2 one."""
        self.qmp("send-key", keys=[{"type": "qcode", "data": key} for key in keys],
                 **{"hold-time": milliseconds})

    def plug_monitor(self, width, height):
        """A real hot-plug event, on a virtio card. Wait for its effect before causing another: the
        guest's driver loses one that comes while it handles the last."""
        vnc_resize(self.folder / "vnc.sock", width, height)

    def unplug_monitor(self):
        self.plug_monitor(0, 0)

    def screendump(self):
        if self.gpu in GPU_DEVICES:
            self.qmp("screendump", filename="screen.ppm", device="gpu")
            return Picture.from_ppm((self.folder / "screen.ppm").read_bytes())
        self.run(f"screendump {self.card} > /run/rig/screen.ppm")
        return Picture.from_ppm(self.get("/run/rig/screen.ppm"))

    def wait_for_picture(self, condition, what, limit=LIMIT):
        """The first screen dump that meets a condition. If none does, the last one is kept."""
        def matching():
            picture = self.screendump()
            return picture if condition(picture) else None

        def keep():
            path = images.BUILD / ("-".join(what.replace("/", " ").split()) + ".png")
            self.screendump().save(path)
            return f"The screen is in {path}"
        return wait_for(matching, what, limit, keep)

    def audio(self):
        """All that has been played since boot. It grows only while the guest plays."""
        path = self.folder / "sound.wav"
        return Audio.from_wav(path.read_bytes() if path.exists() else b"")
