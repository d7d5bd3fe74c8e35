"""Talking to QEMU's guest agent, which runs commands in the guest with no network or login."""

import json
import random
import subprocess
import time
from base64 import b64decode, b64encode


class Agent:
    def __init__(self, connection):
        """Returns once the agent has started. What was said before that may be garbled."""
        self._connection, self._replies = connection, connection.makefile("rb")
        token = random.getrandbits(31)
        self._connection.sendall(b"\xff")  # resets its parser
        self._send("guest-sync-delimited", id=token)
        while str(token).encode() not in self._line():
            continue

    def run(self, command, seconds):
        program, *arguments = command
        pid = self._ask("guest-exec", path=program, arg=arguments, **{"capture-output": True})
        began = time.monotonic()
        while not (done := self._ask("guest-exec-status", **pid))["exited"]:
            if (waited := time.monotonic() - began) > seconds:
                raise subprocess.TimeoutExpired(command, seconds)
            time.sleep(0.1 if waited < 1 else 0.5)  # each question costs the guest
        out, errors = (b64decode(done.get(key, "")).decode() for key in ("out-data", "err-data"))
        status = done["exitcode"] if "exitcode" in done else -done["signal"]
        return subprocess.CompletedProcess(command, status, out, errors)

    def read(self, path):
        handle = self._ask("guest-file-open", path=path)
        data = self._ask("guest-file-read", handle=handle, count=1 << 20)["buf-b64"]
        self._ask("guest-file-close", handle=handle)
        return b64decode(data)

    def write(self, path, content):
        handle = self._ask("guest-file-open", path=path, mode="w")
        data = b64encode(content.encode() if isinstance(content, str) else content).decode()
        self._ask("guest-file-write", handle=handle, **{"buf-b64": data})
        self._ask("guest-file-close", handle=handle)

    def _ask(self, command, **arguments):
        self._send(command, **arguments)
        reply = json.loads(self._line())
        if "error" in reply:
            raise OSError(reply["error"]["desc"])
        return reply["return"]

    def _send(self, command, **arguments):
        message = json.dumps({"execute": command, "arguments": arguments})
        self._connection.sendall(message.encode() + b"\n")

    def _line(self):
        if line := self._replies.readline():
            return line
        raise ConnectionError("the guest has gone; console.log or qemu.log may say why")
