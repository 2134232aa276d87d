"""The binary of the arm64 package, on an arm64 kernel."""

import json
import subprocess
import unittest

from controllers import Controllers
from installed import LONG, SCREEN, SETTINGS, package, shows_the_arcade
from rig import VmTest, wait_for


class Arm64(VmTest):
    def test_it_draws_and_takes_input(self):
        vm = self.boot(arch="arm64", screen=SCREEN)
        self.assertEqual(vm.run("uname -m"), "aarch64")
        subprocess.run(["dpkg-deb", "--extract", package("arm64"), vm.folder / "tree"], check=True)
        vm.put("/bin/omnibus", (vm.folder / "tree/usr/bin/omnibus").read_bytes())
        vm.put("/etc/omnibus.ini", SETTINGS)
        played = json.loads(vm.run("omnibus sim swarm --ticks 2 --trackers 100 --json"))
        self.assertEqual(played["kernel"], "neon")

        self.assertFalse(shows_the_arcade(vm.screendump()))
        play = vm.start("omnibus play --display drm")
        title = vm.wait_for_picture(shows_the_arcade, "the title on arm64", LONG)
        pad = Controllers(vm).plug("xbox360")
        play.wait_for_output("plugged in: .*Box", limit=LONG)
        pad.tap("coin")
        play.wait_for_output("credits: 1")
        wait_for(lambda: "game started: swarm" in play.output() or pad.tap("a"), "a game", LONG,
                 play.output)
        vm.wait_for_picture(lambda picture: shows_the_arcade(picture)
                            and picture.difference(title) > 0.5, "a game on arm64")
        self.assertEqual(play.stop(), 0)


if __name__ == "__main__":
    unittest.main()
