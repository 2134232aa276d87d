"""Install, on, upgrade, off, remove and purge leave what docs/install.md says."""

import re
import subprocess
import unittest

from installed import LONG, STATE, CabinetTest, package
from rig import BUILD, wait_for

DESKTOP = "[Service]\nExecStart=/bin/sleep infinity\n[Install]\nAlias=display-manager.service\n"


def later_version(folder):
    tree, later = folder / "tree", folder / "later.deb"
    subprocess.run(["dpkg-deb", "--raw-extract", package("amd64"), tree], check=True)
    control = tree / "DEBIAN/control"
    control.write_text(re.sub(r"^Version: .*", r"\g<0>.1", control.read_text(), flags=re.M))
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Znone", "--build", tree, later],
                   check=True, stdout=subprocess.DEVNULL)
    return later


class Lifecycle(CabinetTest):
    def assert_login_and_desktop(self):
        self.vm.wait_for_login()
        self.vm.wait_until("systemctl is-active desktop")
        self.assertFalse(self.vm.succeeds("pidof omnibus"))
        self.assertFalse(self.vm.succeeds("systemctl is-enabled omnibus"))

    def assert_owners_things_are_kept(self):
        self.assertEqual(self.vm.get(f"{STATE}/books"), self.books)
        self.assertIn(b"games = swarm", self.vm.get("/etc/omnibus.ini"))

    def install_on_a_desktop(self):
        vm = self.vm
        vm.put("/etc/systemd/system/desktop.service", DESKTOP)
        vm.run("systemctl enable --now desktop")
        vm.install(command="apt install --yes")
        vm.configure()
        self.assert_login_and_desktop()
        self.assertIn("boots to its login", vm.run("omnibus-cabinet status"))
        refused = vm.attempt("setpriv --reuid nobody omnibus-cabinet on")
        self.assertEqual(refused.status, 1)
        self.assertIn("sudo omnibus-cabinet on", refused.err)

    def turn_on(self):
        vm = self.vm
        self.assertIn("desktop is left running", vm.run("omnibus-cabinet on"))
        self.assertTrue(vm.is_active("desktop"))
        vm.kernel_args = "systemd.mask=omnibus.service"  # the way in for an owner with no SSH
        vm.boot()
        vm.wait_for_login()
        vm.kernel_args = ""
        vm.boot()
        vm.wait_for_arcade()
        vm.run("systemctl is-system-running --wait || :")
        self.assertFalse(vm.is_active("desktop"))
        self.assertIn("into the arcade. The arcade is running", vm.run("omnibus-cabinet status"))
        vm.insert_coin(vm.plug())
        self.books = vm.get(f"{STATE}/books")

    def upgrade(self):
        vm = self.vm
        vm.install(later_version(vm.folder))
        vm.wait_for_arcade()
        self.assertEqual(vm.credits(), 1)
        self.assertTrue(vm.succeeds("systemctl is-enabled omnibus"))
        self.assert_owners_things_are_kept()

    def turn_off(self):
        start = len(self.vm.journal())
        self.vm.run("omnibus-cabinet off")
        self.assert_login_and_desktop()
        # The desktop's start is safe only once systemd has reloaded without the arcade.
        wait_for(lambda: "Started desktop" in self.vm.journal()[start:], "the desktop in the log")
        self.assertRegex(self.vm.journal()[start:], r"(?s)Reloading.*Started desktop")
        self.vm.run("omnibus-cabinet off")
        self.assert_login_and_desktop()
        self.assert_owners_things_are_kept()
        self.vm.press_keys("q")
        self.vm.wait_until("grep -q 'login: q' /dev/vcs1")

    def remove_while_running(self):
        vm = self.vm
        vm.run("systemctl stop desktop && omnibus-cabinet on")
        vm.wait_for_arcade()
        vm.run("apt remove --yes omnibus", limit=LONG)
        self.assert_login_and_desktop()
        self.assert_owners_things_are_kept()

    def purge(self):
        self.vm.run("apt purge --yes omnibus", limit=LONG)
        left = self.vm.run("find /etc /var /usr/bin /usr/sbin /usr/lib/systemd /usr/share/doc "
                           "-name '*omnibus*'", limit=LONG)
        self.assertEqual(left, "")

    def install_from_source(self):
        """What `make install` stages, and the power button of the board itself."""
        vm = self.vm
        archive = subprocess.run(["tar", "--create", "--owner=0", "--group=0", "."], check=True,
                                 cwd=BUILD / "amd64/staged", stdout=subprocess.PIPE).stdout
        vm.run("tar --extract --no-overwrite-dir --directory /", archive)
        vm.configure()
        vm.run("systemctl stop desktop && /usr/local/sbin/omnibus-cabinet on")
        pid = vm.wait_for_arcade()
        self.assertEqual(vm.run(f"readlink /proc/{pid}/exe"), "/usr/local/bin/omnibus")
        self.assertEqual(vm.insert_coin(vm.plug()), 1)
        vm.qmp("system_powerdown")
        vm.wait_for_power_off(LONG)
        self.assertIn("reboot: Power down", vm.console())

    def test_from_install_to_purge(self):
        self.vm = self.boot()
        self.install_on_a_desktop()
        self.turn_on()
        self.upgrade()
        self.turn_off()
        self.remove_while_running()
        self.purge()
        self.install_from_source()


if __name__ == "__main__":
    unittest.main()
