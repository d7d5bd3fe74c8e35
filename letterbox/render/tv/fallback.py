"""A fault in drawing costs one picture its looks, and the table plays on by its words."""

import logging

import pygame

from letterbox.picture.table import Content, TablePicture
from letterbox.render.tv.painter import Painter

log = logging.getLogger(__name__)

ALERT = "Fault in drawing"


class GuardedPainter(Painter):
    _faulty: TablePicture | None = None
    _plain = TablePicture()

    def paint(self, picture: TablePicture, now: int) -> list[pygame.Rect]:
        if picture is not self._faulty:
            try:
                return super().paint(picture, now)
            except Exception:
                if self._faulty is None:
                    log.exception("the large picture could not be drawn")
                self._faulty, self._plain = picture, _plain(picture)
                self.start_afresh()
        return super().paint(self._plain, now)


def _plain(picture: TablePicture) -> TablePicture:
    content = picture.content
    words = Content(str(content.caption), tuple(map(str, content.lines)), clock=content.clock)
    return TablePicture(content=words, hints=picture.hints, alert=ALERT, light=picture.light)
