import random
from unittest.mock import Mock

import pytest
from luma.core.interface.serial import i2c
from luma.oled import device
from PIL import Image, ImageDraw

from firmware.oled.panel import OFF, Panel
from firmware.sim.panel import MockPanel
from letterbox.config.builds import Config, Display
from letterbox.picture.light import Light
from letterbox.render.oled.bitmap import bitmap_of

PANELS = [
    Display(type=kind, height=height)
    for kind in ("ssd1306", "ssd1309", "sh1106")
    for height in (64, 32)
]


def scribble(image, chance):
    image = image.copy()
    draw = ImageDraw.Draw(image)
    for _ in range(chance.choice([0, 1, 2, 5, 30])):
        x, y = chance.randrange(-4, 128), chance.randrange(-4, image.height)
        reach = chance.choice([1, 1, 5, 20, 128])
        corners = x, y, x + chance.randrange(reach), y + chance.randrange(reach)
        chance.choice([draw.line, draw.rectangle])(corners, fill=chance.choice([0, 255]))
    return image


@pytest.mark.filterwarnings("ignore:.*getdata")
@pytest.mark.skipif(not hasattr(Image.Image, "getdata"), reason="stock luma needs getdata")
@pytest.mark.parametrize("display", PANELS, ids=str)
def test_the_mock_panel_shows_what_stock_luma_sends(display):
    chip = MockPanel(display)
    image = Image.frombytes("1", (128, display.height), random.Random(1).randbytes(1024))
    getattr(device, display.type)(i2c(bus=chip), height=display.height).display(image)
    assert chip.picture().tobytes() == image.tobytes()


@pytest.mark.parametrize("display", PANELS, ids=str)
def test_a_panel_is_set_up_as_stock_luma_would(display, monkeypatch):
    stock, ours, controller = Mock(), Mock(), getattr(device, display.type)
    monkeypatch.setattr(controller, "display", Mock())
    controller(stock, height=display.height)
    Panel(ours, display).show(0, Light.FULL, bool)
    set_up = bytes(ours.command.call_args_list[0].args)
    assert bytes(stock.command.call_args_list[0].args) == bytes([OFF]) + set_up


@pytest.mark.parametrize("display", PANELS, ids=str)
def test_partial_updates_leave_the_panels_memory_equal_to_the_frame(display):
    chance, chip = random.Random(display.height), MockPanel(display)
    panel, image = Panel(i2c(bus=chip), display), Image.new("1", (128, display.height))
    for _ in range(250):
        panel.show(bitmap_of(scribble(image, chance)), Light.FULL, lambda: chance.random() < 0.5)
        if chance.random() < 0.2:
            panel.refresh()
        image = scribble(image, chance)
        panel.show(bitmap_of(image), Light.FULL, lambda: False)
        assert chip.picture().tobytes() == image.tobytes()


@pytest.mark.parametrize("display", [*PANELS, Display(address=0x3D)], ids=str)
def test_the_box_shows_on_every_panel(build, display):
    assert build(Config(display=display)).reads("Anagrams", "Unjumble a word in time")
