"""The large picture as it is seen: its pixels, and the words that stand in them."""

import pygame
from PIL import Image, ImageChops

from letterbox.render.tv.painter import Painter
from letterbox.render.tv.pieces import Words

SIZE = (1280, 720)


def image_of(surface):
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tostring(surface, "RGB"))


def differ(one, other, by=0):
    """Whether any colour of any pixel is further apart than that."""
    return max(high for _, high in ImageChops.difference(one, other).getextrema()) > by


def texts(layout):
    return [piece for piece in layout.pieces if isinstance(piece.look, Words)]


def stands_in(image, piece):
    """Whether a text's solid ink is there, pixel for pixel, allowing for 16-bit colour."""
    x, y, width, height = piece.area
    alpha = pygame.image.tostring(piece.image, "RGBA")[3::4]
    solid = Image.frombytes("L", (width, height), alpha).point(lambda a: 255 * (a > 250))
    seen = image.crop((x, y, x + width, y + height))
    wanted = Image.composite(Image.new("RGB", seen.size, piece.look.colour), seen, solid)
    return bool(solid.getbbox()) and not differ(wanted, seen, 14)


def shows(picture, image, *words):
    """Whether these words of a picture stand in an image from elsewhere."""
    painter = Painter(image.size)
    painter.paint(picture, 0)
    found = {piece.look.text for piece in texts(painter.layout) if stands_in(image, piece)}
    return found >= set(words)


def sand_in(image, area):
    """The pixels of sand in the top bulb and in the bottom one, between the frame's parts."""
    x, y, width, height = area
    bulbs = (0.08, 0.5), (0.5, 0.932)
    crops = (
        image.crop((x + width * 0.12, y + height * a, x + width * 0.88, y + height * b))
        for a, b in bulbs
    )
    yellow = (ImageChops.subtract(crop.getchannel("R"), crop.getchannel("B")) for crop in crops)
    return tuple(sum(each.histogram()[50:]) for each in yellow)


class Sofa:
    """Watches a box."""

    def __init__(self, box, size=SIZE):
        self.box, self.painter = box, Painter(size)

    def paint(self):
        return self.painter.paint(*self.box.look())

    def image(self):
        self.paint()
        return image_of(self.painter.canvas)

    def watch(self, ms):
        """Every frame that falls due, and the time of each."""
        box, end = self.box, self.box.now + ms
        self.paint()
        while (due := self.painter.due) and due <= end:
            box.wait(due - box.now)
            self.paint()
            yield box.now
        box.wait(end - box.now)

    def words(self, within=None):
        """Those that can be seen, with each clock's digits joined again."""
        image, found, last = self.image(), [], None
        for piece in texts(self.painter.layout):
            area = pygame.Rect(piece.area)
            if stands_in(image, piece) and (not within or pygame.Rect(within).contains(area)):
                digit = piece.look.text in "0123456789:"
                if digit and last and last.inflate(piece.look.size * 0.8, 0).colliderect(area):
                    found[-1] += piece.look.text
                else:
                    found.append(piece.look.text)
                last = area if digit else None
        return found

    def row(self, seat):
        """The words on a seat's row of the scoreboard."""
        self.paint()
        return set(
            self.words(next(t.area for t in self.painter.layout.targets if t.button == seat))
        )

    def sand(self):
        return sand_in(self.image(), self.painter.glass.area)
