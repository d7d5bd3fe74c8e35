#!/usr/bin/env bash
# Installs, upgrades or removes Letterbox on a Raspberry Pi. See docs/install/shell.md.
#
# Each version is built and tried in a folder of its own before a link makes it the current one.
# Every step looks before it acts, and acts only through `change`, which --dry-run holds back.
set -Eeuo pipefail
umask 022
export PATH=/usr/sbin:/usr/bin:/sbin:/bin # the system's Python, whatever venv is active

CHECKOUT=$(dirname "$(readlink -f "$0")")
SOURCES=(setup.sh pyproject.toml README.md LICENSE letterbox firmware systemd)

# 'letterbox card' brings the libraries that pip would fetch, and a way to show progress.
from_card=false
[[ ! -d $CHECKOUT/libraries ]] || { from_card=true && SOURCES+=(libraries); }
tell() { "${LETTERBOX_TELL:-true}" "$1" || true; }

PREFIX=/opt/letterbox
CURRENT=$PREFIX/current
COMMAND=/usr/local/bin/letterbox
CARD_CONFIG=/boot/firmware/letterbox.toml
LAST_GOOD=/etc/letterbox/last-good.toml
CONFIG=/etc/letterbox/config.toml
[[ ! -e $CARD_CONFIG ]] || CONFIG=$CARD_CONFIG
STATE=/var/lib/letterbox
KEPT=$STATE-before-update # until the new version has started
UNUSED=built-but-unused # in a release, so that a power cut does not cost another build
TRIAL=/run/systemd/system/letterbox-trial.service
REBOOT_FLAG=/run/reboot-required # Debian's own, and gone after a reboot

# All that has native code comes from apt, so that pip needs only pure Python wheels.
PACKAGES=(
    python3-venv python3-setuptools python3-wheel polkitd
    python3-pil python3-pygame python3-cbor2 python3-smbus2 python3-spidev python3-gpiozero
    python3-charset-normalizer
)
SERVICES=(letterbox-config letterbox)

# Where each file in systemd/ goes.
declare -A SYSTEM_FILES=(
    [letterbox.service]=/etc/systemd/system/letterbox.service
    [letterbox-config.service]=/etc/systemd/system/letterbox-config.service
    [modules.conf]=/etc/modules-load.d/letterbox.conf
    [polkit.rules]=/etc/polkit-1/rules.d/50-letterbox.rules
    [sysusers.conf]=/etc/sysusers.d/letterbox.conf
    [udev.rules]=/etc/udev/rules.d/60-letterbox.rules
)

# Our lines in config.txt run from the mark to the baud rate.
MARK="# Letterbox: "
BAUD_RATE="dtparam=i2c_arm_baudrate=400000"

board=""
chroot=false
config_before=""
dry_run=false
changes=0
doing="look the system over"

usage() {
    cat <<END
usage: sudo ./setup.sh [--board NAME] [--chroot] [--dry-run] [--uninstall]

Install Letterbox from this checkout, or upgrade to it, and start it at every boot.

  --board NAME  for table, adafruit-oled-bonnet, waveshare-oled-hat, waveshare-2.42,
                three-buttons or full
  --chroot      this is a Pi's image in an image builder's chroot: start nothing
  --dry-run     say what would change, and change nothing
  --uninstall   remove it, but keep the config and the saved games
END
}

# ---- Helpers

fail() {
    echo "setup.sh: $*" >&2
    exit 2
}

# A subshell's failure reaches the main shell too, which alone reports it.
on_error() {
    ((BASH_SUBSHELL)) || fail "could not $doing; put right what is reported above, and run it again"
}

# change WHAT COMMAND...
change() {
    doing=$1
    shift
    changes=$((changes + 1))
    if $dry_run; then
        echo "Would $doing"
    else
        echo "${doing^}"
        "$@"
        sync # this is a box that people switch off by the plug
    fi
}

# write FILE TEXT. A power cut leaves the old file or the new one.
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "$2" >"$1.new"
    sync "$1.new"
    mv "$1.new" "$1"
}

# link NAME TARGET, with no moment at which NAME is missing.
link() {
    ln -sfn "$2" "$1.new"
    mv -T "$1.new" "$1"
}

# A chroot may have been given its host's /run.
booted() { ! $chroot && [[ -d /run/systemd/system ]]; }

running() { booted && systemctl --quiet is-active letterbox; }

enabled() { systemctl --quiet is-enabled "$1" 2>/dev/null; }

