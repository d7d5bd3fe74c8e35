"""Reads SCOWL: which words there are, how common, and whose spelling."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from letterbox.words.entry import OBSCURE, Entry
from letterbox.words.letters import MOST_LETTERS, plain

LARGEST = 70
BRITISH = {"english", "british", "british_z", "british_variant_1", "british_variant_2"}
AMERICAN = {"english", "american", "variant_1", "variant_2"}
VARIANT_SIZE = 50  # a second-choice spelling is never counted among the common words


def read(folder: Path) -> dict[str, Entry]:
    """Every word and name, in order. What is both, like "march", is a word."""
    found: dict[bool, dict[str, list[tuple[str, int]]]] = {
        name: defaultdict(list) for name in (True, False)
    }
    for spelt, category, size in _listed(folder):
        word = plain(spelt)
        if _is_playable(word) and (spelt.islower() or spelt[0].isupper()):
            found[spelt[0].isupper() and word != "i"][word].append((category, size))
    names = {word: _entry(lists, name=True) for word, lists in found[True].items()}
    words = {word: _entry(lists, name=False) for word, lists in found[False].items()}
    return dict(sorted((names | words).items()))


def second_choices(folder: Path) -> set[str]:
    """Spellings that SCOWL has only as a second variant, such as HEROS."""
    rows = [(plain(word), category) for word, category, _ in _listed(folder) if word.islower()]
    first = {word for word, category in rows if not category.endswith("variant_2")}
    return {word for word, _ in rows} - first


def obscure(folder: Path) -> set[str]:
    """The next size up, which has too much that is odd to be taken whole."""
    paths = folder.glob(f"english-words.{OBSCURE}")
    listed = (word for path in paths for word in path.read_text(encoding="utf-8").split())
    return {word for word in listed if word.isascii() and word.isalpha() and word.islower()}


def _listed(folder: Path) -> Iterator[tuple[str, str, int]]:
    for category in sorted(BRITISH | AMERICAN):
        for kind in ("words", "upper", "proper-names"):
            for path in folder.glob(f"{category}-{kind}.*"):
                if (size := int(path.suffix[1:])) <= LARGEST:
                    size = max(size, VARIANT_SIZE) if "variant" in category else size
                    for word in path.read_text(encoding="utf-8").split():
                        if word.isalpha() and len(word) <= MOST_LETTERS:
                            yield word, category, size


def _is_playable(word: str) -> bool:
    """SCOWL also lists the letters themselves, their plurals, and symbols such as "kb"."""
    if len(word) == 1:
        return word in "aio"
    return len(word) > 2 or word == "sh" or any(vowel in word for vowel in "aeiouy")


def _entry(lists: list[tuple[str, int]], name: bool) -> Entry:
    categories = {category for category, _ in lists}
    return Entry(
        size=min(size for _, size in lists),
        name=name,
        british=not categories & AMERICAN,
        american=not categories & BRITISH,
    )
