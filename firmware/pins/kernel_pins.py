"""Pins for gpiozero that sleep until the kernel has an edge for them, on python-periphery."""

import select
import threading
import time
from contextlib import suppress
from typing import Any

from gpiozero.pins.local import LocalPiFactory, LocalPiPin
from periphery import gpio_cdev2

MOST_AT_ONCE = 64  # edges to a line, so that one that never rests cannot hold up the others
_BIASES = {"up": "pull_up", "down": "pull_down", "floating": "disable"}

Line: Any = gpio_cdev2.Cdev2GPIO


class KernelPin(LocalPiPin):  # type: ignore[misc]
    """An input with edges, or an output. It has no PWM."""

    def __init__(self, factory: "KernelPins", info: Any) -> None:
        super().__init__(factory, info)
        self._line: Any = None
        self._pull = "floating"

    def output_with_state(self, state: bool) -> None:
        self._request("high" if state else "low")

    def next_edge(self) -> tuple[float, bool]:
        edge, nanoseconds = self._line.read_event()
        return nanoseconds / 1e9, edge == "rising"

    def close(self) -> None:
        """An output is left pulled as it was: a buzzer quiet, and a panel out of reset."""
        self.when_changed = None
        if self._line and self._line.direction == "out":
            with suppress(OSError):
                self._request("in", bias=_BIASES["up" if self.state else "down"])
        self._release()

    def _request(self, direction: str, **options: str) -> None:
        self._release()
        self._line = Line(self.factory.chip, self._number, direction, label="letterbox", **options)

    def _release(self) -> None:
        line, self._line = self._line, None
        if line:
            line.close()

    def _get_function(self) -> str:
        return "output" if self._line and self._line.direction == "out" else "input"

    def _set_function(self, function: str) -> None:
        self._pull = "floating"
        self._request("in" if function == "input" else "low")

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, pull: str) -> None:
        self._pull = pull
        self._request("in", bias=_BIASES[pull])

    def _get_state(self) -> bool:
        return bool(self._line.read())

    def _set_state(self, state: bool) -> None:
        self._line.write(bool(state))

    def _get_edges(self) -> str:
        return "both"

    def _set_edges(self, edges: str) -> None:
        if edges != "both":
            super()._set_edges(edges)  # which refuses

    def _enable_event_detect(self) -> None:
        self._line.edge = "both"
        self.factory.watch(self._line.fd, self)

    def _disable_event_detect(self) -> None:
        self.factory.forget(self._line.fd)


class KernelPins(LocalPiFactory):  # type: ignore[misc]
    """One thread waits on every input, and hands on their edges in the order of their stamps."""

    def __init__(self, chip: str) -> None:
        super().__init__()
        self.chip, self.pin_class = chip, KernelPin
        self._waiting = select.epoll()
        self._watched: dict[int, KernelPin] = {}
        self._lock = threading.RLock()
        self._thread = threading.Thread(target=self._run, name="Edges", daemon=True)

    @staticmethod
    def ticks() -> float:
        """The date, as python-periphery has edges stamped by it. They time nothing but chatter."""
        return time.time()

    def watch(self, file: int, pin: KernelPin) -> None:
        with self._lock:
            if not self._thread.is_alive():
                self._thread.start()
            self._watched[file] = pin
            self._waiting.register(file, select.EPOLLIN)

    def forget(self, file: int) -> None:
        with self._lock:
            self._waiting.unregister(file)
            del self._watched[file]

    def _run(self) -> None:
        while True:
            self._waiting.poll()
            with self._lock:
                for pin, edge in sorted(self._edges(), key=lambda each: each[1][0]):
                    pin._call_when_changed(*edge)

    def _edges(self) -> list[tuple[KernelPin, tuple[float, bool]]]:
        edges = []
        for _ in range(MOST_AT_ONCE):
            if not (ready := [self._watched[file] for file, _ in self._waiting.poll(0)]):
                break
            edges += [(pin, pin.next_edge()) for pin in ready]
        return edges
