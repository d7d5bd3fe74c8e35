"""One word from the box, to settle a tie. The table judges it, as it does every word here."""

from letterbox.frozen import replace
from letterbox.games.anagrams.rules import AnagramsRules
from letterbox.games.hearing import word_page
from letterbox.games.scene import Ask, Cards, Command, Option, Read, Scene, who
from letterbox.games.seats import Table, listed


def _puzzle(game: AnagramsRules, table: Table) -> tuple[str, str]:
    young = any(seat in table.children for seat in game.seats)
    return table.words.puzzle(game.words_set, 5, "child" if young else "easy", 0)


def deciding(game: AnagramsRules, table: Table) -> Scene:
    _, letters = _puzzle(game, table)
    return Scene(
        "First to say it",
        (letters,),
        glass=True,
        cards=(Cards(letters),),
        ready=Option("Solved", who("Who said it first?", "first", game.winners, table)),
        time=Option("Share it", Command("share")),
        seats={seat: Option("", Command("first", seat)) for seat in game.winners},
        lamps=game.winners,
    )


def after_a_tie(game: AnagramsRules, table: Table, result: Scene) -> Scene:
    if game.decider == "offered":
        tied = listed(map(table.name, game.winners)) if len(game.winners) == 2 else "The leaders"
        return replace(
            result, offer=Ask(f"{tied} tie", ("One word", "to settle it?"), Command("decide"))
        )
    if not game.decider:
        return result
    answer = Read((word_page("The word was", _puzzle(game, table)[0], table),))
    caption = result.caption if game.winners[1:] else "By the deciding word"
    return replace(result, caption=caption, offer=answer)
