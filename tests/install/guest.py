"""A scratch Debian, booted in a container, for setup.sh to be let loose in.

Its apt, pip, systemd, logind and polkit are real. It passes for a Pi by a config.txt and a
revision in /proc/cpuinfo. It has no GPIO chip, so the service is given gpiozero's mock pins.
"""

import os
import shutil
import signal
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.install.shell import Shell

CHECKOUT = Path(__file__).parents[2]
PATIENCE_SECONDS = 600
CONFIG_TXT = "/boot/firmware/config.txt"
DROP_INS = "/etc/systemd/system/letterbox.service.d"
DISGUISE = {
    CONFIG_TXT: "dtparam=audio=on\n#dtparam=i2c_arm=on\n\n[cm4]\notg_mode=1\n",
    "/etc/cpuinfo": "Revision\t: c03111\n",
    # The tests bring the kit's libraries. They must make do with apt's Pillow, as a Pi does.
    "/etc/pip.conf": "[install]\nconstraint = /etc/pip-limits.txt\n",
    "/etc/pip-limits.txt": "pillow<9.5; python_version < '3.12'\npillow<11.2\n",
    f"{DROP_INS}/mock.conf": "[Service]\nEnvironment=GPIOZERO_PIN_FACTORY=mock\n",
}

# systemd-nspawn expects a host that runs systemd. This gives it a cgroup and a /run of its own.
BOOT = """
mkdir "$1"
echo $$ >"$1/cgroup.procs"
exec unshare --cgroup --pid --kill-child --mount-proc sh -ec '
    mount -t cgroup2 none /sys/fs/cgroup
    mount -t tmpfs none /run
    exec systemd-nspawn --boot --directory "$1" --keep-unit --register=no --notify-ready=yes \
        --console=passive --link-journal=no --resolv-conf=copy-host --timezone=off
' sh "$2"
"""

# Raspberry Pi OS has lgpio in apt. Debian has not, and past Python 3.12 there is no wheel either.
# Mock pins never import it, so an empty package shows that setup.sh asks apt where it can.
OFFER_LGPIO = r"""
mkdir -p /srv/apt/lgpio/DEBIAN; cd /srv/apt
printf '%s\n' 'Package: python3-lgpio' 'Version: 0' 'Architecture: all' \
    'Maintainer: none' 'Description: empty' >lgpio/DEBIAN/control
dpkg-deb --build lgpio
cp lgpio/DEBIAN/control Packages
printf '%s\n' 'Filename: ./lgpio.deb' "Size: $(stat -c %s lgpio.deb)" \
    "SHA256: $(sha256sum lgpio.deb | cut -c -64)" >>Packages
echo 'deb [trusted=yes] file:/srv/apt ./' >/etc/apt/sources.list.d/lgpio.list
"""


def checkout_files():
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    return subprocess.check_output(listing, cwd=CHECKOUT, text=True).split("\0")[:-1]


def _child(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[0]


class Guest(Shell):
    def __init__(self, root, cgroup):
        self.root, self._cgroup = root, cgroup
        self.container = self._init = None

    def boot(self):
        """Returns when the guest's systemd says that it has finished."""
        _remove_children(self._cgroup)
        address = self.root.with_name("notify")
        address.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as news:
            news.bind(str(address))
            news.settimeout(120)
            self.container = subprocess.Popen(
                ["sh", "-ec", BOOT, "sh", self._cgroup / "guest", self.root],
                env=os.environ | {"NOTIFY_SOCKET": str(address)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
            )
            while b"READY=1" not in news.recv(4096):
                continue
        self._init = _child(_child(self.container.pid))  # unshare, systemd-nspawn, systemd
        self.run("mount --bind /etc/cpuinfo /proc/cpuinfo")

    def halt(self):
        if self.container and self.container.poll() is None:
            os.kill(int(_child(self.container.pid)), signal.SIGTERM)  # an orderly shutdown
            self.container.wait(PATIENCE_SECONDS)

    def path(self, name):
        return self.root / name.lstrip("/")

    def write(self, name, text):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_text(text)

    def attempt(self, script, user="root"):
        environment = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin", "LANG": "C.UTF-8"}
        environment["PIP_CERT"] = "/etc/host-ca.crt"
        environment |= {key: os.environ[key] for key in ["PIP_INDEX_URL"] if key in os.environ}
        enter = ["nsenter", "--all", "--target", self._init]
        return subprocess.run(
            [*enter, "runuser", "-u", user, "--", "bash", "-ec", script],
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )

    def files(self):
        """Every file with its inode and time of change, but for those that are always moving."""
        places = "/var/log", "/var/lib/letterbox", "'/boot/firmware/letterbox-*'"
        moving = " -o ".join(f"-path {name}" for name in places)
        listing = rf"find / -xdev \( {moving} \) -prune -o ! -type d -printf '%p %i %C@\n'"
        return set(self.run(listing).splitlines())

    def clone(self, name):
        """A copy of this checkout, as the maker would have it."""
        folder = f"/home/maker/{name}"
        for file in checkout_files():
            self.path(f"{folder}/{file}").parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / file, self.path(f"{folder}/{file}"))
        self.run(f"chown -R maker: {folder}")
        return folder


@contextmanager
def _own_cgroup():
    mounts = subprocess.check_output(["findmnt", "-nt", "cgroup2", "-o", "TARGET"], text=True)
    ours = Path("/proc/self/cgroup").read_text().partition("0::/")[2].strip()
    cgroup = Path(mounts.split()[0], ours, f"letterbox-test-{os.getpid()}")
    cgroup.mkdir()
    try:
        yield cgroup
    finally:
        _remove_children(cgroup)
        cgroup.rmdir()


def _remove_children(cgroup):
    for folder, children, _ in os.walk(cgroup, topdown=False):
        for child in children:
            Path(folder, child).rmdir()


@contextmanager
def booted(suite, folder):
    """Make and boot a guest of this Debian release, and remove it afterwards."""
    root = folder / "root"
    packages = "--include=systemd-sysv,dbus,udev,passwd,ca-certificates,python3"
    options = "--quiet", "--variant=apt", "--dpkgopt=force-unsafe-io"
    subprocess.run(["mmdebstrap", *options, packages, suite, root], check=True)
    (root / "etc/systemd/system/timers.target").symlink_to("/dev/null")  # its chores change files
    shutil.copy(ssl.get_default_verify_paths().cafile, root / "etc/host-ca.crt")
    with _own_cgroup() as cgroup:
        guest = Guest(root, cgroup)
        for name, text in DISGUISE.items():
            guest.write(name, text)
        try:
            guest.boot()
            guest.run("useradd --create-home maker")
            if suite != "bookworm":
                guest.run(OFFER_LGPIO)
            yield guest
        finally:
            guest.halt()
            shutil.rmtree(root)
