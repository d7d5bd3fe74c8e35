"""Draws the first screen on mock wires, with the guest's own pygame, to compare with the real."""

import sys
import tempfile
from pathlib import Path

import pygame

from firmware.places import load_config
from firmware.sim.rig import Rig
from firmware.tv.painter import Painter

painter = Painter((1280, 720))
painter.paint(*Rig(load_config(None), Path(tempfile.mkdtemp())).look())
pygame.image.save(painter.canvas, sys.argv[1])
