"""Sheets as one vector PDF. Cuts are printed as thin lines and folds as dashes."""

import io
from collections.abc import Sequence
from functools import cache

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from letterbox.kit.faces import PLAIN, Face
from letterbox.kit.marks import DASHES, Shape, Words
from letterbox.kit.order import Paper
from letterbox.kit.shapes import strokes
from letterbox.kit.sheet import Sheet, margins
from letterbox.picture.inks import BLACK, GREY

ROUND = 1

rl_config.useA85 = 0  # binary streams are smaller, and much quicker to make


def pdf(title: str, sheets: Sequence[Sheet], paper: Paper) -> bytes:
    file = io.BytesIO()
    size = paper.width * mm, paper.height * mm
    canvas = Canvas(
        file,
        size,
        invariant=True,  # no date, so that the same order gives the same bytes
        initialFontName=_registered(PLAIN),  # type: ignore[arg-type]  # the stub has it as a number
        lang="en",
    )
    canvas.setTitle(title)
    canvas.setAuthor("Letterbox")
    canvas.setViewerPreference("PrintScaling", "None")
    left, top = margins(paper)
    for page, sheet in enumerate(sheets):
        canvas.bookmarkPage(str(page))
        canvas.addOutlineEntry(sheet.title, str(page))
        canvas.transform(mm, 0, 0, -mm, left * mm, (paper.height - top) * mm)
        canvas.setLineJoin(ROUND)
        folds = (Shape(fold, stroke=GREY, weight=0.15, dashed=True) for fold in sheet.folds)
        cuts = (Shape(cut, stroke=BLACK, weight=0.2) for cut in sheet.cuts)
        for mark in (*sheet.marks, *folds, *cuts):
            canvas.saveState()
            if isinstance(mark, Shape):
                _draw(canvas, mark)
            else:
                _write(canvas, mark)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@cache
def _registered(face: Face) -> str:
    pdfmetrics.registerFont(TTFont(face.name, io.BytesIO(face.path.read_bytes())))
    return face.name


def _draw(canvas: Canvas, shape: Shape) -> None:
    path = canvas.beginPath()
    for (first, *rest), closed in strokes(shape.figure):
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        if closed:
            path.close()
    if shape.fill:
        canvas.setFillColor(shape.fill)
    if shape.stroke:
        canvas.setStrokeColor(shape.stroke)
        canvas.setLineWidth(shape.weight)
    if shape.dashed:
        canvas.setDash(DASHES)
    canvas.drawPath(path, stroke=bool(shape.stroke), fill=bool(shape.fill))


def _write(canvas: Canvas, words: Words) -> None:
    text = words.face.drawable(words.text)
    way = -1 if words.upside_down else 1
    canvas.transform(way, 0, 0, -way, words.x, words.y)
    canvas.setFillColor(words.colour)
    canvas.setFont(_registered(words.face), words.size)
    canvas.drawString(-words.align * words.face.width(text, words.size), 0, text)
