import json
from argparse import ArgumentParser, Namespace

from firmware.commands import flags
from letterbox.words.dictionary import Dictionary, Finding

VERDICTS = {
    "word": "is a word",
    "name": "is a proper name: rule 7 allows it if it is well known",
    "unknown": "is not in the dictionary",
}
JSON_NAMES = (
    "word",
    "verdict",
    "definition",
    "spelling",
    "compound",
    "pronunciation",
    "unfit",
    "rare",
    "usual",
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="+", metavar="WORD", help="spaces make no difference")
    parser.add_argument("--all", action="store_true", help="explain an offensive or adult word too")
    flags.add_json(parser)


def main(args: Namespace) -> int:
    dictionary = Dictionary()
    finding = dictionary.look_up(" ".join(args.word), for_an_adult=args.all)
    suggestions = dictionary.suggestions(finding.word) if finding.doubtful else []
    if args.json:
        fields = {name: getattr(finding, name) for name in JSON_NAMES}
        print(json.dumps({**fields, "suggestions": suggestions}))
    elif finding.unfit and not args.all:
        print(_refusal(finding))
    else:
        print(_advice(finding, suggestions))
    return 1 if finding.verdict == "unknown" else 0


def _refusal(finding: Finding) -> str:
    if finding.verdict == "unknown":
        return "That is not in the dictionary, and not one for this table."
    return "That is a word, but not one for this table."


def _advice(finding: Finding, suggestions: list[str]) -> str:
    lines = [f"{finding.word.upper()} {VERDICTS[finding.verdict]}."]
    if finding.caution:
        lines.append(finding.caution)
    if finding.usual:
        lines.append(f"This spelling is rare. The usual one is {finding.usual.upper()}.")
    elif finding.rare:
        lines.append("It is a rare word.")
    for meaning, sound in finding.senses:
        lines += [f"Meaning: {meaning}"] * bool(meaning) + [f"Say: {sound}"] * bool(sound)
    if finding.spelling:
        lines.append(f"This spelling is {finding.spelling} only.")
    if finding.compound:
        lines.append("It looks like a compound (rule 7), but the table decides.")
    if suggestions:
        lines.append(f"Near spellings: {', '.join(suggestions)}")
    return "\n".join(lines)
