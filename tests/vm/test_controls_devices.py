"""Controllers made through uinput, read by the real binary. There is no screen: drawing is what
emulation is slowest at, and the log and the recording show what the cabinet and the game were told.
"""

import json
import re
import unittest

from arcade import Arcade
from controllers import FIELD_KINDS
from rig import VmTest, wait_for

STICK = ("left", "right", "up", "down")


def heap_kilobytes(smaps):
    """What has been touched of the threads' heaps, which malloc begins at multiples of 64 MB.
    The main heap is left out, since the log's queue is in it and is touched bit by bit."""
    heaps = re.findall(r"^(\w+)-\w+ rw-p \w+ 00:00 0 *\n(?:.*\n)+?Rss: *(\d+)", smaps, re.M)
    return sum(int(size) for start, size in heaps if int(start, 16) % 2**26 == 0)


class Devices(VmTest):
    @classmethod
    def setUpClass(cls):
        cls.vm = cls.boot_for_class(gpu=None)

    def setUp(self):
        self.arcade = Arcade(self, self.vm)

    def start_game(self, kind, game="race"):
        self.arcade.start(options=f"--game {game}", games=game)
        self.arcade.expect("scene: play")
        return self.arcade.plug(kind)

    def listed(self):
        report = json.loads(self.vm.attempt("omnibus doctor --json --state /tmp/state").out)
        return report["controllers"]["devices"]

    def join_and_play(self, *controllers):
        """From the title, by whatever menus there are."""
        with self.arcade.script():
            controllers[0].tap("a")
            self.arcade.expect("scene: join")
            for controller in controllers[1:]:
                controller.tap("a")
        wait_for(lambda: "game started" in self.arcade.log() or controllers[0].tap("a"), "a game")
        self.arcade.expect("scene: play")

    def test_each_device_joins(self):
        arcade = self.arcade.start()
        for kind in FIELD_KINDS:
            with arcade.script():
                device = arcade.plug(kind)
                device.tap("start")
                arcade.expect("scene: join")
                device.tap("b")
                arcade.expect("scene: (title|choose)")
                arcade.unplug(device)
        self.assertEqual(re.findall("scene: (?:join|choose|wizard)", arcade.log()),
                         ["scene: join"] * len(FIELD_KINDS))

    def test_each_device_takes_over_the_seat_and_steers(self):
        arcade, device = self.arcade, self.start_game("snes")
        arcade.work(device, "left")
        for kind in FIELD_KINDS:
            controls = (*STICK[:2 if kind == "spintrak" else 4], "a")
            before = len(arcade.played())
            with arcade.script():
                arcade.unplug(device)
                arcade.expect("scene: unplugged")
                device = arcade.plug(kind)
                arcade.work(device, "b")
                device.send("shake")
                for control in controls:
                    arcade.work(device, control)
            self.assertEqual(arcade.played()[before:], [
                line for word in ("b", *controls) for line in (f"seat 1 {word}", "seat 1")], kind)

    def test_left_alone_they_do_nothing(self):
        arcade = self.arcade.start()
        with arcade.script():
            for port, kind in enumerate([*FIELD_KINDS, "unknown", "pedals", "mouse"]):
                arcade.plug(kind, port).send("shake")
            arcade.plug("hdmi").tap("start")
            # A wipe to the join screen would be over before a whole attract screen is.
            arcade.expect("scene: ")
            arcade.expect("scene: ")
        self.assertNotRegex(arcade.log(), "scene: (join|wizard)|coin|saved controls")

    def answer_wizard(self, device, controls):
        arcade = self.arcade
        prompts = ("PUSH LEFT", "PUSH RIGHT", "PUSH UP", "PUSH DOWN", "PRESS A:", "PRESS B:",
                   "THIRD", "FOURTH", "START", "COIN", "SERVICE")
        for prompt, control in zip(prompts, [*controls, "a", "b"] + ["a"] * 5):
            arcade.expect(f"wizard: .*{prompt}")
            device.send("shake")
            device.hold(control)
            arcade.expect("wizard: LET GO$")
            device.release(control)
        arcade.expect("wizard: PRESS A TO KEEP")
        device.tap("a")
        arcade.expect("saved controls")

    def test_an_unknown_panel_reaches_the_wizard_and_then_steers(self):
        arcade = self.arcade.start()
        with arcade.script():
            panel = arcade.plug("unknown")
            panel.tap("up")
            self.answer_wizard(panel, STICK)
            arcade.expect("scene: title")
        self.join_and_play(panel)
        for control in STICK:
            arcade.work(panel, control)

    def test_a_miswired_stick_is_mended_for_good_by_holding_a_button(self):
        wiring = ("down", "up", "left", "right")
        arcade = self.arcade.start()
        with arcade.script():
            stick = arcade.plug("zero-delay")
            stick.hold("b")
            arcade.expect("scene: wizard")
            stick.release("b")
            self.answer_wizard(stick, wiring)
        arcade.process.stop("KILL")
        stick.unplug()
        stick = self.start_game("zero-delay")
        for control, meaning in zip(wiring, STICK):
            arcade.work(stick, control, means=meaning)

    def test_identical_encoders_keep_their_seats_in_either_order(self):
        # Player 1 is in the higher port, so that sorting by port cannot pass for remembering.
        ports = {1: 4, 2: 2}
        arcade = self.arcade.start()
        sticks = {1: arcade.plug("zero-delay", ports[1])}
        sticks[1].tap("b")
        arcade.expect("saved controls")
        sticks[2] = arcade.plug("zero-delay", ports[2])
        self.join_and_play(*sticks.values())

        def check_seats():
            for seat, stick in sticks.items():
                arcade.work(stick, "left", seat)

        def plug_the_second_first():
            return {seat: arcade.plug("zero-delay", ports[seat]) for seat in (2, 1)}

        check_seats()
        for stick in sticks.values():
            arcade.unplug(stick)
        sticks = plug_the_second_first()
        check_seats()

        self.assertEqual(arcade.process.stop(), 0)
        arcade.controllers.unplug_all()
        arcade.start()
        sticks = plug_the_second_first()
        self.join_and_play(*sticks.values())
        check_seats()
        self.assertEqual({entry["seats"][0]: int(entry["port"][-1]) for entry in self.listed()
                          if entry["id"] == "0079:0006"}, ports)

    def test_unplugging_pauses_and_releases_and_plugging_back_resumes(self):
        arcade, pad = self.arcade, self.start_game("xbox360")
        pad.hold("left")
        pad.hold("a")
        arcade.expect_played(1, "left", "a")
        arcade.unplug(pad)
        arcade.expect("scene: unplugged")
        pad = arcade.plug("xbox360")
        arcade.expect("scene: resume")
        arcade.expect_played(1)
        arcade.work(pad, "right")

    def test_after_the_kernel_drops_events_the_controls_are_as_they_stand(self):
        arcade, pad = self.arcade, self.start_game("dual-action")
        pad.hold("a")
        arcade.expect_played(1, "a")
        arcade.process.signal("STOP")
        self.vm.wait_until(f"grep 'T (stopped)' /proc/{arcade.process.pid}/status")
        pad.release("a")
        pad.hold("b")
        pad.tap("start")
        pad.send("flood")
        arcade.process.signal("CONT")
        arcade.expect_played(1, "b")
        pad.release("b")
        arcade.work(pad, "left")
        self.assertNotIn("scene: pause", arcade.log(), "the queue did not overflow")

    def test_a_coin_counts_once_however_short_or_long(self):
        arcade = self.arcade.start(coins_per_credit=1)
        door = arcade.plug("zero-delay")
        door.tap("coin")
        arcade.expect("credits: 1")
        # These are over before the next frame begins, whatever the speed of the host.
        arcade.process.signal("STOP")
        for _ in range(3):
            self.vm.run("sleep 0.05")
            door.tap("coin")
        arcade.process.signal("CONT")
        arcade.expect("credits: 4")
        self.vm.press_keys("5", milliseconds=1000)  # long enough for the keyboard to repeat
        self.vm.press_keys("ret")
        arcade.expect("scene: join")
        self.assertEqual(len(re.findall(r"\bcoin$", arcade.log(), re.M)), 5)

    def test_rumble_reaches_the_pad(self):
        pad = self.start_game("xbox360", "swarm")

        def bomb_rumbles():
            pad.tap("b")
            return "rumble" in self.arcade.controllers.process.output()
        wait_for(bomb_rumbles, "a rumble")
        strength, milliseconds = pad.wait_for_rumble()
        self.assertGreater(strength, 1000)
        self.assertTrue(50 <= milliseconds <= 500, milliseconds)

    def test_a_wheels_steering_motor_is_not_used_for_rumble(self):
        self.arcade.controllers.plug("g920", 1)
        self.arcade.controllers.plug("xbox360", 2)
        self.assertEqual([entry["id"] for entry in self.listed() if entry["rumbles"]],
                         ["045e:028e"])

    def test_a_node_is_opened_when_its_permission_comes(self):
        self.vm.run("chmod 666 /dev/input/event*")
        self.addCleanup(self.vm.run, "chmod 600 /dev/input/event*")
        arcade = self.arcade.start("exec su player -c 'exec {}'")
        pad = arcade.controllers.plug("xbox360")
        arcade.expect("No permission to read /dev/input/event.*usermod")
        self.vm.run("chmod o+r /dev/input/event*")
        pad.send("arrive")
        pad.tap("start")
        arcade.expect("scene: join")

    def test_a_grab_that_is_refused_is_reported_and_tried_again(self):
        encoder = self.arcade.controllers.plug("ipac")
        encoder.send("grab", 1)
        arcade = self.arcade.start()
        arcade.expect('Another program has grabbed "Ultimarc IPAC')
        encoder.send("grab", 0)
        wait_for(encoder.is_grabbed, "the grab")
        encoder.tap("start")
        arcade.expect("scene: join")

    def test_beyond_the_limit_of_nodes_a_device_waits_for_room(self):
        arcade = self.arcade.start()
        with arcade.script():
            crowd = [arcade.controllers.plug("ipac", port) for port in range(24)]
            pad = arcade.controllers.plug("snes")
            arcade.expect("at most 96 input nodes")
            for encoder in crowd[:2]:
                encoder.unplug()
            pad.send("arrive")
            pad.tap("start")
            arcade.expect("scene: join")

    def test_500_plug_cycles_leak_no_descriptor_or_memory(self):
        # With no race to show, nothing else allocates once everything has loaded.
        arcade = self.arcade.start(games="swarm", sound_device="off", ready="loaded: ")
        folder = f"/proc/{arcade.process.pid}"

        def cycle(count):
            with arcade.script():
                for port in range(count):
                    pad = arcade.plug(("zero-delay", "xbox360", "keyboard")[port % 3], port % 7)
                    pad.hold("left")
                    arcade.unplug(pad)
            self.vm.wait_until(f"! ls -l {folder}/fd | grep 'event.*deleted'")
            return (int(self.vm.run(f"ls {folder}/fd | wc -l")),
                    int(self.vm.run(f"grep VmData {folder}/status").split()[1]),
                    heap_kilobytes(self.vm.run(f"cat {folder}/smaps")))

        before = cycle(21)
        for _ in range(5):
            after = cycle(100)
        print(f"descriptors, KB reserved and KB of heap: {before}, then {after}")
        self.assertGreater(before[2], 0)
        self.assertEqual(after[0], before[0])
        self.assertLess(after[1], before[1] + 200)  # malloc reserves 128 at a time
        self.assertLess(after[2], before[2] + 12)  # 500 of the smallest blocks would be 16


if __name__ == "__main__":
    unittest.main()
