import json
from argparse import ArgumentParser, Namespace

from firmware.commands import flags
from letterbox.words.dictionary import Dictionary, Finding
from letterbox.words.entry import Standing
from letterbox.words.letters import plain
from letterbox.words.mistakes import Mistakes, mistakes


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("letters", nargs="+", metavar="LETTERS", help="spaces make no difference")
    parser.add_argument(
        "--meant", nargs="+", metavar="WORD", help="the Director's word: count mistakes by rule 4"
    )
    parser.add_argument("--all", action="store_true", help="print words not for a child too")
    flags.add_json(parser)


def main(args: Namespace) -> int:
    dictionary = Dictionary()
    letters = plain(" ".join(args.letters))
    words = dictionary.anagrams(letters)
    found = [dictionary.look_up(word) for word in words]
    names = [each.word for each in found if each.verdict == "name"]
    unfit = [each.word for each in found if each.unfit]
    answer: dict[str, object] = {"letters": letters, "words": words, "names": names, "unfit": unfit}
    shown = [each for each in found if args.all or not _is_left_out(each)]
    lines = [_listed(each) for each in shown]
    if left_out := len(found) - len(shown):
        lines.append(f"({left_out} not for this table, left out; --all prints every word)")
    lines = lines or [f"No word is made of exactly {letters.upper()}."]
    if args.meant:
        meant = dictionary.look_up(" ".join(args.meant))
        faults = mistakes(letters, meant.word)
        answer |= {"meant": meant.word, "verdict": meant.verdict, **_counts(faults)}
        called = "that word" if meant.unfit and not args.all else meant.word.upper()
        lines += ["", *_ruling(faults, called)]
        if meant.verdict == "unknown":
            lines.append(f"But {called} itself is not in the dictionary.")
        elif meant.usual:
            lines.append(f"But {called} is a rare spelling of {meant.usual.upper()}.")
    print(json.dumps(answer) if args.json else "\n".join(lines))
    return 0 if words else 1


def _is_left_out(found: Finding) -> bool:
    return found.unfit or found.standing is Standing.DELICATE


def _listed(found: Finding) -> str:
    if found.usual:
        return f"{found.word} (rare; usually {found.usual})"
    return found.word + " (proper name)" * (found.verdict == "name") + " (rare)" * found.rare


def _counts(faults: Mistakes) -> dict[str, int]:
    return {
        "omitted": len(faults.omitted),
        "superfluous": len(faults.superfluous),
        "wrong": len(faults.wrong),
        "mistakes": faults.total,
    }


def _ruling(faults: Mistakes, meant: str) -> list[str]:
    if not faults.total:
        return [f"These are the letters of {meant}: no mistakes."]
    plural = "s" if faults.total > 1 else ""
    return [
        f"{faults.total} mistake{plural} for {meant}, at one counter each (rule 4):",
        *(f"  omitted {letter}" for letter in faults.omitted.upper()),
        *(f"  superfluous {letter}" for letter in faults.superfluous.upper()),
        *(f"  wrong {given.upper()} for {wanted.upper()}" for given, wanted in faults.wrong),
    ]
