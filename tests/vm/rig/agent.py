"""The host's end of tests/vm/agent.c: commands, programs in the background, and files."""

import os
import re
import struct
from typing import NamedTuple

from .waiting import LIMIT, wait_for

RUN, START, POLL, PUT, GET = range(5)
STILL_RUNNING = -1
HEADER = struct.Struct("<4i")


class Result(NamedTuple):
    status: int  # 128 + N after signal N
    out: str
    err: str


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


class Guest:
    """Commands are lines for sh, run as root."""

    def __init__(self):
        self._socket = self._stream = None
        self._started = 0

    def _attach(self, connection):
        self._socket, self._stream = connection, connection.makefile("rb")
        connection.settimeout(2 * LIMIT)
        self._reply()

    def _detach(self):
        if self._socket:
            self._stream.close()
            self._socket.close()
            self._socket = None

    def _reply(self):
        header = self._stream.read(HEADER.size)
        if len(header) < HEADER.size:
            raise ConnectionError("the guest has stopped")
        _, number, out_size, err_size = HEADER.unpack(header)
        return number, self._stream.read(out_size), self._stream.read(err_size)

    def _ask(self, verb, number=0, text="", data=b"", limit=LIMIT):
        text, data = as_bytes(text), as_bytes(data)
        self._socket.settimeout(limit + LIMIT)
        self._socket.sendall(HEADER.pack(verb, number, len(text), len(data)) + text + data)
        return self._reply()

    def attempt(self, command, stdin=b"", limit=LIMIT):
        """The Result of a command that may fail."""
        status, *streams = self._ask(RUN, limit, command, stdin, limit)
        result = Result(status, *(stream.decode(errors="replace") for stream in streams))
        if status == STILL_RUNNING:
            raise AssertionError(f"`{command}` took over {limit} s\n{result.out}{result.err}")
        return result

    def run(self, command, stdin=b"", limit=LIMIT):
        """The standard output, stripped, of a command that must succeed."""
        result = self.attempt(command, stdin, limit)
        if result.status != 0:
            raise AssertionError(f"`{command}` gave {result.status}\n{result.out}{result.err}")
        return result.out.strip()

    def succeeds(self, command):
        return self.attempt(command).status == 0

    def wait_until(self, command, limit=LIMIT):
        """Repeats a command until it succeeds."""
        wait_for(lambda: self.succeeds(command), f"`{command}`", limit,
                 lambda: self.attempt(command))

    def start(self, command):
        """Leaves one program running. Put `env` before any variables."""
        self._started += 1
        return Process(self, command, f"/run/rig/{self._started}")

    def put(self, path, data):
        error = self._ask(PUT, 0, path, data)[0]
        if error:
            raise OSError(error, os.strerror(error), path)

    def get(self, path):
        error, data, _ = self._ask(GET, 0, path)
        if error:
            raise OSError(error, os.strerror(error), path)
        return data


class Process:
    def __init__(self, guest, command, stem):
        self._guest, self._command, self._stem = guest, command, stem
        self._status = STILL_RUNNING
        guest.run(f"mkfifo {stem}.in && : > {stem}.out")
        line = f"exec <> {stem}.in >> {stem}.out 2>&1; : > {stem}.open; exec {command}"
        self.pid = guest._ask(START, 0, line)[0]
        guest.wait_until(f"test -e {stem}.open")

    def send(self, line):
        """Writes a line to its standard input."""
        self._guest.put(f"{self._stem}.in", line + "\n")

    def output(self):
        """Standard output and error so far."""
        return self._guest.get(f"{self._stem}.out").decode(errors="replace")

    def wait_for_output(self, pattern, count=1, limit=LIMIT):
        """The count-th match of a regular expression. Fails at once if the program ends first."""
        def found():
            running = self.running()
            matches = list(re.finditer(pattern, self.output(), re.M))
            if len(matches) < count and not running:
                raise AssertionError(f"`{self._command}` gave {self._status} before printing "
                                     f"{pattern!r}\n{self.output()}")
            return len(matches) >= count and matches[count - 1]
        return wait_for(found, f"`{self._command}` to print {pattern!r}", limit, self.output)

    def running(self):
        if self._status == STILL_RUNNING:
            self._status = self._guest._ask(POLL, self.pid)[0]
        return self._status == STILL_RUNNING

    def signal(self, name):
        self._guest.run(f"kill -{name} {self.pid}")

    def wait(self, limit=LIMIT):
        """Its exit status."""
        wait_for(lambda: not self.running(), f"`{self._command}` to end", limit, self.output)
        return self._status

    def stop(self, name="TERM"):
        """Ends it if it still runs, and returns its exit status."""
        if self.running():
            self.signal(name)
        return self.wait()
