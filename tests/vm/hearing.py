"""Listens for the coin's sound in what QEMU has captured."""

from rig import wait_for

# Its last and longest note, and its amplitude at full volume: a square wave of 0.13.
COIN_HERTZ, COIN_LEVEL = 2349, 0.13


def hear_a_coin(vm, insert_coin):
    """That note. QEMU may drop sound on a busy host, so coins go in until one is heard."""
    start = vm.audio().seconds

    def heard():
        insert_coin()
        end = vm.audio().seconds + 0.7
        wait_for(lambda: vm.audio().seconds > end, "more sound")
        audio = vm.audio().between(start)
        windows = [audio.between(at / 20, (at + 1) / 20) for at in range(int(audio.seconds * 20))]
        notes = [window for window in windows if window.strength(COIN_HERTZ) > 0.01]
        return notes and max(notes, key=lambda window: window.strength(COIN_HERTZ))
    return wait_for(heard, "the coin's sound")


def assert_full_coin(test, note):
    """Loose on level: the window may hold the tail of the note before, or miss the attack."""
    test.assertAlmostEqual(note.pitch(), COIN_HERTZ, delta=15)
    test.assertGreater(note.peak(), COIN_LEVEL / 2)
    test.assertLess(note.peak(), COIN_LEVEL * 2)
