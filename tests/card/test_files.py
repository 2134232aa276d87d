"""The image as a PC and the Pi's firmware read it. Nothing is booted.

What each board needs is from Raspberry Pi's documentation: "The boot folder", and config.txt's
"Boot options" and "Conditional filters"."""

import re
import unittest

from card import BOOT, IMAGE, STATE, SYSTEM, Card, tool

BEFORE_PI_4 = ["bootcode.bin", "start.elf", "fixup.dat"]
PI_4 = ["start4.elf", "fixup4.dat"]  # its first stage is in an EEPROM
# With upstream_kernel=1 the firmware asks for Linux's own names for the device trees.
BOARDS = {
    "raspberrypi,3-model-b": (BEFORE_PI_4, "bcm2837-rpi-3-b.dtb"),
    "raspberrypi,3-model-b-plus": (BEFORE_PI_4, "bcm2837-rpi-3-b-plus.dtb"),
    "raspberrypi,3-model-a-plus": (BEFORE_PI_4, "bcm2837-rpi-3-a-plus.dtb"),
    "raspberrypi,model-zero-2-w": (BEFORE_PI_4, "bcm2837-rpi-zero-2-w.dtb"),
    "raspberrypi,4-model-b": (PI_4, "bcm2711-rpi-4-b.dtb"),
    "raspberrypi,400": (PI_4, "bcm2711-rpi-400.dtb"),
}
# For each board: its card, display, USB and sound.
NEEDED_DRIVERS = """bcm2835 sdhci-iproc vc4 i2c-bcm2835 i2c-brcmstb snd-soc-hdmi-codec dwc2 xhci-pci
    reset-raspberrypi raspberrypi-cpufreq snd-bcm2835 snd-usb-audio evdev usbhid
    hid-generic xpad gpio_keys usb-storage sd_mod vfat exfat nls_cp437 nls_ascii nls_utf8""".split()
ROOT = IMAGE.parent / "root"


