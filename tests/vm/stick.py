"""A USB stick for a virtual cabinet, as a PC formats it: one partition of FAT or exFAT."""

import struct
import subprocess

from rig import images

SECTOR, FIRST_SECTOR, MEGABYTES = 512, 2048, 64
PARTITION_TYPES = {"vfat": 0x0c, "exfat": 0x07}
MOUNT_POINT = "/run/omnibus/stick"


class Stick:
    def __init__(self, vm, kind):
        self._vm, self._kind, self._name = vm, kind, None
        self._plugs = 0
        self._path, self._partition = vm.folder / f"{kind}.img", vm.folder / "partition.img"
        self._partition.write_bytes(bytes(MEGABYTES << 20))
        images.tool(f"mkfs.{kind}", *(["-F", "32"] if kind == "vfat" else []), self._partition)
        entry = struct.pack("<B3xB3xII", 0, PARTITION_TYPES[kind], FIRST_SECTOR,
                            (MEGABYTES << 20) // SECTOR)
        table = bytes(446) + entry + bytes(48) + b"\x55\xaa"
        self._path.write_bytes(table.ljust(FIRST_SECTOR * SECTOR, b"\0") +
                               self._partition.read_bytes())

    def plug(self):
        self._plugs += 1
        self._name = f"{self._kind}{self._plugs}"
        image = {"driver": "file", "filename": self._path.name, "locking": "off"}
        self._vm.qmp("object-add", **{"qom-type": "throttle-group", "id": f"{self._name}-speed"})
        self._vm.qmp("blockdev-add", **{"driver": "throttle", "node-name": f"{self._name}-disk",
                                        "throttle-group": f"{self._name}-speed", "file": image})
        self._vm.plug_usb("usb-storage", self._name, drive=f"{self._name}-disk", removable=True)
        self._vm.wait_until("test -e /dev/omnibus-stick")

    def slow_down(self, bytes_a_second):
        """And makes the guest forget what it has read, so that the next copy takes a while."""
        self._vm.qmp("qom-set", path=f"/objects/{self._name}-speed", property="limits",
                     value={"bps-total": bytes_a_second})
        self._vm.run("sync; echo 3 > /proc/sys/vm/drop_caches")

    def pull(self):
        self._vm.unplug_usb(self._name)
        self._vm.wait_until("test ! -e /dev/omnibus-stick")

    def wait_until_unmounted(self):
        self._vm.wait_until("systemctl is-active run-omnibus-stick.mount | grep -x inactive")

    def damage(self):
        """What fsck finds wrong, without mending it."""
        self._partition.write_bytes(self._path.read_bytes()[FIRST_SECTOR * SECTOR:])
        result = subprocess.run([f"/usr/sbin/fsck.{self._kind}", "-n", self._partition],
                                capture_output=True, text=True, check=False)
        return result.stdout + result.stderr if result.returncode else ""

    def is_marked_in_use(self):
        """The flag in the boot sector that makes a PC offer to scan it."""
        offset, bit = {"vfat": (65, 1), "exfat": (106, 2)}[self._kind]
        return bool(self._path.read_bytes()[FIRST_SECTOR * SECTOR + offset] & bit)
