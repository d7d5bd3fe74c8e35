import json
from argparse import ArgumentParser, Namespace

from firmware.commands import flags
from letterbox.words.dictionary import Dictionary, Finding

VERDICTS = {
    "word": "is a word",
    "name": "is a proper name: rule 7 allows it if it is well known",
    "unknown": "is not in the dictionary",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="+", metavar="WORD", help="spaces make no difference")
    flags.add_json(parser)


def main(args: Namespace) -> int:
    dictionary = Dictionary()
    finding = dictionary.look_up(" ".join(args.word))
    unknown = finding.verdict == "unknown"
    suggestions = dictionary.suggestions(finding.word) if unknown else []
    if args.json:
        fields = {name: value for name, value in finding._asdict().items() if name != "caution"}
        print(json.dumps({**fields, "suggestions": suggestions}))
    else:
        print(_advice(finding, suggestions))
    return 1 if unknown else 0


def _advice(finding: Finding, suggestions: list[str]) -> str:
    lines = [f"{finding.word.upper()} {VERDICTS[finding.verdict]}."]
    if finding.caution:
        lines.append(finding.caution)
    if finding.definition:
        lines.append(f"Meaning: {finding.definition}")
    if finding.pronunciation:
        lines.append(f"Say: {finding.pronunciation}")
    if finding.spelling:
        lines.append(f"This spelling is {finding.spelling} only.")
    if finding.compound:
        lines.append("It looks like a compound (rule 7), but the table decides.")
    if suggestions:
        lines.append(f"Near spellings: {', '.join(suggestions)}")
    return "\n".join(lines)
