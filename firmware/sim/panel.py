"""A stand-in for an OLED, on I2C or SPI. It decodes what it is sent, as the chip would."""

import errno
import random
import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from PIL import Image

from letterbox.config.builds import Display

# How many bytes follow each command that has any.
_BOTH = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD1306 = _BOTH | {0x20: 1, 0x8D: 1, 0x21: 2, 0x22: 2}


class MockPanel:
    def __init__(self, display: Display, mounted: int = 0) -> None:
        """A board may have its panel `mounted` at 180 degrees."""
        self._display, self._mounted = display, mounted
        self.address, self.in_reset = display.address, False
        self._sh1106 = display.type == "sh1106"
        self._columns = 132 if self._sh1106 else 128
        self._lock = threading.Lock()
        self.plugged = True
        self.bytes_sent = 0
        self._power_up()

    def unplug(self) -> None:
        self.plugged = False
        self._power_up()

    def plug_in(self) -> None:
        self.plugged = True

    def reset_pin(self, high: bool) -> None:
        self.in_reset = not high
        if self.in_reset:
            self._power_up()

    def picture(self) -> Image.Image:
        """What the eye would see."""
        height, offset = self._display.height, 2 * self._sh1106
        if not self.on:
            return Image.new("1", (128, height))
        with self._lock:
            rows = [bytes(page[offset : offset + 128]) for page in self._memory[: height // 8]]
        columns = bytes(byte for column in zip(*reversed(rows), strict=True) for byte in column)
        image = Image.frombytes("1", (height, 128), columns)
        # Until it is set up, a panel scans from the opposite corner.
        upright = (self._remapped == {0xA1, 0xC8}) != bool(self._mounted)
        return image.transpose(Image.Transpose.ROTATE_90 if upright else Image.Transpose.ROTATE_270)

    # smbus2's side

    def write_i2c_block_data(self, address: int, control: int, data: list[int]) -> None:
        self.transfer(address, [control, *data])

    def i2c_rdwr(self, message: Any) -> None:
        self.transfer(message.addr, list(bytes(message)))

    def close(self) -> None:
        """There is nothing to release."""

    def transfer(self, address: int, message: list[int]) -> None:
        if not self.plugged or self.in_reset or address != self.address:
            raise OSError(errno.EIO, "no answer on the bus")
        self.bytes_sent += 1 + len(message)
        with self._lock:
            if message[0] & 0x40:
                self._write(message[1:])
            else:
                self._obey(message[1:])

    # The chip's side

    def _power_up(self) -> None:
        noise = random.Random(0)
        self._memory = [bytearray(noise.randbytes(self._columns)) for _ in range(8)]
        self.on, self.contrast = False, 0x7F
        self._remapped: set[int] = set()
        self._wraps_pages = False
        self._page = self._column = 0
        self._page_range, self._column_range = (0, 7), (0, self._columns - 1)

    def _obey(self, commands: Iterable[int]) -> None:
        stream = iter(commands)
        for code in stream:
            args = [next(stream) for _ in range((_BOTH if self._sh1106 else _SSD1306).get(code, 0))]
            if code in (0xAE, 0xAF):
                self.on = code == 0xAF
            elif code in (0xA1, 0xC8):
                self._remapped.add(code)
            elif code == 0x81:
                self.contrast = args[0]
            elif code == 0x20 and args:
                self._wraps_pages = args[0] == 0
            else:
                self._move(code, args)

    def _move(self, code: int, args: list[int]) -> None:
        if self._wraps_pages:
            if code == 0x21:
                self._column, self._column_range = args[0], (args[0], args[1])
            elif code == 0x22:
                self._page, self._page_range = args[0], (args[0], args[1])
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 7

    def _write(self, data: list[int]) -> None:
        (first, last), (top, bottom) = self._column_range, self._page_range
        while data:
            self._column = self._column if self._column <= last else first
            room = last + 1 - self._column
            run, data = data[:room], data[room:]
            self._memory[self._page][self._column : self._column + len(run)] = run
            self._column += len(run)
            if self._column > last:
                self._column = first
                if self._wraps_pages:
                    self._page = top if self._page >= bottom else self._page + 1


class MockSpi:
    """spidev's side. The DC pin says what I2C says in its first byte: data, or a command."""

    def __init__(self, panel: MockPanel, dc: Any) -> None:
        self._panel, self._dc = panel, dc

    def open(self, port: int, device: int) -> None:
        if (port, device) != (0, 0):
            raise OSError(errno.ENOENT, "the panel is on SPI0, CE0")

    def writebytes(self, data: list[int]) -> None:
        with suppress(OSError):  # nothing on SPI can answer
            self._panel.transfer(self._panel.address, [0x40 * bool(self._dc.state), *data])

    def close(self) -> None:
        """There is nothing to release."""