class Files(unittest.TestCase):
    def setUp(self):
        self.card = Card(self)
        self.config = self.card.read("config.txt").decode("ascii")

    def fetch(self, name):
        path = self.card.folder / name.replace("/", "-")
        path.write_bytes(self.card.read(name))
        return path

    def test_it_fits_a_2_gb_card_with_fat32_first(self):
        self.assertLess(IMAGE.stat().st_size, 1_800_000_000)
        self.assertEqual([self.card.partition(index)[0] for index in range(4)], [12, 131, 131, 0])
        self.assertIn(b'"FAT32', self.card.fat("minfo", "::"))
        self.assertGreater(self.card.partition(STATE)[1], self.card.partition(SYSTEM)[1])
        self.assertEqual(self.card.partition(BOOT)[1] % (4 << 20), 0)
        for index in (SYSTEM, STATE):
            tool("e2fsck", "-fn", self.card.ext4(index))

    def test_each_board_finds_its_firmware_and_its_own_device_tree(self):
        for board, (firmware, tree) in BOARDS.items():
            with self.subTest(board):
                for name in firmware:
                    self.assertGreater(len(self.card.read(name)), 1000)
                self.assertEqual(self.card.read(firmware[-2])[:4], b"\x7fELF")
                compatible = tool("fdtget", self.fetch(tree), "/", "compatible").decode()
                self.assertIn(board, compatible.split())

    def test_config_names_a_64_bit_kernel_and_its_initramfs_for_every_board(self):
        lines = self.config.split("[pi4]")[0].splitlines()
        self.assertLessEqual({"arm_64bit=1", "upstream_kernel=1", "kernel=kernel8.img",
                              "initramfs initramfs followkernel"}, set(lines))
        self.assertLessEqual(max(map(len, self.config.splitlines())), 80)  # the rest is ignored
        self.assertEqual(re.findall(r"^\[\w+\]", self.config, re.M)[-1], "[all]")
        self.assertEqual(self.card.read("kernel8.img")[56:60], b"ARM\x64")
        self.assertIn(b"init\n", tool("cpio", "-t", input=self.card.read("initramfs")))
        self.assertEqual(len(self.card.read("cmdline.txt").splitlines()), 1)

    def test_each_overlay_on_offer_has_its_parameters_and_applies(self):
        offers = re.findall(r"^#dtoverlay=([\w-]+)(\S*)", self.config, re.M)
        self.assertEqual({name for name, _ in offers},
                         {"gpio-key", "gpio-shutdown", "composite-pi4"})
        for name, parameters in offers:
            for parameter in re.findall(r",(\w+)=", parameters):
                tool("fdtget", self.fetch(f"overlays/{name}.dtbo"), "/__overrides__", parameter)
        for firmware, tree in BOARDS.values():
            names = ["gpio-key", "gpio-shutdown"] + ["composite-pi4"] * (firmware == PI_4)
            merged = self.card.folder / "merged.dtb"
            tool("fdtoverlay", "-i", self.fetch(tree), "-o", merged,
                 *(self.fetch(f"overlays/{name}.dtbo") for name in names))
            pins, encoder = tool("fdtget", merged, "/__symbols__", "gpio", "/__symbols__",
                                 "vec").decode().split()
            self.assertEqual(tool("fdtget", merged, "/power-button/key", "gpios").split(),
                             [tool("fdtget", merged, pins, "phandle").strip(), b"3", b"17"])
            self.assertEqual(tool("fdtget", merged, encoder, "status"), b"okay\n")

    def test_the_drivers_that_a_cabinet_needs_are_there_and_none_for_a_network(self):
        modules, = (ROOT / "usr/lib/modules").iterdir()
        listed = (modules / "modules.dep").read_text() + (modules / "modules.builtin").read_text()
        self.assertEqual([name for name in NEEDED_DRIVERS if f"/{name}.ko" not in listed], [])
        self.assertNotRegex((modules / "modules.dep").read_text(), "drivers/(net|bluetooth)/")

    def test_there_is_no_password_no_key_and_no_server(self):
        passwords = self.card.debugfs(SYSTEM, "cat /etc/passwd").decode().splitlines()
        self.assertEqual({line.split(":")[1] for line in passwords}, {"*"})
        self.assertEqual([path for pattern in ("shadow", "*ssh*", "*.pem", "*.key", "dropbear*")
                          for path in ROOT.glob(f"etc/**/{pattern}")], [])
        for folder in ("etc/systemd/system", "usr/lib/systemd/system"):
            for unit in (ROOT / folder).rglob("*.socket"):
                if not unit.is_symlink():
                    self.assertNotRegex(unit.read_text(), r"Listen(Stream|Datagram)=[^/@]", unit)
        self.assertEqual(list(ROOT.glob("etc/systemd/system/*.wants/*network*")), [])

    def test_windows_shows_the_readme_the_settings_and_the_tracks_folder(self):
        self.assertIn(b"::/omnibus-tracks/\n", self.card.fat("mdir", "-b", "::"))
        readme = self.card.read("README.txt").decode("ascii")
        for name in re.findall(r"^  (\S+\.\w+)  ", readme, re.M):
            self.assertTrue(self.card.read(name), name)
        self.assertRegex(self.card.read("omnibus.ini"), rb"\r\n;volume = \d+\r\n")

    def test_every_package_is_listed_with_its_version_and_its_licence(self):
        packages = [line.split() for line in
                    self.card.read("packages.txt").decode().splitlines()[1:]]
        self.assertLessEqual({"omnibus", "raspi-firmware", "systemd"},
                             {name for name, _, _ in packages})
        licences = self.card.read("licences.txt").decode(errors="replace")
        self.assertEqual([name for name, _, _ in packages
                          if f"doc/{name}/copyright" not in licences], [])
        self.assertIn("GNU GENERAL PUBLIC LICENSE", licences)


if __name__ == "__main__":
    unittest.main()
