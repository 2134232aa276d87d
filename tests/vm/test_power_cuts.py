"""QEMU is killed in the middle of saves on ext4."""

import random
import re
import time
import unittest

from rig import VmTest, repeats, wait_for


class PowerCuts(VmTest):
    def test_nothing_that_was_acknowledged_is_lost(self):
        vm = self.boot(gpu=None, disk=True)
        chance = random.Random(1)
        acknowledged = 0
        for cuts_left in range(repeats(3, 50), -1, -1):
            # The serial port takes each line out of the guest at once, so none dies with it.
            vm.start("save_loop /disk/state > /dev/ttyS0")
            wait_for(lambda: re.search(r"^safe \d+\s", vm.console(), re.M), "a save",
                     evidence=vm.console)
            time.sleep(chance.uniform(0, 0.5))
            vm.cut_power()

            log = vm.console()
            self.assertNotIn("trouble", log)
            found = [int(number) for number in re.findall(r"^found \w+ (\d+)", log, re.M)]
            self.assertEqual(len(found), 3, log)
            self.assertGreaterEqual(min(found), acknowledged, log)
            acknowledged = int(re.findall(r"^safe (\d+)\s", log, re.M)[-1])
            if cuts_left:
                vm.boot()


if __name__ == "__main__":
    unittest.main()
