"""QEMU's own sockets: QMP, and VNC, whose resize request plugs and unplugs a virtio-gpu monitor."""

import json
import socket
import struct

from .waiting import LIMIT


class Qmp:
    def __init__(self, connection):
        connection.settimeout(LIMIT)
        self._stream = connection.makefile("rw")
        connection.close()  # the stream keeps it open
        self._stream.readline()
        self.execute("qmp_capabilities", {})

    def execute(self, command, arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._stream,
              flush=True)
        for answer in map(json.loads, self._stream):
            if "error" in answer:
                raise AssertionError(f"QMP {command}: {answer['error']['desc']}")
            if "return" in answer:
                return answer["return"]
        raise ConnectionError("QEMU has stopped")

    def close(self):
        self._stream.close()


def vnc_resize(path, width, height):
    set_desktop_size = 251
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(LIMIT)
        connection.connect(str(path))
        with connection.makefile("rb") as stream:
            # Its version, its one kind of security (none), and its verdict; each gets our answer.
            for size, answer in ((12, b"RFB 003.008\n"), (2, b"\1"), (4, b"\1")):
                stream.read(size)
                connection.sendall(answer)
            stream.read(int.from_bytes(stream.read(24)[20:], "big"))  # the desktop and its name
            connection.sendall(struct.pack(">BxHHBxIHHHHI", set_desktop_size, width, height,
                                           1, 0, 0, 0, width, height, 0))
            stream.read(1)  # the start of its answer
