"""Tests that put the arcade's test pattern on a guest's screen."""

import re

from arcade import LOG, Arcade
from pattern import shows_pattern
from rig import VmTest, wait_for

# The guest's clock counts instructions, two nanoseconds each, and skips idle time. So its seconds
# are those of a small board, however slow or busy the host is.
STEADY_CLOCK = ("-icount", "shift=1,sleep=off")
RECOVERY_MILLISECONDS = 2000

# Commands for `controllers`: F2, Screen, Test pattern, then a touch now and again to stay there.
OPERATOR = f"""
await() {{ until grep -q "$1" {LOG}; do sleep 0.1; done; }}
tap() {{ sleep 0.15; echo "tap 0 $1"; }}
echo plug 0 ipac 1
await 'plugged in: Ultimarc'
sleep 0.1
printf 'key 0 60 1\\nkey 0 60 0\\n'
await 'scene: service'
for control in down down down a a; do tap $control; done
while sleep 30; do tap up; done
"""


class ScreenTest(VmTest):
    def boot(self, **options):
        self.vm = super().boot(qemu_args=STEADY_CLOCK, **options)
        self.arcade = Arcade(self, self.vm)
        return self.vm

    def play(self, options="", launcher="exec {}", **settings):
        """Starts the arcade and goes to the test pattern, whether or not there is a screen."""
        self.arcade.start(launcher, options, **settings)
        self.vm.put("/tmp/operator.sh", OPERATOR)
        self.operator = self.vm.start("sh -c 'sh /tmp/operator.sh | controllers'")
        self.arcade.expect("scene: test-pattern")

    def stop(self):
        """The ticks a second that it reports."""
        self.vm.run(f"kill -KILL -{self.operator.pid}")
        self.assertEqual(self.arcade.process.stop(), 0)
        return float(re.search(r"pace: ([\d.]+) ticks", self.arcade.log())[1])

    def see_console(self):
        """A screen dump of some text, with no cursor to blink."""
        self.vm.run(r"printf '\033[?25l\033[2J\033[HA prompt' > /dev/tty1; sleep 1")
        return self.vm.wait_for_picture(lambda picture: not picture.is_black(), "the console")

    def see_pattern(self, width, height, rotation=0, box=None):
        """A screen dump of the pattern, on a screen of that size. It fills `box`, or else all."""
        return self.vm.wait_for_picture(
            lambda picture: picture.size == (width, height)
            and shows_pattern(picture, rotation, box),
            f"the test pattern at {width}x{height} turned {rotation}")

    def assert_recovers(self, command, mode):
        """Flips in that mode follow a command in the guest within two of its seconds."""
        took = int(self.vm.run(f"{command} && flips await {mode}"))
        print(f"{took} ms after {command}")
        self.assertLess(took, RECOVERY_MILLISECONDS)

    def assert_waits_calmly(self, message):
        """It says why there is no picture, once, and uses little of the processor."""
        wait_for(lambda: self.arcade.log().rpartition("screen: ")[2].startswith(message), message,
                 evidence=self.arcade.log)
        messages = self.arcade.log().count("screen: ")
        # The frame thread's and the searching thread's nanoseconds. Art may still be loading.
        times = ("cd /proc/$(pidof omnibus); cut -d ' ' -f 1 schedstat "
                 "$(grep -lx drm task/*/comm | sed s/comm/schedstat/)")
        spent = list(map(int, self.vm.run(f"{times}; sleep 2; {times}").split()))
        self.assertEqual(len(spent), 4)
        share = (sum(spent[2:]) - sum(spent[:2])) / 2e9
        print(f"{share:.1%} of a core while waiting: {message}")
        self.assertLess(share, 0.05)
        self.assertEqual(self.arcade.log().count("screen: "), messages)
