"""The guest under QEMU: its plug, and a shell in it."""

import io
import re
import signal
import socket
import subprocess
import tarfile
from contextlib import contextmanager, suppress

from PIL import Image

from tests.boot import images, reader
from tests.boot.agent import Agent
from tests.boot.table import PATIENCE_SECONDS, STATE, WIRING, until
from tests.boot.traffic import Traffic
from tests.install.guest import CHECKOUT
from tests.install.shell import Shell

CLONE = "/home/maker/letterbox"
SETUP = f"PIP_NO_INDEX=1 PIP_FIND_LINKS=/srv/wheels {CLONE}/setup.sh"
# lgpio's wheel needs more instructions than QEMU's default processor has.
COMPUTER = "-nodefaults -no-reboot -display none -nic none -accel tcg -cpu Nehalem -smp 2 -m 512"
KERNEL_OPTIONS = "console=ttyS0 quiet panic=-1 mitigations=off"


class Machine(Shell):
    def __init__(self, kernel, card, clone):
        self._kernel, self.card, self._clone = kernel, card, clone
        self.folder = card.parent
        self._qemu = self._connection = self._monitor = self._agent = self.traffic = None

    def plug_in(self, speaker=False, screen=False, counted=False):
        """If `counted`, it has one core, whose clock goes on by 2 ns for each instruction."""
        folder = self.folder
        wires = folder / "wires.bin"
        wires.write_bytes(b"")
        self.traffic = Traffic(wires, self.traffic.config if self.traffic else WIRING)
        self._connection, theirs = socket.socketpair()
        self._connection.settimeout(PATIENCE_SECONDS)
        self._agent = None
        options = [
            ("-kernel", self._kernel / "vmlinuz"),
            ("-initrd", self._kernel / "initramfs"),
            ("-append", f"{KERNEL_OPTIONS} {reader.text_on(self.card, 'cmdline.txt').strip()}"),
            # Raw, so that QEMU holds nothing back: a cut loses what the guest had not yet sent.
            # The host outlives the cut, so it need not sync.
            ("-drive", f"file={self.card},format=raw,if=virtio,cache=unsafe"),
            ("-drive", f"file={self._clone},format=raw,if=virtio,readonly=on"),
            ("-chardev", f"file,id=console,path={folder / 'console.log'}"),
            ("-serial", "chardev:console"),
            ("-chardev", f"file,id=wires,path={wires}"),
            ("-device", "isa-debugcon,chardev=wires"),
            ("-chardev", f"socket,id=agent,fd={theirs.fileno()}"),
            ("-device", "virtio-serial"),
            ("-device", "virtserialport,chardev=agent,name=org.qemu.guest_agent.0"),
        ]
        if counted:
            options += [("-smp", "1"), ("-icount", "shift=1")]
        if speaker:
            options += [
                ("-audiodev", f"wav,id=pci,path={folder / 'built-in.wav'}"),
                ("-device", "ES1370,audiodev=pci"),  # Linux leaves the other PCI cards muted
                ("-audiodev", f"wav,id=usb,path={folder / 'usb.wav'}"),
                ("-device", "qemu-xhci"),
                ("-device", "usb-audio,audiodev=usb"),
            ]
        self._monitor, monitor = socket.socketpair()
        self._monitor.settimeout(PATIENCE_SECONDS)
        if screen:
            options += [
                ("-device", "bochs-display,xres=1280,yres=720"),
                ("-chardev", f"socket,id=monitor,fd={monitor.fileno()}"),
                ("-mon", "monitor"),
            ]
        with theirs, monitor, (folder / "qemu.log").open("w") as log:
            self._qemu = subprocess.Popen(
                ["qemu-system-x86_64", *COMPUTER.split(), *(x for pair in options for x in pair)],
                stdin=subprocess.DEVNULL,
                stderr=log,
                pass_fds=[theirs.fileno(), monitor.fileno()],
            )
        if screen:
            self._await_prompt()

    def screen(self):
        """What QEMU's display shows. The last is kept."""
        self._monitor.sendall(f"screendump {self.folder / 'screen.ppm'}\n".encode())
        self._await_prompt()
        with Image.open(self.folder / "screen.ppm") as image:
            return image.convert("RGB")

    def _await_prompt(self):
        said = b""
        while not said.endswith(b"(qemu) "):
            said += (more := self._monitor.recv(4096))
            assert more, "the guest has ended"

    def pull_plug(self):
        if self.on:
            self._qemu.kill()
            self._qemu.wait()
        if self._qemu:
            self._connection.close()
            self._monitor.close()

    def power_cut(self):
        self.pull_plug()
        self.plug_in()

    def reboots(self):
        """Waits for the guest to do so by itself."""
        assert "Restarting system" in self.last_words()
        self.plug_in()

    @contextmanager
    def card_out(self):
        """Gives its boot partition, as another computer sees it."""
        self.pull_plug()
        with reader.mounted(self.card) as folder:
            yield folder
        self.plug_in()

    def go_online(self):
        self.run("ln -s apt /srv/network; sync")

    def put_state(self, sample):
        """Starts the stopped box on one of tests/samples."""
        with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as tar:
            tar.add(CHECKOUT / "tests/samples" / sample, ".")
        self.agent.write("/run/sample.tar", packed.getvalue())
        self.run(f"""rm -rf {STATE}; mkdir {STATE}; tar -C {STATE} -xf /run/sample.tar
            chown -R letterbox: {STATE}; systemctl start letterbox""")

    def settle(self):
        """Waits for the boot to end, and the installer and the backup with it."""
        self.run("""while systemctl is-active letterbox-install; do sleep 1; done
            systemctl is-system-running --wait
            while [ "$(systemctl list-jobs --no-legend)" ]; do sleep 1; done""")

    def keep_card(self, copy):
        self.run("sync")
        with self.frozen():
            return images.copy_card(self.card, copy)

    def log(self):
        with suppress(OSError):
            return self.agent.read("/boot/firmware/letterbox-log.txt").decode().strip()
        return ""

    def logs(self, words, after="=="):
        """Whether the log on the boot partition comes to have these words."""
        return until(lambda: words in self.log().partition(after)[2], pause=0.2)

    @contextmanager
    def frozen(self):
        self._qemu.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._qemu.send_signal(signal.SIGCONT)

    def last_words(self):
        """Waits for the guest to end by itself, and gives the end of its console."""
        self._qemu.wait(PATIENCE_SECONDS)
        self.pull_plug()
        return (self.folder / "console.log").read_text(errors="replace").splitlines()[-1]

    @property
    def on(self):
        return self._qemu is not None and self._qemu.poll() is None

    @property
    def agent(self):
        """Not spoken to until a test needs it, so it has no part in a boot."""
        self._agent = self._agent or Agent(self._connection)
        return self._agent

    def attempt(self, script, user="root"):
        become = [] if user == "root" else ["runuser", "-u", user, "--"]
        return self.agent.run([*become, "bash", "-ec", script], PATIENCE_SECONDS)

    def journal(self):
        """What the box itself has said."""
        return self.run("journalctl --boot --output=cat --identifier=letterbox --quiet")


@contextmanager
def booted(card, folder, clone, prepare=None, **options):
    """Boots a copy of a card, once `prepare` has had its boot partition.

    The folder keeps its console, journal, log and last picture.
    """
    machine = Machine(images.kernel(), images.copy_card(card, folder / "card.img"), clone)
    try:
        if prepare:
            with reader.mounted(machine.card) as boot_partition:
                prepare(boot_partition)
        machine.plug_in(**options)
        try:
            yield machine
        finally:
            journal = machine.run("journalctl --no-pager") if machine.on else ""
            log = machine.log() if machine.on else ""
            (folder / "journal.log").write_text(f"{journal}\n\n{log}")
        assert not re.search(r"letterbox\[\d+\]: Traceback", journal)
        assert "Traceback" not in log
    finally:
        machine.pull_plug()
        machine.card.unlink()
