"""picture FILE [NOTICE]: draws it, or the first screen on mock wires, with the guest's pygame."""

import sys
import tempfile
from pathlib import Path

import pygame

from firmware.places import load_config
from firmware.sim.rig import Rig
from letterbox.picture.table import Content, TablePicture
from letterbox.render.tv.painter import Painter

painter = Painter((1280, 720))
if sys.argv[2:]:
    painter.paint(TablePicture(content=Content("Letterbox", paragraph=sys.argv[2])), 0)
else:
    painter.paint(*Rig(load_config(None), Path(tempfile.mkdtemp())).look())
pygame.image.save(painter.canvas, sys.argv[1])
