import random

import pytest

from letterbox.controls import MENU, READY
from letterbox.games.glass import HOUR, MINUTE, SECOND
from letterbox.render.oled.sand import FRAME_MS, TURN_FRAMES, SandGlass
from letterbox.render.oled.shape import SHAPES

GLASS = SandGlass(*SHAPES[64].glass[2:])
GLASSES = [GLASS, SandGlass(*SHAPES[32].glass[2:])]


def lit(picture, points):
    return sum(bool(picture.getpixel(point)) for point in points)


def halves(picture, glass=GLASS):
    return lit(picture, glass.leaving), lit(picture, glass.landing)


@pytest.mark.parametrize("glass", GLASSES, ids=["64", "32"])
@pytest.mark.parametrize("length", [5 * SECOND, 30 * SECOND, 5 * MINUTE, HOUR])
def test_the_share_fallen_is_the_share_of_time_within_one_grain(glass, length):
    grains, chance = len(glass.leaving), random.Random(length)
    for left in [length, 1, 0, *(chance.randrange(length) for _ in range(60))]:
        top, bottom = halves(glass.draw(length, left, running=False).picture(), glass)
        assert top + bottom == grains
        assert abs(bottom - grains * (length - left) / length) < 1
        if left < length - TURN_FRAMES * FRAME_MS:
            assert top - halves(glass.draw(length, left, running=True).picture(), glass)[0] in (
                0,
                1,
            )


@pytest.mark.parametrize("length", [5 * SECOND, HOUR])
def test_the_last_grain_lands_on_time(length):
    def last_has_landed(left):
        return GLASS.draw(length, left, running=False).picture().getpixel(GLASS.landing[-1])

    assert (bool(last_has_landed(1)), bool(last_has_landed(0))) == (False, True)
    spent = GLASS.draw(length, 0, running=False).picture()
    assert GLASS.draw(length, 1, running=True).picture() != spent
    assert GLASS.draw(length, 0, running=True).picture() == spent


def test_the_top_sinks_into_a_crater_and_the_bottom_grows_a_cone():
    picture = GLASS.draw(100, 70, running=False).picture()

    def surface(grains, x):
        return min(y for column, y in grains if column == x and picture.getpixel((x, y)))

    assert surface(GLASS.leaving, 15) > surface(GLASS.leaving, 8) + 1
    assert surface(GLASS.landing, 15) < surface(GLASS.landing, 9) - 1


def test_grains_roll_down_both_sides_of_the_cone():
    frames = (GLASS.draw(HOUR, HOUR // 2 - n * FRAME_MS, running=True) for n in range(60))
    at_rest = set(GLASS.draw(HOUR, HOUR // 2, running=False).flips)
    assert {x for frame in frames for x, _ in set(frame.flips) - at_rest} >= set(range(8, 23))


def test_the_glass_turns_over_at_each_turn(box):
    def turns_over():
        frames = set()
        for _ in range(TURN_FRAMES):
            frames.add(glass := box.picture().crop((0, 0, 31, 54)).tobytes())
            assert glass != upright
            box.wait(FRAME_MS)
        return len(frames) == TURN_FRAMES

    upright = GLASS.draw(1, 1, running=False).picture().tobytes()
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
