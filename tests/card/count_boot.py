"""Prints how many instructions the card takes from the kernel's start to the title, on one core."""

import unittest

from card import Board, Card

case = unittest.TestCase()
try:
    # Without the log, which a cabinet does not send to a serial port, the picture is the only sign.
    board = Board(case, Card(case), "virt", "systemd.journald.forward_to_console=0",
                  ["-icount", "shift=0,sleep=on"]).switch_on()
    board.wait_for_picture(lambda picture: len(picture.colours()) > 32, "the title")
    print(f"{board.qmp('query-replay')['icount'] / 1e6:,.0f} million instructions to the title")
finally:
    case.doCleanups()
