"""A frame is an image that seldom changes, and the few pixels that differ from it just now.

The display can then keep the image packed, and most frames need no Pillow at all.
"""

from typing import NamedTuple

from PIL import Image

Point = tuple[int, int]


class Frame(NamedTuple):
    image: Image.Image  # the same object for as long as it holds; never drawn on again
    flips: list[Point]

    def picture(self) -> Image.Image:
        picture = self.image.copy()
        for point in self.flips:
            picture.putpixel(point, 0 if picture.getpixel(point) else 255)
        return picture
