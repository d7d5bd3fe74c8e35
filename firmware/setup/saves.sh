# shellcheck shell=bash
# The saved games, which a new version must prove itself on and must never cost.

STATE=/var/lib/letterbox
KEPT=$STATE-before-update # until the new version has started
TRIAL=/run/systemd/system/letterbox-trial.service

# Whether it runs as the service would, on a copy of the saves, and finds them all readable.
passes_trial() {
    [[ ! -d $STATE ]] || cp -aT "$STATE" "$STATE-trial" || return
    sed -e "s,^ExecStart=$CURRENT\(.*\),ExecStart=$1\1 --state-dir $STATE-trial," \
        -e 's/^StateDirectory=.*/&-trial/; s/^Restart=.*/Restart=no/; /^Wants=letterbox/d' \
        "$1/systemd/letterbox.service" >"$TRIAL"
    ln -s "${SYSTEM_FILES[letterbox.service]}.d" "$TRIAL.d" # the maker's own changes
    systemctl daemon-reload
    show nothing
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
    rm -rf "$STATE-failed-update"
    [[ ! -d $STATE.new ]] || find "$STATE.new" -mindepth 1 -delete
    cp -aT "$KEPT" "$STATE.new"
    sync
    [[ ! -e $STATE ]] || mv -T "$STATE" "$STATE-failed-update"
    mv -T "$STATE.new" "$STATE"
}

# A power cut came between those two moves. The new version must not be tried on an empty box.
finish_putting_back() {
    [[ -d $KEPT && -d $STATE.new ]] || return 0
    change "put the saved games back" put_saves_back
}

# Renamed first, so that a power cut never leaves a part of it to be put back.
forget_kept_saves() {
    rm -rf "$KEPT.new"
    mv -T "$KEPT" "$KEPT.new"
    sync
    rm -r "$KEPT.new"
}

# letterbox-backup.service would do it, but only once the box had started empty.
restore_backup() {
    $from_card && [[ $(find "$BOOT" -maxdepth 1 -iname 'letterbox-backup*.zip') ]] || return 0
    show nothing
    install -d -o letterbox -g letterbox "$STATE"
    change "look at the card's backup" "$CURRENT/bin/python" -I -m firmware.card.keeper --restore
}
