"""What an owner with only a PC meets when things go wrong, and at an upgrade on `virt`."""

import unittest

from card import BUILD, LIMIT, STATE, SYSTEM, Board, Card, tool, wait_for


class Owner(unittest.TestCase):
    def setUp(self):
        self.card = Card(self)

    def test_with_no_screen_and_ruined_scores_the_boot_partition_says_why(self):
        _, start, size = self.card.partition(STATE)
        with open(self.card.path, "r+b") as card:
            card.seek(start)
            card.write(bytes(size))
        board = Board(self, self.card, "virt", screen=False).switch_on()
        board.wait_for("may be forgotten")
        board.wait_for("wrote /boot/firmware/problem-report.txt")
        board.cut_power()
        report = self.card.read("problem-report.txt").decode()
        self.assertRegex(report, r"(?s)^Omnibus could not start: it found no screen.\r\n.*graphics")

    def test_an_arcade_that_keeps_stopping_is_explained_on_the_console_too(self):
        # It is made to fail as it starts: the folder that it is told to read is not there.
        drop_in = self.card.folder / "broken.conf"
        drop_in.write_text("[Service]\nExecStart=\nExecStart=/usr/bin/omnibus play --tracks /no\n")
        tool("debugfs", "-w", "-f", "-", self.card.ext4(SYSTEM), input=(
            f"cd /etc/systemd/system/omnibus.service.d\nwrite {drop_in} broken.conf\n".encode()))
        board = Board(self, self.card, "virt").switch_on()
        board.wait_for("Starting omnibus-report")
        text = board.wait_for_picture(
            lambda picture: picture.colours()[170, 170, 170] > 2000, "the report")
        text.save(BUILD / "card/report.png")
        board.cut_power()
        self.assertRegex(self.card.read("problem-report.txt").decode(),
                         r"(?s)it stopped \d+ times.*/no: cannot read")

    def test_a_file_on_the_boot_partition_gives_a_shell_and_nothing_listens(self):
        self.card.write("shell.txt", b"")
        board = Board(self, self.card, "virt").switch_on()
        board.wait_for("Started omnibus-shell")
        question = "cd /proc/net; echo sockets `cat tcp* udp* | grep -c :` > /dev/console\n"
        wait_for(lambda: "\nsockets " in board.log() or board.type(question), "an answer", LIMIT)
        self.assertEqual(board.wait_for(r"^sockets (\d+)")[1], "0")
        self.assertNotIn("scene: title", board.log())

    def test_a_backup_on_a_stick_is_offered_to_a_new_image(self):
        stick = self.card.folder / "stick.img"
        stick.write_bytes(bytes(64 << 20))
        tool("mkfs.vfat", "-F", "32", stick)
        board = Board(self, self.card, "virt", qemu_args=(
            "-drive if=none,id=stick,format=raw,file=stick.img "
            "-device usb-storage,drive=stick,removable=on").split())
        self.card.write("omnibus.ini", b"coins_per_credit = 1\nflock_size = 500\n")
        board.switch_on().wait_for("loaded: ")
        board.wait_for("plugged in: .*Keyboard")
        board.press("5")
        board.wait_for("saved books")
        board.press("f2")
        board.wait_for("scene: service")
        board.tap_slowly(*["up"] * 5, "ctrl", "ctrl")  # USB stick, Back up
        board.wait_for("omnibus-backup-1.tar.gz holds")
        board.cut_power()

        self.card.write_image()
        board.switch_on().wait_for("scene: question")
        board.wait_for("plugged in: .*Keyboard")
        board.tap_slowly("right", "ctrl")
        board.wait_for("(?s)restored a backup.*credits: 1")
        board.cut_power()
        board.switch_on().wait_for("credits: 1")


if __name__ == "__main__":
    unittest.main()
