"""The yardsticks: a sand timer as luma's and gpiozero's examples would have it, and a bare loop."""

import time
import warnings

from gpiozero import Button, PWMOutputDevice
from luma.core.interface.serial import i2c
from luma.core.render import canvas
from luma.oled.device import ssd1306


def main(lead_in_hz: int) -> None:
    warnings.simplefilter("ignore", DeprecationWarning)
    device = ssd1306(i2c(port=1, address=0x3C))
    buzzer, button = PWMOutputDevice(12, frequency=lead_in_hz), Button(17)
    turn, turned, due = 0, time.monotonic(), time.monotonic()

    def pressed() -> None:
        nonlocal turn, turned
        buzzer.value = 0.5
        turn, turned = turn + 1, time.monotonic()

    button.when_pressed, button.when_released = pressed, buzzer.off
    for frame in range(10**9):
        left = 30 - (time.monotonic() - turned) % 30
        with canvas(device) as draw:
            draw.polygon([(2, 2), (28, 2), (15, 27), (28, 52), (2, 52), (15, 27)], outline="white")
            draw.point((15, 32 + frame % 8), fill="white")
            draw.text((60, 9), f"Seat {turn % 5 + 1}", fill="white")
            draw.text((60, 34), f"0:{int(left):02}", fill="white")
        due = max(due + 1 / 30, time.monotonic())
        time.sleep(max(due - time.monotonic(), 0))


def bare() -> None:
    """The least that any sand costs: it draws nothing, and sends one small window a frame."""
    bus = i2c(port=1, address=0x3C)
    while True:
        bus.command(0x21, 12, 17, 0x22, 3, 6)
        bus.data([0] * 24)
        time.sleep(1 / 30)
