import random

import pytest
from PIL import ImageChops

from letterbox.controls import MENU, READY
from letterbox.games.glass import HOUR, MINUTE, SECOND
from letterbox.render.oled.bitmap import image_of
from letterbox.render.oled.sand import FRAME_MS, TURN_FRAMES, SandGlass
from letterbox.render.oled.shape import SHAPES

GLASS = SandGlass(*SHAPES[64].glass[2:])
GLASSES = [GLASS, SandGlass(*SHAPES[32].glass[2:])]


def drawn(length, left, running, glass=GLASS):
    return image_of(glass.draw(length, left, running), glass.size)


def lit(picture, points):
    return sum(bool(picture.getpixel(point)) for point in points)


def halves(picture, glass=GLASS):
    return lit(picture, glass.leaving), lit(picture, glass.landing)


@pytest.mark.parametrize("glass", GLASSES, ids=["64", "32"])
@pytest.mark.parametrize("length", [5 * SECOND, 30 * SECOND, 5 * MINUTE, HOUR])
def test_the_share_fallen_is_the_share_of_time_within_one_grain(glass, length):
    grains, chance = len(glass.leaving), random.Random(length)
    for left in [length, 1, 0, *(chance.randrange(length) for _ in range(60))]:
        top, bottom = halves(drawn(length, left, running=False, glass=glass), glass)
        assert top + bottom == grains
        assert abs(bottom - grains * (length - left) / length) < 1
        if left < length - TURN_FRAMES * FRAME_MS:
            assert top - halves(drawn(length, left, running=True, glass=glass), glass)[0] in (
                0,
                1,
            )


@pytest.mark.parametrize("length", [5 * SECOND, HOUR])
def test_the_last_grain_lands_on_time(length):
    def last_has_landed(left):
        return drawn(length, left, running=False).getpixel(GLASS.landing[-1])

    assert (bool(last_has_landed(1)), bool(last_has_landed(0))) == (False, True)
    spent = drawn(length, 0, running=False)
    assert drawn(length, 1, running=True) != spent
    assert drawn(length, 0, running=True) == spent


def test_the_top_sinks_into_a_crater_and_the_bottom_grows_a_cone():
    picture = drawn(100, 70, running=False)

    def surface(grains, x):
        return min(y for column, y in grains if column == x and picture.getpixel((x, y)))

    assert surface(GLASS.leaving, 15) > surface(GLASS.leaving, 8) + 1
    assert surface(GLASS.landing, 15) < surface(GLASS.landing, 9) - 1


def test_grains_roll_down_both_sides_of_the_cone():
    lefts = (HOUR // 2 - n * FRAME_MS for n in range(60))
    moving = (
        ImageChops.logical_xor(drawn(HOUR, left, True), drawn(HOUR, left, False)) for left in lefts
    )
    columns = {x for image in moving for x, lit in enumerate(image.getprojection()[0]) if lit}
    assert columns >= set(range(8, 23))


def test_the_glass_turns_over_at_each_turn(box):
    def turns_over():
        frames = set()
        for _ in range(TURN_FRAMES):
            frames.add(glass := box.picture().crop((0, 0, 31, 54)).tobytes())
            assert glass != upright
            box.wait(FRAME_MS)
        return len(frames) == TURN_FRAMES

    upright = drawn(1, 1, running=False).tobytes()
    box.start("victory", "players=3 glass=33")  # a whole number of frames
    box.tap(READY)
    for _ in range(2):
        box.push(READY, True)
        assert turns_over()
        box.push(READY, False)
        box.wait(SECOND)


def test_the_sand_is_right_after_a_pause_an_undo_and_a_restart(box):
    def share(box):
        return halves(box.picture())[1] / len(GLASS.landing)

    one_grain = 1 / len(GLASS.landing)
    box.start("anagrams")
    box.hold(READY, 100)
    box.wait(MINUTE - 100)
    box.hold(2, 100)
    box.wait(2 * MINUTE - 100)
    box.tap(MENU)
    box.wait(MINUTE)
    assert share(box) == pytest.approx(0.6, abs=one_grain)
    box = box.pull_plug()
    assert share(box) == pytest.approx(0.6, abs=one_grain)
    box.choose("Undo")
    assert share(box) == pytest.approx(0.2, abs=one_grain)
