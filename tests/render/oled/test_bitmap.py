"""Bitmaps are held against Pillow."""

import random

import pytest
from PIL import Image

from letterbox.render.oled.bitmap import TALL, WIDE, bitmap_of, block, image_of, moved, upside_down
from letterbox.render.oled.font import FOLDER, Face

SIZE = WIDE, TALL


def noise(size):
    return Image.frombytes("1", size, random.Random(1).randbytes(1024))


@pytest.mark.parametrize("size", [SIZE, (WIDE, 32), (31, 54)])
def test_an_image_comes_back_the_same(size):
    assert image_of(bitmap_of(noise(size)), size).tobytes() == noise(size).tobytes()


@pytest.mark.parametrize("height", [64, 32])
def test_it_turns_upside_down(height):
    image = noise((WIDE, height))
    assert upside_down(bitmap_of(image), height) == bitmap_of(image.rotate(180))


def test_what_goes_off_an_edge_is_lost():
    chance, image = random.Random(2), noise(SIZE)
    for _ in range(200):
        x, y, width, height = (chance.randint(-most - 5, most + 5) for most in SIZE * 2)
        pasted, filled = Image.new("1", SIZE), Image.new("1", SIZE)
        pasted.paste(image, (x, y))
        filled.paste(255, (x, y, x + abs(width), y + abs(height)))
        assert moved(bitmap_of(image), x, y) == bitmap_of(pasted)
        assert block(x, y, abs(width), abs(height)) == bitmap_of(filled)


@pytest.mark.parametrize(
    "file", sorted({*FOLDER.glob("*.txt")} - {FOLDER / "LICENSE.txt"}), ids=lambda file: file.stem
)
def test_every_glyph_is_whole_beside_the_one_that_reaches_furthest_back(file):
    glyphs = {
        chr(int(code[:-1])): rest for code, *rest in map(str.split, file.read_text().splitlines())
    }
    face, second = Face(file.stem), min(glyphs, key=lambda letter: int(glyphs[letter][1]))
    for letter, (_, _, rise, height, *columns) in glyphs.items():
        ink = face.ink(letter, 10, 48)
        assert ink.bit_count() == sum(int(column, 16).bit_count() for column in columns)
        assert ink & block(10, 48 - int(rise), len(columns), int(height)) == ink
        assert face.ink(letter + second, 10, 48) & ink == ink
