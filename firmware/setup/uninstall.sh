# shellcheck shell=bash
# Taking away all but the config, the saved games and apt's packages.

CACHE=/var/cache/letterbox
NO_WIZARD=/etc/systemd/system/userconfig.service.d/letterbox.conf # from firmware/card/install.sh

uninstall_letterbox() {
    local file service
    plan_without_our_lines # first, as the checkout may be the release that goes
    if booted && [[ -e ${SYSTEM_FILES[letterbox.service]} ]]; then
        change "stop the box" systemctl stop letterbox "letterbox-backup.*"
    fi
    for service in "${SERVICES[@]}"; do
        ! enabled "$service" || change "no longer start $service" systemctl -q disable "$service"
    done
    for file in "${SYSTEM_FILES[@]}" "$COMMAND" "$PREFIX" "$STATE-trial" "$CACHE" "$NO_WIZARD"; do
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
    put_on_boot config.txt "take its lines out of"
}
