"""Check that on every Pi, each dependency comes from apt or as a wheel, so nothing is compiled.

`pip download --platform` judges markers by this computer, so the requirements are walked here.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from email import message_from_bytes
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).parents[1]
RELEASES = {"Bookworm": ("3.11", 36), "Trixie": ("3.13", 41)}  # Python, and glibc 2.N
MACHINES = ("armv6l", "armv7l", "aarch64")

# By apt package: the name that pip knows it by, and its version in each release of the Pi's OS.
FROM_APT = {
    "python3-cbor2": ("cbor2", {"Bookworm": "5.4.6", "Trixie": "5.6.5"}),
    "python3-charset-normalizer": ("charset-normalizer", {"Bookworm": "3.0.1", "Trixie": "3.4.2"}),
    "python3-gpiozero": ("gpiozero", {"Bookworm": "2.0.1", "Trixie": "2.0.1"}),
    "python3-pil": ("pillow", {"Bookworm": "9.4.0", "Trixie": "11.1.0"}),
    "python3-pygame": ("pygame", {"Bookworm": "2.1.2", "Trixie": "2.6.1"}),
    "python3-smbus2": ("smbus2", {"Bookworm": "0.4.2", "Trixie": "0.4.3"}),
    "python3-spidev": ("spidev", {"Bookworm": "3.6", "Trixie": "3.6"}),
}


def installed_by_setup(release: str) -> dict[str, str]:
    script = (CHECKOUT / "firmware/setup/packages.sh").read_text()
    listed = re.findall(r"(?ms)^PACKAGES=\((.*?)\)", script)[0]
    known = (FROM_APT[package] for package in listed.split() if package in FROM_APT)
    return {name: versions[release] for name, versions in known}


def needs_of_wheel(requirement: Requirement, release: str, machine: str) -> list[str]:
    python, glibc = RELEASES[release]
    tags = ["linux", "manylinux2014", *(f"manylinux_2_{n}" for n in range(17, glibc + 1))]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--dest", folder]
        command += ["--only-binary=:all:", f"--python-version={python}"]
        command += [f"--platform={tag}_{machine}" for tag in tags]
        if subprocess.run([*command, f"{requirement.name}{requirement.specifier}"]).returncode:
            sys.exit(f"{release} on {machine}: no wheel for {requirement}; take it from apt")
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            name = next(name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
            return message_from_bytes(wheel.read(name)).get_all("Requires-Dist", [])


def from_pip(release: str, machine: str) -> set[str]:
    python, _ = RELEASES[release]
    pi = {"sys_platform": "linux", "platform_system": "Linux", "platform_machine": machine}
    pi |= {"python_version": python, "python_full_version": f"{python}.0"}
    apt = installed_by_setup(release)
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    waiting = [(text, {""}) for text in project["dependencies"]]
    fetched: set[Requirement] = set()
    while waiting:
        text, extras = waiting.pop()
        wanted = Requirement(text)
        if wanted.marker and not any(wanted.marker.evaluate(pi | {"extra": e}) for e in extras):
            continue
        version = apt.get(canonicalize_name(wanted.name))
        if wanted not in fetched and not (version and version in wanted.specifier):
            fetched.add(wanted)
            needs = needs_of_wheel(wanted, release, machine)
            waiting += [(need, {"", *wanted.extras}) for need in needs]
    return {wanted.name for wanted in fetched}


if __name__ == "__main__":
    for release in RELEASES:
        for machine in MACHINES:
            print(f"ok: {release} on {machine}: pip fetches", *sorted(from_pip(release, machine)))
