"""Every screen of the tour at every size, with colours and with the worst of names."""

import pygame
import pytest

from letterbox.config.builds import Config, Seats
from letterbox.picture.table import Content, Listed, Listing, TablePicture
from letterbox.picture.typeface import CAPITALS
from letterbox.render.tv.layout import lay_out, readings
from letterbox.render.tv.lettering import ELLIPSIS, font
from letterbox.render.tv.payments import Paying
from letterbox.render.tv.pieces import Figure, Plate, Words, placed
from tests.helpers import Box, quick_first
from tests.render.oled.test_layout import NAMES
from tests.render.tv.sofa import texts
from tools.tour import tour

SIZES = [(800, 480), (1280, 720), (1024, 768), (1366, 768), (1920, 1080)]
MM_TALL = 398  # a 32-inch set
MAY_BE_CUT = "V for Victory, plain side"  # one of the evening's bests, beside its board


@pytest.fixture(scope="module", params=[(), NAMES], ids=["colours", "long names"])
def toured(request, tmp_path_factory):
    box = Box(Config(seats=Seats(request.param)), tmp_path_factory.mktemp("tour"))
    box.busy.clear()
    stops = {}
    for stop in tour(box):
        picture, now = box.look()
        # Once for each list, since a step through it moves only the mark.
        stops.setdefault(
            (stop.rstrip(" 0123456789"), picture.content.paragraph, picture.content.board),
            (stop, picture, now),
        )
    return request.param, list(stops.values())


def laid_out(picture, now, size):
    return lay_out(picture, readings(picture, Paying(picture.paid), now), size)


def _ink(piece):
    return pygame.mask.from_surface(piece.image, 60)


def faults(layout, size):
    safe = pygame.Rect((0, 0), size).inflate(-size[0] // 10, -size[1] // 10)
    pieces = layout.pieces
    areas = [pygame.Rect(piece.area) for piece in pieces]
    for at, (piece, area) in enumerate(zip(pieces, areas, strict=True)):
        name = getattr(piece.look, "text", piece.look)
        if not safe.contains(area):
            yield f"{name!r} is in the overscan"
        if not isinstance(piece.look, Words):
            continue
        if layout.glass and area.colliderect(layout.glass):
            yield f"{name!r} is on the glass"
        for other in set(area.collidelistall(areas)) - {at}:
            look, there = pieces[other].look, areas[other]
            if isinstance(look, Plate):
                if other > at or not there.contains(area):
                    yield f"{name!r} crosses a plate's edge"
            elif _ink(piece).overlap(_ink(pieces[other]), (there.x - area.x, there.y - area.y)):
                yield f"{name!r} touches {getattr(look, 'text', 'a figure')!r}"


@pytest.mark.parametrize("size", quick_first(2, SIZES), ids=lambda size: "{}x{}".format(*size))
def test_no_text_is_clipped_or_overlaps(toured, size):
    names, stops = toured
    found = []
    for stop, picture, now in stops:
        layout = laid_out(picture, now, size)
        found += [f"{stop}: {fault}" for fault in faults(layout, size)]
        if not names:  # our own words must never need shortening
            said = (piece.look.text for piece in texts(layout))
            found += [
                f"{stop}: {s!r} is cut" for s in said if ELLIPSIS in s and MAY_BE_CUT not in s
            ]
    assert found == []


def test_the_check_can_fail():
    empty = laid_out(TablePicture(), 0, SIZES[0])._replace(glass=None)
    red = Words("Red", 30, True, "#ffffff")
    plate, disc = Plate(50, 50, 4, "#000000"), Figure(50, lambda pen: pen.disc("red", 50, 50, 50))
    cases = [(red, 30, 100)], *([(each, 100, 80), (red, 120, 110)] for each in (plate, disc))
    for pieces in (*cases, [(red, 100, 100), (red, 103, 100)]):
        assert list(faults(empty._replace(pieces=[placed(*each) for each in pieces]), SIZES[0]))


def test_no_capital_is_under_nine_millimetres_on_a_32_inch_set(toured):
    layouts = (laid_out(picture, now, (1280, 720)) for _, picture, now in toured[1])
    smallest = min(piece.look.size for layout in layouts for piece in texts(layout))
    assert smallest * CAPITALS / 720 * MM_TALL > 9


def test_lists_and_texts_are_shown_whole(toured):
    for stop, picture, now in toured[1] if not toured[0] else toured[1][:8]:
        content = picture.content
        shown = " ".join(piece.look.text for piece in texts(laid_out(picture, now, SIZES[0])))
        assert content.paragraph in shown or picture.call or stop == "who is playing", stop
        if content.listing and content.listing.title and not content.paragraph:
            labels = (each.label for each in content.listing.entries)
            assert all(label in shown or MAY_BE_CUT in label for label in labels), stop


@pytest.mark.parametrize("at", [0, 37, 79])
def test_a_list_too_long_for_the_screen_shows_the_part_that_it_is_on(at):
    entries = tuple(Listed(f"Great-Aunt Wilhelmina {n}") for n in range(80))
    picture = TablePicture(content=Content(listing=Listing("People", entries, at)))
    layout = laid_out(picture, 0, SIZES[0])
    assert entries[at].label in [piece.look.text for piece in texts(layout)]
    assert not list(faults(layout, SIZES[0]))


@pytest.mark.parametrize(("name", "shown"), [("Zoë\U0001f600", "Zoë?"), ("李明", "??")])
def test_a_letter_that_the_face_lacks_is_a_question_mark(name, shown):
    drawn = (placed(Words(text, 30, True, "#ffffff"), 0, 0).image for text in (name, shown))
    assert len({pygame.image.tostring(image, "RGBA") for image in drawn}) == 1


@pytest.mark.parametrize("bold", [True, False])
def test_every_plain_letter_has_ink_and_its_piece_is_cut_close_round_it(bold):
    for sign in map(chr, range(33, 127)):
        whole = font(30, bold).render(sign, True, "#ffffff").get_bounding_rect()
        piece = placed(Words(sign, 30, bold, "#ffffff"), 0, font(30, bold).get_ascent())
        assert whole
        assert piece.area == tuple(whole)
