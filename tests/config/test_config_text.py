"""The settings file that a box is given, and the values that it shows."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from letterbox.config.builds import BOARDS, LIMIT
from letterbox.config.config_file import read_config
from letterbox.config.config_text import for_board
from letterbox.errors import LetterboxError

BLANK = (Path(__file__).parents[2] / "systemd/config.toml").read_bytes()
SHOWN = re.compile(rb"(?m)^#(?=\w)")


@pytest.mark.parametrize("board", BOARDS)
def test_taking_away_any_one_mark_or_all_changes_nothing(board):
    text, wanted = for_board(BLANK, "", board)
    assert wanted == replace(BOARDS[board].config, board=board)
    singly = [text[: mark.start()] + text[mark.end() :] for mark in SHOWN.finditer(text)]
    assert {read_config(each) for each in (text, SHOWN.sub(b"", text), *singly)} == {wanted}


@pytest.mark.parametrize("first", BOARDS)
def test_a_change_of_board_leaves_nothing_of_the_old_one(first):
    assert for_board(for_board(BLANK, "", first)[0], "", "table") == for_board(BLANK, "", "table")


def test_what_the_maker_wrote_or_put_aside_is_kept():
    mine = b'[seats]\n#names = ["Gran"]\n[buzzer]\ntype = "active"\n#pin = 20\n#colour = true'
    assert for_board(mine, "", "television")[0].endswith(mine)


def test_a_file_cut_off_at_the_limit_is_refused_though_it_shrinks_when_decoded():
    with pytest.raises(LetterboxError, match="larger than"):
        for_board((b"# a note\r\n" * LIMIT)[: LIMIT + 1], "", "table")
