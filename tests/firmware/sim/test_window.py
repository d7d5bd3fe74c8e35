import pygame
import pytest
from PIL import Image

from firmware.sim.keys import KEYS
from firmware.sim.lid import ZOOM, Lid
from firmware.sim.live import Live
from firmware.sim.terminal import as_text, draw
from firmware.sim.window import Window
from firmware.sim.wires import MockWires
from firmware.storage.store import Store
from letterbox.config.config_file import read_config
from letterbox.controls import NEXT, PREVIOUS, READY, TILT, Control

FITTED = b"[buttons]\nseats = [5, 6]\ntilt = 19\n[knob]\npins = [20, 21]"


@pytest.fixture
def window(box, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    box.start("anagrams")
    yield Window(box)
    pygame.display.quit()


def send(window, kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))
    return window.frame()


def test_the_window_shows_the_panel_pixel_for_pixel(box, window):
    picture = box.picture()
    window.frame()
    area = window.surface.subsurface(window.lid.screen)
    shown = Image.frombytes("RGB", area.get_size(), pygame.image.tostring(area, "RGB"))
    enlarged = picture.resize((128 * ZOOM, 64 * ZOOM), Image.Resampling.NEAREST)
    assert (
        shown.convert("L").point(lambda grey: 255 * bool(grey), "1").tobytes() == enlarged.tobytes()
    )


def test_keys_and_the_mouse_press_the_buttons_and_a_lamp_lights(box, window):
    seat = window.lid.places[2][:2]
    window.frame()
    unlit = sum(window.surface.get_at(seat))
    send(window, pygame.KEYDOWN, key=pygame.K_r, unicode="r")
    assert box.wires.is_down(READY)
    send(window, pygame.KEYUP, key=pygame.K_r)
    assert not box.wires.is_down(READY)
    assert sum(window.surface.get_at(seat)) > unlit
    send(window, pygame.MOUSEBUTTONDOWN, button=1, pos=seat)
    send(window, pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
    assert box.wires.lamps() == (3, 4)
    assert not box.wires.is_down(2)
    assert not send(window, pygame.KEYDOWN, key=pygame.K_q, unicode="q")


def test_a_terminal_gets_blocks_or_braille_by_its_size():
    picture = Image.new("1", (128, 64))
    picture.putpixel((1, 3), 255)
    wide, narrow = as_text(picture, 130, 40), as_text(picture, 80, 24)
    assert (len(wide), wide[1][:3]) == (32, " ▄ ")
    assert (len(narrow), narrow[0][:2]) == (16, "⢀ ")


@pytest.mark.parametrize(
    ("text", "fitted", "keys"),
    [
        (b"board = waveshare-oled-hat", [PREVIOUS], "M menu  P previous  O hold"),
        (FITTED, [1, 2, PREVIOUS, NEXT, TILT], "F tilt  P previous  N next  1-2 seats"),
    ],
)
def test_the_simulator_has_the_parts_of_its_build(text, fitted, keys):
    wires = MockWires(read_config(text))
    assert list(Lid(wires).places) == [*Control, *fitted]
    assert keys in draw(wires)[-1]


def test_its_keys_turn_the_knob_and_turn_the_box_over(tmp_path):
    live = Live(read_config(FITTED), Store(tmp_path), None)
    for key in "nnpf":
        for down in (True, False):
            live.push(KEYS[key], down)
    live._daemon.step()
    assert live._daemon.box.picture().content.lines == ("V for Victory",)
    assert live.wires.is_down(TILT)
    live._daemon.close()


def test_its_seats_go_clockwise_round_the_panel_and_the_controls_are_larger(window):
    middle, places = pygame.Vector2(window.lid.screen.center), window.lid.places
    angles = [
        pygame.Vector2(0, 1).angle_to(places[seat][:2] - middle) % 360 for seat in range(1, 7)
    ]
    assert angles == sorted(angles)
    assert min(places[each].radius for each in Control) > 1.4 * places[1].radius
