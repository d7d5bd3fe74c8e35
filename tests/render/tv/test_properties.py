"""What holds of the large picture in every game, whatever is pressed."""

import random

import pytest

from letterbox.games import GAMES
from tests.helpers import quick_first
from tests.render.tv.sofa import Sofa, differ
from tests.render.tv.test_layout import faults
from tools.soak.monkey import Monkey, random_settings

SIZE = (800, 480)


@pytest.mark.parametrize("name", quick_first(3, reversed(GAMES)))
def test_no_text_overlaps_and_redrawing_only_the_changes_leaves_nothing_behind(box, name):
    box.busy.clear()
    box.start(name, str(random_settings(GAMES[name], random.Random(1))))
    monkey, sofa = Monkey(box, 1), Sofa(box, SIZE)
    for move in range(100):
        monkey.move(longest=40_000)
        sofa.paint()
        assert list(faults(sofa.painter.layout, SIZE)) == []
        if move % 5 == 0:
            patched = sofa.image()
            sofa.painter.redraw([sofa.painter.canvas.get_rect()])
            assert not differ(patched, sofa.image())
