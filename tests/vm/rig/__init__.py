"""The virtual cabinet: the real binary on a real kernel in QEMU. See docs/testing.md."""

import os
import unittest

from .images import BUILD, PROJECT
from .machine import Machine
from .picture import Picture
from .waiting import wait_for

__all__ = ["BUILD", "PROJECT", "Machine", "Picture", "VmTest", "repeats", "wait_for"]


def repeats(short, full):
    """How often to do something: `full` times under `make test-vm-long`."""
    return full if os.environ.get("OMNIBUS_LONG") else short


class VmTest(unittest.TestCase):
    """A test case whose machines are switched off after it."""

    machine_class = Machine

    def boot(self, **options):
        """A machine for this test alone. The options are those of Machine."""
        machine = self.machine_class(**options)
        self.addCleanup(machine.close)
        return machine.boot()

    @classmethod
    def boot_for_class(cls, **options):
        """From setUpClass: one machine for all the tests of a class."""
        machine = cls.machine_class(**options)
        cls.addClassCleanup(machine.close)
        return machine.boot()
