"""What the dictionary stores about one word."""

from typing import NamedTuple, Self

COMMON = 35  # the largest SCOWL size whose words most people know
RARE = 80  # such a word is accepted, but the speller does not lead to it
_MARKS = "NBACUOGP"  # one for each of the flags, in order


class Entry(NamedTuple):
    size: int  # the smallest SCOWL list that has it: 10 for the commonest words, 80 for the rarest
    use: int = 0  # tenths of a Zipf: 30 is once in a million words, and 40 ten times as often
    definition: str = ""
    pronunciation: str = ""
    name: bool = False
    british: bool = False  # and not American
    american: bool = False  # and not British
    compound: bool = False
    unfit: bool = False  # answered for when asked, but never put forward
    offensive: bool = False  # unfit as a slur or an obscenity, and not only as an adult word
    grim: bool = False  # a fit word, but not one to set or to hold up as an example
    phrase: bool = False  # written as two words, so it is answered for but never listed

    def packed(self) -> str:
        marks = "".join(mark for mark, flag in zip(_MARKS, self[4:], strict=True) if flag)
        return f"{self.size}{self.use:02}{marks}|{self.pronunciation}|{self.definition}"

    @classmethod
    def unpacked(cls, text: str) -> Self:
        head, pronunciation, definition = text.split("|", 2)
        flags = (mark in head for mark in _MARKS)
        return cls(int(head[:2]), int(head[2:4]), definition, pronunciation, *flags)
