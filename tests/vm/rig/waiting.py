"""Emulation on a busy host is slow and uneven, so tests wait for conditions and never sleep."""

import time

LIMIT = 180


def wait_for(condition, what, limit=LIMIT, evidence=str):
    """Returns the first true value of condition(). After `limit` seconds it fails the test, naming
    `what` it waited for and adding the text of evidence()."""
    deadline = time.monotonic() + limit
    pause = 0.02
    while True:
        late = time.monotonic() > deadline
        value = condition()
        if value:
            return value
        if late:
            raise AssertionError(f"waited {limit} s for {what}\n{evidence()}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.4)