# ---- What it refuses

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
    python3 -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
        fail "this needs Python 3.11 or later; flash Raspberry Pi OS Bookworm or Trixie"
}

take_lock() {
    exec {lock}</opt
    flock --nonblock "$lock" || fail "another setup.sh is running; let it finish"
}

# ---- Packages

installed() { [[ $(dpkg-query -Wf '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# The options keep apt from writing its caches, even in a dry run.
apt_offers() {
    [[ $(apt-cache -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= show "$1" 2>/dev/null) ]]
}

brought() {
    local module=${1#python3-}
    [[ -d $CHECKOUT/libraries/${module//-/_} ]]
}

missing_packages() {
    local package wanted=("${PACKAGES[@]}")
    # Raspberry Pi OS has this one. Debian has not, and there pip supplies it.
    if ! installed python3-lgpio && apt_offers python3-lgpio; then
        wanted+=(python3-lgpio)
    fi
    for package in "${wanted[@]}"; do
        installed "$package" || brought "$package" || echo "$package"
    done
}

apt_get_install() {
    apt-get -qq -o DPkg::Lock::Timeout=300 -o DPkg::Use-Pty=0 \
        install --no-install-recommends "$@" </dev/null
}

# apt does nothing more until what a power cut interrupted is done.
finish_cut_install() {
    dpkg --configure --pending </dev/null || true # it fails on what only apt can fetch again
    apt_get_install --fix-broken
}

# A Pi has no clock, and apt refuses lists that seem to come from the future.
wait_for_network() {
    systemctl start network-online.target
    systemctl --quiet is-active systemd-timesyncd || return 0
    timeout 60 sh -c 'until [ -e /run/systemd/timesync/synchronized ]; do sleep 1; done' || true
}

apt_install() {
    local missing
    export DEBIAN_FRONTEND=noninteractive
    ! $from_card || wait_for_network
    apt-get -qq update
    [[ -z $(dpkg --audit; ls /var/lib/dpkg/updates) ]] || finish_cut_install
    mapfile -t missing < <(missing_packages) # again, from the fresh lists
    apt_get_install "${missing[@]}"
}

install_packages() {
    local missing
    mapfile -t missing < <(missing_packages)
    ((${#missing[@]} == 0)) || change "install ${missing[*]}" apt_install
}

# ---- The program

source_files() {
    (cd "$CHECKOUT" && find "${SOURCES[@]}" -name __pycache__ -prune -o -type f -print0) |
        LC_ALL=C sort -z
}

# Names a release by all that goes into it. A venv works with only one minor version of Python.
fingerprint() {
    {
        python3 -I -c 'import sys; print(sys.version_info[:2])'
        source_files | (cd "$CHECKOUT" && xargs -0 sha256sum)
    } | sha256sum | cut -c -12
}

# Loads what the service will, and reads the config that it will be given.
try_release() {
    PYGAME_HIDE_SUPPORT_PROMPT=1 "$1/bin/python" -I -B - <<'END'
import sys

try:
    import PIL.Image, pygame.mixer, firmware.cli, firmware.commands.run, firmware.places

    firmware.places.load_config(None)
except Exception as error:
    sys.exit(str(error))
END
}

build_release() {
    local release=$1 wanted=("$1/source") site
    unfinished=$release
    trap 'rm -rf "$unfinished"' EXIT
    rm -rf "$release"

    # pip builds in the source's own folder, so it is given a copy.
    mkdir -p "$release/source"
    source_files | tar -C "$CHECKOUT" --null -cT - |
        tar -C "$release/source" -x --no-same-owner
    chmod -R u=rwX,go=rX "$release/source"

    python3 -I -m venv --system-site-packages "$release"
    if $from_card; then
        site=$(echo "$release"/lib/python3*/site-packages)
        "$release/bin/python" -I -m compileall -q -d "$site" "$release/source/libraries"
        mv "$release"/source/libraries/* "$site"
        wanted+=(--no-index --no-deps)
    elif ! installed python3-lgpio; then
        wanted+=("lgpio>=0.2.2")
    fi
    "$release/bin/pip" install --quiet --no-input --no-cache-dir --disable-pip-version-check \
        --only-binary :all: --no-build-isolation --no-warn-conflicts "${wanted[@]}"
    mv "$release/source/systemd" "$release/systemd"
    rm -r "$release/source"

    try_release "$release"
    trap - EXIT
    sync
    touch "$release/$UNUSED"
}

# Whether it runs as the service would, on a copy of the saves, and finds them all readable.
passes_trial() {
    [[ ! -d $STATE ]] || cp -aT "$STATE" "$STATE-trial" || return
    sed -e "s,^ExecStart=$CURRENT\(.*\),ExecStart=$1\1 --state-dir $STATE-trial," \
        -e 's/^StateDirectory=.*/&-trial/; s/^Restart=.*/Restart=no/' \
        "$1/systemd/letterbox.service" >"$TRIAL"
    ln -s "${SYSTEM_FILES[letterbox.service]}.d" "$TRIAL.d" # the maker's own changes
    systemctl daemon-reload
    systemctl start letterbox-trial && systemctl stop letterbox-trial &&
        [[ $(ls "$STATE/damaged" 2>/dev/null) == "$(ls "$STATE-trial/damaged" 2>/dev/null)" ]]
}

clear_trial() {
    systemctl stop letterbox-trial 2>/dev/null || true
    systemctl reset-failed letterbox-trial 2>/dev/null || true
    rm -rf "$STATE-trial" "$TRIAL" "$TRIAL.d"
}

# hold_trial RELEASE. A new version may rewrite the saves in a format that the old cannot read, so
# it gets the real ones only after this. Until then a power cut leaves the old box as it was.
hold_trial() {
    local passed=true
    clear_trial
    systemctl stop letterbox
    passes_trial "$1" || passed=false
    clear_trial
    $from_card || systemctl start letterbox # a card's update keeps the display to the end
    ! $passed || return 0
    journalctl --quiet --boot --unit=letterbox-trial --output=cat --lines=20 >&2 || true
    rm -r "${1:?}/$UNUSED" "$1"
    fail "the new version did not start on the saved games, so the old one is back"
}

keep_saves() {
    systemctl stop letterbox
    rm -rf "$KEPT" "$KEPT.new"
    cp -aT "$STATE" "$KEPT.new"
    sync
    mv -T "$KEPT.new" "$KEPT"
}

# What the new version made of them is set aside. KEPT stays, in case of a power cut.
put_saves_back() {
    systemctl stop letterbox
    rm -rf "$STATE.new" "$STATE-failed-update"
    cp -aT "$KEPT" "$STATE.new"
    sync
    [[ ! -e $STATE ]] || mv -T "$STATE" "$STATE-failed-update"
    mv -T "$STATE.new" "$STATE"
}

# Renamed first, so that a power cut never leaves a part of it to be put back.
forget_kept_saves() {
    rm -rf "$KEPT.new"
    mv -T "$KEPT" "$KEPT.new"
    sync
    rm -r "$KEPT.new"
}

other_releases() {
    [[ ! -d $PREFIX/releases ]] || find "$PREFIX/releases" -mindepth 1 -maxdepth 1 ! -path "$1"
}

remove_other_releases() {
    local release
    for release in $(other_releases "$1"); do
        change "remove $release" rm -r "$release"
    done
}

# ---- The service

has_user() {
    local group groups
    groups=" $(id -Gn letterbox 2>/dev/null) " || return
    for group in gpio i2c spi audio input video; do
        [[ $groups == *" $group "* ]] || return
    done
}

point_at() {
    link "$CURRENT" "$1"
    rm -f "$1/$UNUSED"
}

# select_release RELEASE FILES: FILES is the systemd/ folder that goes with it.
select_release() {
    local name file
    for name in "${!SYSTEM_FILES[@]}"; do
        file=${SYSTEM_FILES[$name]}
        [[ -e $2/$name ]] || continue # an older release
        cmp -s "$2/$name" "$file" || change "write $file" write "$file" "$(<"$2/$name")"
    done
    has_user || change "make the user letterbox" systemd-sysusers letterbox.conf
    [[ $(readlink "$CURRENT") == "$1" ]] || change "point $CURRENT at $1" point_at "$1"
}

restart_service() {
    if [[ -S /run/udev/control ]]; then
        udevadm control --reload
        udevadm trigger --settle -s gpio -s i2c-dev -s spidev -s pwm -s leds
        udevadm trigger --settle -y tty10
    fi
    systemctl daemon-reload
    systemctl restart letterbox # returns once the box says that it is ready
}

# start_service [RELEASE]: the release to go back to, if this one will not start.
start_service() {
    restart_service && return
    [[ $1 ]] || fail "installed, but the box did not start; reboot, then run 'letterbox doctor'"
    [[ ! -d $KEPT ]] || change "put the saved games back" put_saves_back
    select_release "$1" "$1/systemd"
    [[ ! -d $KEPT ]] || change "remove $KEPT" forget_kept_saves
    [[ ! $config_before ]] || cp "$config_before" "$CONFIG" # the old version may know no board
    restart_service
    remove_other_releases "$1"
    fail "the new version did not start, so the old one is back; see 'journalctl -u letterbox'"
}

# ---- The config, and config.txt

# ask QUESTION [BLANK]: see firmware/card/setup_questions.py. It says by itself what is wrong.
ask() {
    local python=python3 blank=${2-$CHECKOUT/systemd/config.toml}
    [[ -d $CHECKOUT/firmware ]] || python=$CURRENT/bin/python # this is the installed setup.sh
    # In a dry run, what reads a config may not be installed yet.
    ! $dry_run || installed python3-charset-normalizer || blank=""
    "$python" -I -B -c 'import sys
checkout = sys.argv.pop(1)
sys.path[:0] = checkout, f"{checkout}/libraries"
from firmware.card.setup_questions import main
main()' "$CHECKOUT" "$1" "$board" "$blank"
}

replace_config() {
    config_before=$CONFIG.before-board
    cp "$CONFIG" "$config_before"
    write "$CONFIG" "$1"
}

write_config() {
    local text
    [[ ! -e $CONFIG || $board ]] || return 0
    text=$(ask config) || exit 2
    if [[ ! -e $CONFIG ]]; then
        change "write $CONFIG" write "$CONFIG" "$text"
    elif ! cmp -s "$CONFIG" - <<<"$text"; then
        change "name the board in $CONFIG" replace_config "$text"
    fi
}

keep_copy() {
    install -D -m 644 "$CARD_CONFIG" "$LAST_GOOD.new"
    sync "$LAST_GOOD.new"
    mv "$LAST_GOOD.new" "$LAST_GOOD"
}

# The copy also tells letterbox-config.service that config.txt has been seen to, so it comes after.
keep_good_config() {
    [[ -e $CARD_CONFIG ]] && ! cmp -s "$CARD_CONFIG" "$LAST_GOOD" || return 0
    if ask config >/dev/null; then
        change "keep a copy of $CARD_CONFIG" keep_copy
    else
        echo "Until that is put right, the box plays on its last good config."
    fi
}

boot_config() {
    local file
    for file in /boot/firmware/config.txt /boot/config.txt; do
        [[ ! -f $file ]] || { echo "$file" && return; }
    done
}

# Prints FILE without our lines. Their [all] stays if later lines depend on it.
without_our_lines() {
    awk -v mark="$MARK" '
        index($0, mark) == 1 { ours = 1; owed = 1; next }
        ours && /^(\[all\]|dtparam=(spi|i2c_arm)=[a-z]*|dtoverlay=pwm,.*)\r?$/ { next }
        ours && /^dtparam=i2c_arm_baudrate=/ { ours = 0; next }
        owed { print "[all]"; ours = owed = 0 }
        { print }
    ' "$1"
}

# edit_boot_config FILE [LINES]
edit_boot_config() {
    local text
    text=$(without_our_lines "$1")
    cp --backup=numbered "$1" "$1.before-letterbox"
    sync "$1.before-letterbox"
    # In place, as a cut while FAT renames a file can lose it. This can tear only from our lines on.
    text+=${2:+$'\n\n'$2}
    printf '%s\n' "$text" 1<>"$1"
    truncate -s "$(printf '%s\n' "$text" | wc -c)" "$1"
}

# Not raspi-config: it cannot set the speed, keeps no copy, and is not on every image.
set_boot_config() {
    local file needs lines what=""
    file=$(boot_config)
    needs=$(ask lines) || exit 2
    lines="${MARK}for the display and the buzzer"$'\n[all]\n'"$needs"$'\n'$BAUD_RATE
    [[ $needs != *i2c_arm=on* ]] || what+=", I2C"
    [[ $needs != *spi=on* ]] || what+=", SPI"
    [[ $needs != *=pwm* ]] || what+=", PWM"
    what=${what#, }
    if [[ -z $file ]]; then
        echo "There is no config.txt in /boot, so turn these on yourself: $what."
    elif [[ $(tr -d '\r' <"$file") != *"$lines"* ]]; then
        change "turn on $what in $file" edit_boot_config "$file" "$lines"
        $dry_run || $chroot || touch "$REBOOT_FLAG"
    fi
}

# ---- The jobs

install_letterbox() {
    local source service release current fallback=""
    for source in "${SOURCES[@]}"; do
        [[ -e $CHECKOUT/$source ]] || fail "$CHECKOUT has no $source; run this in a whole clone"
    done
    ask lines "" >/dev/null || exit 2 # is there such a board?
    release=$PREFIX/releases/$(fingerprint)
    current=$(readlink -e "$CURRENT" || true)

    install_packages
    if [[ $current != "$release" ]]; then
        tell "Update, step 2 of 4: building it. This takes some minutes."
        [[ -e $release/$UNUSED ]] || change "build and try $release" build_release "$release"
        ! { running || $from_card; } || fallback=$current
    fi
    if [[ $fallback ]]; then
        tell "Update, step 3 of 4: trying it on a copy of the saved games."
        change "try it on a copy of the saved games" hold_trial "$release"
    fi
    tell "Update, step 4 of 4: starting it."

    # The board is named before the service exists, so that it never starts on other pins.
    write_config
    set_boot_config
    keep_good_config
    if [[ $fallback && -d $STATE ]]; then
        change "keep a copy of the saved games" keep_saves
    elif [[ $current == "$release" && -d $KEPT ]]; then # a power cut broke off the last run here
        fallback=$(other_releases "$release" | head -n 1)
    fi
    select_release "$release" "$CHECKOUT/systemd"
    [[ -e $COMMAND ]] || change "add $COMMAND" link "$COMMAND" "$CURRENT/bin/letterbox"
    for service in "${SERVICES[@]}"; do
        enabled "$service" || change "start $service at every boot" systemctl -q enable "$service"
    done
    # After an upgrade that was cut short, the box may still be running another release.
    if booted && { ((changes)) || ! running || [[ $(other_releases "$release") ]]; }; then
        change "start the box" start_service "$fallback"
    fi
    [[ ! -d $KEPT ]] || change "remove $KEPT" forget_kept_saves
    remove_other_releases "$release"
}

# For letterbox-config.service.
configure_letterbox() {
    printf '\n== %s has changed\n' "${CARD_CONFIG##*/}"
    set_boot_config
    keep_good_config
    sync
    exit
}

uninstall_letterbox() {
    local file service
    if booted && [[ -e ${SYSTEM_FILES[letterbox.service]} ]]; then
        change "stop the box" systemctl stop letterbox
    fi
    for service in "${SERVICES[@]}"; do
        ! enabled "$service" || change "no longer start $service" systemctl -q disable "$service"
    done
    for file in "${SYSTEM_FILES[@]}" "$COMMAND" "$PREFIX" "$STATE-trial"; do
        [[ ! -e $file && ! -L $file ]] || change "remove $file" rm -r "$file"
    done
    if booted && ((changes)); then
        change "tell systemd" systemctl daemon-reload
    fi
    # Someone's own account may be called letterbox too, but its home is elsewhere.
    if [[ $(getent passwd letterbox) == *":$STATE:"* ]]; then
        # The user's number may be given out again. systemd hands the folder back on a reinstall.
        [[ ! -d $STATE ]] || change "hand $STATE to root" chown -R root: "$STATE"
        change "remove the user letterbox" userdel letterbox
    fi
    file=$(boot_config)
    if [[ $file ]] && grep -qF "$MARK" "$file"; then
        change "take its lines out of $file" edit_boot_config "$file"
    fi
}

report() {
    ((changes)) || echo "Nothing to change."
    if $dry_run; then
        echo "This was a dry run: nothing was changed."
    elif [[ $1 == uninstall ]]; then
        echo "Letterbox is removed. Any config and saved games are kept: $CONFIG, $STATE"
    elif $chroot; then
        echo "Letterbox is installed, and starts when a Pi boots this image."
    elif $from_card; then
        echo "Letterbox is installed."
    elif [[ -e $REBOOT_FLAG ]]; then
        echo "Letterbox is installed. A reboot is needed: run 'sudo reboot', then 'letterbox doctor'."
    else
        echo "Letterbox is installed. No reboot is needed. Check it with 'letterbox doctor'."
    fi
}

main() {
    local job=install option
    while (($#)); do
        option=$1
        shift
        case $option in
            --board | --board=*)
                board=${option#--board=}
                [[ $option != --board ]] || { board=${1-} && shift || true; }
                [[ $board ]] || fail "--board needs a name; see --help"
                ;;
            --chroot) chroot=true ;;
            --dry-run) dry_run=true ;;
            --take-config) job=configure ;;
            --uninstall) job=uninstall ;;
            -h | --help) usage && return ;;
            *) fail "there is no option ${option@Q}; see --help" ;;
        esac
    done
    check_machine
    take_lock
    trap on_error ERR
    "${job}_letterbox"
    report "$job"
}

main "$@"
