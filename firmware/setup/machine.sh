# shellcheck shell=bash
# What kind of machine this is, and which kinds are refused.

# A chroot may have been given its host's /run.
booted() { ! $chroot && [[ -d /run/systemd/system ]]; }

# The same test as is_a_pi in firmware/pins/gpio.py.
is_a_pi() {
    if [[ -e /proc/device-tree/model ]]; then
        grep -qa "Raspberry Pi" /proc/device-tree/model
    else
        grep -qsE '^Revision\s*:\s*0*[1-9a-f]' /proc/cpuinfo
    fi
}

check_machine() {
    local simulator="to play on any computer, see 'letterbox sim' in README.md"
    $chroot || is_a_pi || fail "this is not a Raspberry Pi; $simulator; for an image, add --chroot"
    ((EUID == 0)) || fail "this needs root, so run 'sudo ./setup.sh'; $simulator"
    if ! $chroot && grep -q overlayroot=tmpfs /proc/cmdline; then
        fail "the overlay file system would forget every change; turn it off in raspi-config"
    fi
    PYTHON=$(readlink -e /usr/bin/python3 || true)
    [[ $PYTHON =~ python3\.([0-9]+)$ && ${BASH_REMATCH[1]} -ge 11 ]] ||
        fail "this needs Python 3.11 or later; flash Raspberry Pi OS Bookworm or Trixie"
}

# letterbox-backup.service takes it too, for an instant, to wait for us.
take_lock() {
    exec {lock}</opt
    flock --wait 1 "$lock" || fail "another setup.sh is running; let it finish"
}
