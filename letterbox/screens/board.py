"""The board: a name and a value for each seat."""

import unicodedata

from letterbox.screens.fitting import Box, Label, fitted, small
from letterbox.screens.font import MEDIUM, MODEST, SMALL
from letterbox.screens.names import told_apart
from letterbox.screens.shape import ROW, Shape
from letterbox.screens.view import Cell


def cell_boxes(count: int, shape: Shape) -> list[Box]:
    """One box for each seat on a board."""
    board = shape.board
    most = 6 if shape.tall else 3
    columns = count if count <= most else max(4, -(-count // 3)) if shape.tall else (count + 1) // 2
    width = board.width // columns
    height = board.height if count <= most else 8
    x, y = (board.width - width * columns) // 2, board.y
    return [
        Box(x + n % columns * width, y + n // columns * height, width, height) for n in range(count)
    ]


def board_labels(cells: tuple[Cell, ...], shape: Shape) -> list[Label]:
    labels, boxes = [], cell_boxes(len(cells), shape)
    roomy = boxes[0].height > 2 * ROW
    # One face for them all, and a clear gap, or two scores read as one.
    faces = [
        face
        for face in (MEDIUM, MODEST)[len(cells) > 4 :]
        if all(face.measure(cell.value).width <= boxes[0].width - 4 for cell in cells)
    ]
    names = {cell.seat: _board_name(cell, roomy) for cell in cells}
    for cell, box in zip(cells, boxes, strict=True):
        if roomy:
            name = _short_name(cell.seat, names, box.width - 3, most=box.width)
            labels.append(small(name, box.x, box.y + 7, box.width))
            labels += fitted([cell.value], Box(box.x + 1, box.y + 10, box.width - 2, 13), faces)
            continue
        value = SMALL.shortened(cell.value, box.width - 2)
        name = _short_name(cell.seat, names, box.width - SMALL.measure(value).width - 7, most=3)
        text = f"{name} {value}".strip()
        labels.append(small(text, box.x, box.y + box.height // 2 + 3, box.width))
    return labels


def _board_name(cell: Cell, roomy: bool) -> str:
    if cell.name == f"Seat {cell.seat}":
        return f"{cell.seat}:"
    # Bare capitals have no tails or accents, so rows can lie close.
    bare = "".join(unicodedata.normalize("NFD", letter)[0] for letter in cell.name)
    return cell.name if roomy else bare.upper()


def _short_name(seat: int, names: dict[int, str], room: int, most: int) -> str:
    for letters in range(min(len(names[seat]), most), 0, -1):
        label = told_apart(seat, names, letters).strip()
        # Half of "12" would be another seat's number.
        if SMALL.measure(label).width <= room and not (label.isdigit() and label != str(seat)):
            return label
    return ""
