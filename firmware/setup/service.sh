# shellcheck shell=bash
# The service, its user and its rules: putting them in place, starting it, and going back.

SERVICES=(letterbox-config letterbox)

# Where each file in systemd/ goes.
declare -A SYSTEM_FILES=(
    [letterbox.service]=/etc/systemd/system/letterbox.service
    [letterbox-config.service]=/etc/systemd/system/letterbox-config.service
    [letterbox-backup.service]=/etc/systemd/system/letterbox-backup.service
    [letterbox-backup.path]=/etc/systemd/system/letterbox-backup.path
    [modules.conf]=/etc/modules-load.d/letterbox.conf
    [polkit.rules]=/etc/polkit-1/rules.d/50-letterbox.rules
    [sysusers.conf]=/etc/sysusers.d/letterbox.conf
    [udev.rules]=/etc/udev/rules.d/60-letterbox.rules
)

running() { booted && systemctl --quiet is-active letterbox; }

enabled() { systemctl --quiet is-enabled "$1" 2>/dev/null; }

has_user() {
    local group groups
    groups=" $(id -Gn letterbox 2>/dev/null) " || return
    for group in gpio i2c spi audio input video; do
        [[ $groups == *" $group "* ]] || return
    done
}

# put_in_place FILES NAME. An older release may not have it.
put_in_place() {
    local file=${SYSTEM_FILES[$2]}
    [[ ! -e $1/$2 ]] || cmp -s "$1/$2" "$file" || change "write $file" copy "$1/$2" "$file"
}

# select_release RELEASE FILES: FILES is the systemd/ folder that goes with it.
select_release() {
    local name
    # The groups come first: udev may not look again for one that it has not found.
    put_in_place "$2" sysusers.conf
    has_user || change "make the user letterbox" systemd-sysusers letterbox.conf
    for name in "${!SYSTEM_FILES[@]}"; do
        [[ $name == sysusers.conf ]] || put_in_place "$2" "$name"
    done
    [[ $(readlink "$CURRENT") == "$1" ]] || change "point $CURRENT at $1" point_at "$1"
}

enable_services() {
    local service
    for service in "${SERVICES[@]}"; do
        enabled "$service" ||
            change "start $service at every boot" systemctl --quiet --no-reload enable "$service"
    done
}

restart_service() {
    if [[ -S /run/udev/control ]]; then
        udevadm control --reload
        udevadm trigger --settle -s gpio -s i2c-dev -s spidev -s pwm -s leds
        udevadm trigger --settle -y tty10
    fi
    systemctl daemon-reload
    show nothing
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
