"""Runs cmocka programs and unittest scripts side by side, and adds up their results."""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

TIME_LIMIT = int(os.environ.get("TEST_TIME_LIMIT", 900))
EMULATOR = os.environ.get("TEST_EMULATOR", "").split()


def count(output):
    """Passed, failed and skipped, from either runner's report."""
    ran = re.search(r"^Ran (\d+) tests?", output, re.M)
    if not ran:
        return [len(set(re.findall(rf"^\[ +{word} +\] ([A-Za-z_]\w*)$", output, re.M)))
                for word in ("OK", "FAILED", "SKIPPED")]
    verdict = output[ran.end():]
    failed, skipped = (sum(map(int, re.findall(rf"(?:{words})=(\d+)", verdict)))
                       for words in ("failures|errors", "skipped"))
    return [max(0, int(ran.group(1)) - failed - skipped), failed, skipped]


def run(path):
    command = [sys.executable, "-B", path, "-v"] if path.endswith(".py") else [*EMULATOR, path]
    began = time.monotonic()
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, timeout=TIME_LIMIT)
        output, status = done.stdout.decode(errors="replace"), done.returncode
    except subprocess.TimeoutExpired:
        output, status = f"no result after {TIME_LIMIT} s", 1
    passed, failed, skipped = count(output)
    if not failed and (status != 0 or passed + skipped == 0):
        failed = 1
    verdict = "FAIL" if failed else "ok  "
    note = f", {skipped} skipped" if skipped else ""
    note += f", {time.monotonic() - began:.0f} s"
    detail = "\n" + output if failed or skipped else ""
    print(f"{verdict} {path.split('tests/', 1)[-1]} ({passed} passed{note}){detail}", flush=True)
    return passed, failed, skipped


def main():
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(run, sys.argv[1:]))
    passed, failed, skipped = (sum(result[i] for result in results) for i in range(3))
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
