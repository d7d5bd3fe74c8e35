"""The whole kit, as the names and bytes of its files."""

from collections.abc import Collection, Iterator

from letterbox.kit.counters import counter_sheet
from letterbox.kit.faces import BOLD
from letterbox.kit.letters import letter_sheets
from letterbox.kit.lid import lid_sheets
from letterbox.kit.order import PAPERS, SEATS, Order
from letterbox.kit.owner import owners_card
from letterbox.kit.pdf import pdf
from letterbox.kit.rule_card import rule_cards
from letterbox.kit.seats import seat_sheets
from letterbox.kit.sheet import Sheet
from letterbox.kit.svg import svg
from letterbox.kit.victory.cards import victory_sheets


def booklets(order: Order) -> dict[str, list[Sheet]]:
    """The pages of each PDF. A game's holds all that it needs."""
    card, solution = victory_sheets(order.pieces, order.seed)
    rules = rule_cards()
    return {
        "anagrams": [rules.pop("anagrams"), *letter_sheets(), counter_sheet()],
        "victory": [rules.pop("victory"), solution, *[card] * order.cards],
        "more-games": list(rules.values()),
        "seats": list(seat_sheets(order.seats, order.names)),
        "owner": [owners_card()],
        "lids": list(lid_sheets()),
    }


def files(order: Order) -> dict[str, bytes]:
    made = {}
    for name, sheets in booklets(order).items():
        different = {sheet.name: sheet for sheet in sheets}.values()
        for paper in order.papers:
            made[f"{paper.name}/{name}.pdf"] = pdf(f"Letterbox kit: {name}", sheets, paper)
            for sheet in different:
                made[f"{paper.name}/svg/{sheet.name}.svg"] = svg(sheet, paper)
    return made


def left_over(made: Collection[str]) -> set[str]:
    """The files that another order might have left, for more seats or the other paper."""
    names = {name.partition("/")[2] for name in made}
    names |= {f"svg/{sheet.name}.svg" for sheet in seat_sheets(SEATS[-1], ())}
    return {f"{paper.name}/{name}" for paper in PAPERS.values() for name in names} - {*made}


def misspelt(order: Order) -> Iterator[tuple[int, str]]:
    """The seats whose names the PDF cannot draw in full."""
    for seat, name in enumerate(order.names[: order.seats], 1):
        if BOLD.drawable(name) != name:
            yield seat, name
