"""Building the guest's kernel and cards, and keeping them outside the checkout."""

import hashlib
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

from tests.install.guest import CHECKOUT, checkout_files

HERE = Path(__file__).parent
CACHE = os.environ.get("LETTERBOX_BOOT")  # set by `run`


def kernel():
    """A folder with vmlinuz, initramfs and modules/."""
    return _built("kernel", "kernel", HERE / "guest")


def blank_card(release="bookworm"):
    return _built("card", release, HERE / "wizard", kernel(), release) / "card.img"


def clone(file):
    """This checkout as a tar file, which the guest is given as a second disk."""
    with tarfile.open(file, "w") as tar:
        for name in checkout_files():
            tar.add(CHECKOUT / name, name)
    return file


def old_clone(file, commit):
    git = ["git", "-c", f"safe.directory={CHECKOUT}"]  # this is root, in the maker's clone
    subprocess.run([*git, "archive", "-o", file, commit], cwd=CHECKOUT, check=True)
    return file


def copy_card(card, copy):
    subprocess.run(["cp", "--sparse=always", card, copy], check=True)
    return copy


def kept(name, inputs, fill):
    """A folder that `fill` has filled, now or earlier on the same inputs. The newest is kept."""
    folder = Path(CACHE, f"{name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]}")
    if not folder.exists():
        for old in folder.parent.glob(f"{name}-*"):
            shutil.rmtree(old)
        draft = folder.with_name(f"{folder.name}.new")
        draft.mkdir(parents=True)
        fill(draft)
        draft.rename(folder)
    return folder


def _built(what, name, sources, *arguments):
    script = HERE / f"build-{what}"
    inputs = [file.read_bytes() for file in (script, *sorted(sources.iterdir()))], arguments
    return kept(name, inputs, lambda draft: subprocess.run([script, draft, *arguments], check=True))
