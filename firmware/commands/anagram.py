import json
from argparse import ArgumentParser, Namespace

from firmware.commands import flags
from letterbox.words.dictionary import Dictionary
from letterbox.words.letters import plain
from letterbox.words.mistakes import Mistakes, mistakes


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("letters", nargs="+", metavar="LETTERS", help="spaces make no difference")
    parser.add_argument(
        "--meant", nargs="+", metavar="WORD", help="the Director's word: count mistakes by rule 4"
    )
    parser.add_argument("--all", action="store_true", help="print offensive and adult words too")
    flags.add_json(parser)


def main(args: Namespace) -> int:
    dictionary = Dictionary()
    letters = plain(" ".join(args.letters))
    words = dictionary.anagrams(letters)
    found = [dictionary.look_up(word) for word in words]
    names = [each.word for each in found if each.verdict == "name"]
    unfit = [each.word for each in found if each.unfit]
    answer: dict[str, object] = {"letters": letters, "words": words, "names": names, "unfit": unfit}
    shown = [word for word in words if args.all or word not in unfit]
    lines = [f"{word} (proper name)" if word in names else word for word in shown]
    if len(shown) < len(words):
        lines.append(f"({len(unfit)} offensive or adult, left out; --all prints every word)")
    lines = lines or [f"No word is made of exactly {letters.upper()}."]
    if args.meant:
        meant = dictionary.look_up(" ".join(args.meant))
        faults = mistakes(letters, meant.word)
        answer |= {"meant": meant.word, "verdict": meant.verdict, **_counts(faults)}
        lines += ["", *_ruling(faults, meant.word)]
        if meant.verdict == "unknown":
            lines.append(f"{meant.word.upper()} itself is not in the dictionary.")
    print(json.dumps(answer) if args.json else "\n".join(lines))
    return 0 if words else 1


def _counts(faults: Mistakes) -> dict[str, int]:
    return {
        "omitted": len(faults.omitted),
        "superfluous": len(faults.superfluous),
        "wrong": len(faults.wrong),
        "mistakes": faults.total,
    }


def _ruling(faults: Mistakes, meant: str) -> list[str]:
    if not faults.total:
        return [f"These are the letters of {meant.upper()}: no mistakes."]
    plural = "s" if faults.total > 1 else ""
    return [
        f"{faults.total} mistake{plural} for {meant.upper()}, at one counter each (rule 4):",
        *(f"  omitted {letter}" for letter in faults.omitted.upper()),
        *(f"  superfluous {letter}" for letter in faults.superfluous.upper()),
        *(f"  wrong {given.upper()} for {wanted.upper()}" for given, wanted in faults.wrong),
    ]
