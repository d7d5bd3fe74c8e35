"""Every link in the manual, and every page that the code names, leads somewhere."""

import os
import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

CHECKOUT = Path(__file__).parents[1]
FENCED = re.compile(r"(?ms)^ *```.*?^ *```")
LINK = re.compile(r'\]\(([^)\s]+)|\b(?:src|href)="([^"]+)"|^\[[^]]+\]: +(\S+)', re.MULTILINE)
NAMED_PAGE = re.compile(r"(?<![\w.-])docs/[\w/-]+\.md(?:#[\w-]+)?")


def files(root):
    """The project's own files, found without git, which a copy may not have."""
    for folder, folders, names in os.walk(root):
        here = Path(folder)
        folders[:] = [name for name in folders if not is_made(here / name, root)]
        yield from (here / name for name in names)


def is_made(folder, root):
    return (
        (folder.name.startswith(".") and folder.name not in (".ci", ".github"))
        or folder.name == "__pycache__"
        or folder.suffix == ".egg-info"
        or folder in (root / "build", root / "dist")
        or (folder / "pyvenv.cfg").exists()
    )


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    seen = Counter()
    for heading in re.findall(r"(?m)^#+ (.*)", prose(page)):
        words = re.sub(r"\]\([^)]*\)", "", heading).strip()
        anchor = re.sub(r"[^\w -]", "", words).lower().replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def links(file, root):
    """Each link in a file, with the folder that it starts from."""
    if file.suffix == ".md":
        for groups in LINK.findall(re.sub(r"`[^`\n]*`", "", prose(file))):
            link = "".join(groups)
            if not re.match(r"[a-z]+:", link):
                yield file.parent, file.name + link if link.startswith("#") else link
    elif b"\0" not in (data := file.read_bytes()):
        for link in NAMED_PAGE.findall(data.decode(errors="replace")):
            yield root, link


def leads_somewhere(folder, link):
    name, _, anchor = unquote(link).partition("#")
    target = folder / name
    return target.exists() and (not anchor or anchor in anchors(target))


def broken(root):
    return sorted(
        f"{file.relative_to(root)}: {link}"
        for file in files(root)
        for folder, link in links(file, root)
        if not leads_somewhere(folder, link)
    )


def test_every_link_picture_and_named_page_is_there():
    assert broken(CHECKOUT) == []


def test_each_kind_of_broken_link_is_found(tmp_path):
    docs = "docs"  # not spelt out in a path, or the test above would look for these pages
    (tmp_path / docs / "build").mkdir(parents=True)
    (tmp_path / docs / "build/a.md").write_text(
        "# A `b`†\n```sh\n# comment\n```\n"
        "[good](#a-b) [good](https://example.org) [bad](#comment) [bad](gone.md)\n"
        '![bad](gone.png) <img src="gone.gif">\n',
        "utf-8",
    )
    (tmp_path / "run").write_text(f"# See {docs}/build/a.md and {docs}/gone.md.\n")
    found = [line.partition(": ")[2] for line in broken(tmp_path)]
    assert found == ["a.md#comment", "gone.gif", "gone.md", "gone.png", f"{docs}/gone.md"]
