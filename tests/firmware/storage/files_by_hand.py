"""What people do to the files of a box that is switched off."""

import json
import shutil

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")


def resave(path, encoding="utf-8"):
    """As Notepad might, or an editor that tidies JSON."""
    data = path.read_bytes()
    if b"\r" not in data:
        text = data.decode()
        text = json.dumps(json.loads(text), indent=2) if path.suffix == ".json" else text
        path.write_bytes(text.rstrip("\n").replace("\n", "\r\n").encode(encoding))


def resave_all(folder, encoding="utf-8"):
    for path in folder.rglob("*.*"):
        resave(path, encoding)


def renumber(folder, number, stem, keep=False):
    for path in (folder / "games").glob(f"{number:06}.*"):
        (shutil.copy if keep else shutil.move)(path, path.with_stem(stem))


def copy_over(source, folder):
    shutil.copytree(source, folder, dirs_exist_ok=True, copy_function=shutil.copy)
