"""The buzzer's pin, heard on the computer's speakers."""

from array import array
from functools import cache

import pygame

RATE = 44_100


def open_speakers() -> bool:
    try:
        pygame.mixer.init(RATE, -16, 1, 256, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


def buzz(hz: int, duty: float) -> None:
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
