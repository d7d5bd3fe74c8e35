"""Rebuild the dictionary's data. The same sources always give the same contents.

sudo apt install scowl wordnet-base
pip install -e '.[dictionary]'
python -m tools.dictionary
"""

import argparse
from pathlib import Path

from letterbox.errors import LetterboxError
from letterbox.words.dictionary import FOLDER
from letterbox.words.table import pack
from tools.dictionary import sources
from tools.dictionary.tables import tables


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dictionary", description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--out", type=Path, default=FOLDER)
    args = parser.parse_args()
    for source in (args.scowl / "english-words.10", args.wordnet / "data.noun"):
        if not source.is_file():
            parser.exit(2, f"{source} is missing; run: sudo apt install scowl wordnet-base\n")
    try:
        found = sources.read(args.scowl, args.wordnet)
    except ModuleNotFoundError as error:
        parser.exit(2, f"{error.name} is missing; run: pip install -e '.[dictionary]'\n")
    except LetterboxError as error:
        parser.exit(2, f"{error}\n")
    args.out.mkdir(parents=True, exist_ok=True)
    for name, rows in tables(found).items():
        written = (args.out / f"{name}.bin").write_bytes(pack(rows))
        print(f"{name}.bin: {len(rows):,} rows, {written:,} bytes")


if __name__ == "__main__":
    main()
