"""Every screen of the tour, on both panels, with colours and with the worst of names."""

from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageDraw

from letterbox.config.builds import Config, Display, Seats
from letterbox.games.glass import sand_left
from letterbox.picture.table import Rack, Sand
from letterbox.render.oled.font import ELLIPSIS, HUGE, LARGE, SMALL
from letterbox.render.oled.large_print import is_bare
from letterbox.render.oled.layout import lay_out, shows_glass
from letterbox.render.oled.painter import strip_behind
from letterbox.render.oled.parts import parts_of
from letterbox.render.oled.shape import BODY_TOP, SHAPES, WIDTH
from letterbox.render.oled.sketches import sketch
from letterbox.render.oled.text import Box, fitted
from letterbox.render.oled.two_clocks import frame
from letterbox.render.oled.view import View
from tests.helpers import quick_first
from tools.tour import tour

NAMES = (
    *("Great-Aunt Wilhelmina Featherstonehaugh", "Éugénie-Ångström", "W" * 60, "Çjgpqy", "Ёжик"),
    *("Nguyễn", "Ōÿ", "李明", "I", "Maximilian", "Ægir Þórsson", "MMMMMMMMMM"),
)
MARGIN = 40


def ink(label):
    image = Image.new("1", (WIDTH + 2 * MARGIN, 64 + 2 * MARGIN))
    label = label._replace(x=label.x + MARGIN, baseline=label.baseline + MARGIN)
    if label.inverse:
        x, y, width, height = strip_behind(label)
        image.paste(255, (x, y, x + width, y + height))
    label.face.draw(image, label.text, label.x, label.baseline, 255 * (not label.inverse))
    return image


def faults(view, labels, shape):
    taken = Image.new("1", (WIDTH + 2 * MARGIN, 64 + 2 * MARGIN), 255)
    taken.paste(0, (MARGIN, MARGIN, MARGIN + WIDTH, MARGIN + shape.height))
    if shows_glass(view):
        taken.paste(255, (MARGIN, MARGIN, MARGIN + shape.glass.width, MARGIN + shape.glass.height))
    if view.sketch and shape.tall and not view.large_print:
        taken.paste(sketch(view.sketch), (MARGIN, MARGIN + BODY_TOP + 1))
    if view.clocks:
        x, y, width, height = frame(view, shape)
        corners = MARGIN + x, MARGIN + y, MARGIN + x + width - 1, MARGIN + y + height - 1
        ImageDraw.Draw(taken).rectangle(corners, outline=255)
    for label in labels:
        if ImageChops.logical_and(taken, drawn := ink(label)).getbbox():
            yield f"{label.text!r} is clipped or overlaps"
        taken = ImageChops.logical_or(taken, drawn)


@pytest.mark.parametrize("names", [(), NAMES], ids=["colours", "long names"])
@pytest.mark.parametrize("height", SHAPES)
def test_no_text_is_clipped_or_overlaps(build, height, names):
    box = build(Config(display=Display(height=height), seats=Seats(names)))
    box.busy.clear()
    found = []
    for stop in tour(box):
        whole, shape = box.view(), SHAPES[height]
        parts = parts_of(whole, shape) if whole.in_parts else [(whole, 0)]
        for view, _ in parts:
            labels = lay_out(view, shape, view.time_shown(box.now))
            found += [f"{stop}: {fault}" for fault in faults(view, labels, shape)]
            goes_on = whole.paragraph and whole.lines and view is not parts[-1][0]  # a meaning may
            # Our own words must never need shortening.
            if height == 64 and not names and not goes_on:
                found += [f"{stop}: {e.text!r} is cut" for e in labels if ELLIPSIS in e.text]
    assert found == []


def test_the_check_can_fail():
    (label,) = fitted(["Red"], Box(0, 0, 128, 30))
    assert list(faults(View(), [label, label._replace(x=label.x + 3)], SHAPES[64]))
    assert list(faults(View(), [label._replace(x=100)], SHAPES[64]))


@pytest.mark.parametrize("name", ["Red", "Yellow", "Seat 12", "Zoë"])
def test_the_seat_and_the_time_are_in_the_largest_faces(name):
    labels = lay_out(View("", (name,), sand=Sand(1)), SHAPES[64], sand_left(3_600_000))
    faces = {label.text: label.face for label in labels}
    assert (faces[name], faces["60:00"]) == (LARGE, HUGE)
    assert HUGE.measure("60:00").height == 24


def test_accents_are_drawn_and_a_long_name_is_shortened():
    plain, accented, long = (
        fitted([name], Box(0, 0, 94, 20))[0] for name in ("Zoe", "Zoë", "Wilhelmina-Charlotte")
    )
    assert ink(plain) != ink(accented)
    assert long.text.startswith("Wilhelm")
    assert long.text.endswith(ELLIPSIS)


@pytest.mark.parametrize("height", quick_first(1, SHAPES))
def test_large_print_is_large_on_every_screen_and_leaves_no_word_out(build, height):
    box, shape, found = build(), SHAPES[height], []
    box.busy.clear()
    for stop in tour(box):
        whole, seen = replace(box.view(), large_print=True), set()
        if whole.clocks or whole.call:
            continue
        for view, _ in parts_of(whole, shape):
            labels = lay_out(view, shape, view.time_shown(box.now))
            found += [f"{stop}: {fault}" for fault in faults(view, labels, shape)]
            found += [f"{stop}: {e.text!r} is small" for e in labels if e.face is SMALL and e.text]
            seen |= {word for label in labels for word in label.text.split()}
        if not (is_bare(whole) or whole.rack):
            texts = (*whole.hints, whole.paragraph, *(cell.name for cell in whole.board))
            found += [f"{stop}: no {w!r}" for w in " ".join(texts).split() if w not in seen]
    assert found == []


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("height", SHAPES)
def test_a_word_is_shown_over_an_empty_pool(height, large_print):
    rack = Rack("", giving=True, spelt="CAT")
    view = View("Red's word", ("",), sand=Sand(5), rack=rack, large_print=large_print)
    assert "CAT" in [label.text for label in lay_out(view, SHAPES[height], "0:05")]
