from enum import Enum, auto


class Light(Enum):
    FULL = auto()
    DIM = auto()
    BLANK = auto()
