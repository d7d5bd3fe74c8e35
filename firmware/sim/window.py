"""The simulator's window: the mouse and keys press the pins, and the buzzer's pin is heard."""

from array import array
from functools import cache

import pygame

from firmware.sim.keys import KEYS, QUIT
from firmware.sim.lid import SIZE, Lid
from firmware.sim.live import Show
from letterbox.box.buttons import Button

RATE = 44_100
MOUSE = -1  # among key codes, as a thing that can hold a button down


class Window:
    def __init__(self, show: Show) -> None:
        self._show = show
        self.lid = Lid(show.wires)
        self.surface = pygame.display.set_mode(SIZE)
        pygame.display.set_caption("Letterbox")
        self._held: dict[int, Button] = {}
        self._drawn: object = None

    def frame(self) -> bool:
        """Take the events and redraw; false once the window is closed."""
        still_open = all([self._take(event) for event in pygame.event.get()])  # noqa: C419
        wires = self._show.wires
        look = (
            wires.panel.bytes_sent,
            wires.lamps(),
            wires.tone(),
            [*map(wires.is_down, wires.buttons)],
        )
        if look != self._drawn:
            self._drawn = look
            self.lid.draw(self.surface, wires.seen())
            pygame.display.flip()
        return still_open

    def _take(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.KEYDOWN:
            key = event.unicode.lower()
            self._press(event.key, KEYS.get(key))
            return bool(key != QUIT)
        if event.type == pygame.KEYUP:
            self._release(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(MOUSE, self.lid.button_at(*event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(MOUSE)
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        return bool(event.type != pygame.QUIT)

    def _press(self, finger: int, button: Button | None) -> None:
        if button is not None:
            self._held[finger] = button
            self._show.push(button, True)

    def _release(self, finger: int) -> None:
        if (button := self._held.pop(finger, None)) is not None:
            self._show.push(button, False)


def show_window(show: Show) -> None:
    window, clock = Window(show), pygame.time.Clock()
    try:
        pygame.mixer.init(RATE, -16, 1, 256, allowedchanges=0)
        show.wires.on_tone = _buzz
    except (pygame.error, NotImplementedError):
        pygame.display.set_caption("Letterbox (no sound device)")
    while show.tick() and window.frame():
        clock.tick(120)
    show.wires.on_tone = lambda hz, duty: None
    pygame.display.quit()


def _buzz(hz: int, duty: float) -> None:
    channel = pygame.mixer.Channel(0)
    if hz:
        channel.play(_square_wave(hz, duty), loops=-1)
    else:
        channel.stop()


@cache
def _square_wave(hz: int, duty: float) -> pygame.mixer.Sound:
    cycles = 200  # a whole number, so that the loop has no seam
    count, loudness = round(RATE * cycles / hz), int(3000 * duty**0.5)
    samples = (loudness if 2 * cycles * n // count % 2 else -loudness for n in range(count))
    return pygame.mixer.Sound(buffer=array("h", samples).tobytes())
