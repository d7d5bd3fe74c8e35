"""The order in which the three-button speller makes its offers."""

from collections import Counter
from collections.abc import Iterable

from letterbox.words.entry import OBSCURE, Entry

LOOK_UP = ""
_BY_FREQUENCY = "eiasrntolcdupmghbyfvkwzxjq"
_WEIGHTS = {10: 60, 20: 50, 35: 40, 40: 12, 50: 6, 55: 4, 60: 2, 70: 1}


def likely_offers(prefix: str, entries: Iterable[tuple[str, Entry]]) -> list[str]:
    """The offers that lead to a fit word among `entries`, all of which start with `prefix`."""
    found = {word[len(prefix) :]: entry for word, entry in entries}
    endings = {
        ending: 1 if entry.name else _WEIGHTS[entry.size]
        for ending, entry in found.items()
        if entry.fit and entry.size < OBSCURE
    }
    steps = _weigh(endings, LOOK_UP)
    offers = [step for step, _ in steps.most_common()]
    run = _run(endings, steps.total())
    stops_badly = run in found and not found[run].fit  # on its way to a fit word, as in ANAL-OGY
    return [run, *offers] if len(run) > 1 and not stops_badly else offers


def whole_wheel(prefix: str, likely: list[str]) -> list[str]:
    """`likely`, then whatever it lacks, so that a misspelling can be asked too."""
    rest = [LOOK_UP, *_BY_FREQUENCY] if prefix else _BY_FREQUENCY
    return list(dict.fromkeys([*likely, *rest]))


def _weigh(endings: dict[str, int], start: str) -> Counter[str]:
    """How much weight lies behind each way of adding a letter, or none, to `start`."""
    weights: Counter[str] = Counter()
    for ending, weight in endings.items():
        if ending.startswith(start):
            weights[ending[: len(start) + 1]] += weight
    return weights


def _run(endings: dict[str, int], total: int) -> str:
    """The longest run of letters that is more likely than not to come next."""
    run = ""
    while best := _weigh(endings, run).most_common(1):
        longer, weight = best[0]
        if longer == run or weight * 2 <= total:
            break
        run = longer
    return run
