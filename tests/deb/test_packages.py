"""What the Debian packages hold, and what `make install` and `make uninstall` leave."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("OMNIBUS_BUILD", PROJECT / "build"))
VERSION = re.search(r"^VERSION := (.*)", (PROJECT / "Makefile").read_text(), re.M)[1]
PROCESSORS = {"amd64": "X86-64", "arm64": "AArch64", "armhf": "hard-float ABI"}
PACKAGES = {arch: BUILD / f"omnibus_{VERSION}_{arch}.deb" for arch in PROCESSORS}


def output_of(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}\n{done.stdout}")
    return done.stdout


class Packages(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def unpack(self, arch):
        output_of("dpkg-deb", "--extract", PACKAGES[arch], self.folder / arch)
        return self.folder / arch

    def files(self):
        return {str(path.relative_to(self.folder))
                for path in self.folder.rglob("*") if path.is_file()}

    def test_lintian_finds_no_error_and_no_warning(self):
        output_of("lintian", "--allow-root", "--fail-on", "error,warning", *PACKAGES.values())

    def test_each_is_for_its_processor_and_links_no_sdl(self):
        for arch, package in PACKAGES.items():
            with self.subTest(arch):
                elf = output_of("readelf", "-hd", self.unpack(arch) / "usr/bin/omnibus")
                depends = output_of("dpkg-deb", "--field", package, "Depends")
                self.assertIn(PROCESSORS[arch], elf)
                for text in (elf, depends):
                    self.assertIn("libdrm", text)
                    self.assertNotIn("libsdl", text.lower())

    def test_the_manual_names_every_command_and_every_option_of_play(self):
        root = self.unpack("amd64")
        page = output_of("env", "MANWIDTH=1000", "LC_ALL=C", "man", "--local-file",
                         root / "usr/share/man/man6/omnibus.6.gz")
        game = root / "usr/bin/omnibus"
        commands = re.findall(r"^  ([a-z]+) ", output_of(game, "--help"), re.M)
        options = re.findall(r"^ +(--[a-z-]+)", output_of(game, "play", "--help"), re.M)
        self.assertIn("play", commands)
        self.assertIn("--display", options)
        for word in commands + options:
            self.assertRegex(page, rf"(?m)^ +{word}\b")

    def test_a_build_with_a_window_has_a_desktop_entry_and_its_icon(self):
        self.assertFalse((self.unpack("amd64") / "usr/share/applications").exists())
        root = self.folder / "staged"
        make = ("make", "-C", PROJECT, f"DESTDIR={root}", "PREFIX=/usr", f"BUILD={BUILD}",
                "WINDOW=1")
        output_of(*make, "install")
        entry = root / "usr/share/applications/omnibus.desktop"
        self.assertEqual(output_of("desktop-file-validate", entry), "")
        self.assertIn("Exec=/usr/bin/omnibus play", entry.read_text())
        self.assertTrue((root / "usr/share/icons/hicolor/scalable/apps/omnibus.svg").exists())
        output_of(*make, "uninstall")
        self.assertFalse(entry.exists())

    def test_uninstall_removes_all_but_edited_settings(self):
        def make(target):
            output_of("make", "-C", PROJECT, target, f"DESTDIR={self.folder}", "PREFIX=/opt/arcade",
                      f"BUILD={BUILD}/amd64", "WINDOW=0")
        settings = self.folder / "etc/omnibus.ini"
        make("install")
        unit = (self.folder / "opt/arcade/lib/systemd/system/omnibus.service").read_text()
        self.assertIn("ExecStart=/opt/arcade/bin/omnibus play", unit)
        self.assertIn(VERSION, output_of(self.folder / "opt/arcade/bin/omnibus", "--version"))
        make("uninstall")
        self.assertEqual(self.files(), set())

        settings.write_text("volume = 5\n")
        make("install")
        make("uninstall")
        self.assertEqual(self.files(), {"etc/omnibus.ini"})
        self.assertEqual(settings.read_text(), "volume = 5\n")


if __name__ == "__main__":
    unittest.main()
