#!/usr/bin/env bash
# Installs, upgrades or removes Letterbox on a Raspberry Pi. See docs/install/shell.md.
#
# Each version is built and tried in a folder of its own before a link makes it the current one.
# This file says in what order. Each job has a file in firmware/setup/.
set -Eeuo pipefail
umask 022
export PATH=/usr/sbin:/usr/bin:/sbin:/bin # the system's Python, whatever venv is active

CHECKOUT=$(dirname "$(readlink -f "$0")")
SOURCES=(setup.sh pyproject.toml README.md LICENSE letterbox firmware systemd)

board=""
chroot=false
dry_run=false

usage() {
    cat <<EOF
usage: sudo ./setup.sh [--board NAME] [--chroot] [--dry-run] [--uninstall]

Install Letterbox from this checkout, or upgrade to it, and start it at every boot.

  --board NAME  pocket, table or television, or another from docs/build/boards.md
  --chroot      this is a Pi's image in an image builder's chroot: start nothing
  --dry-run     say what would change, and change nothing
  --uninstall   remove it, but keep the config and the saved games
EOF
}

fail() {
    echo "setup.sh: $*" >&2
    exit 2
}

for part in "${SOURCES[@]}"; do
    [[ -e $CHECKOUT/$part ]] || fail "$CHECKOUT has no $part; run this in a whole clone"
done
source "$CHECKOUT/firmware/setup/steps.sh"
source "$CHECKOUT/firmware/setup/machine.sh"
source "$CHECKOUT/firmware/setup/packages.sh"
source "$CHECKOUT/firmware/setup/release.sh"
source "$CHECKOUT/firmware/setup/saves.sh"
source "$CHECKOUT/firmware/setup/config.sh"
source "$CHECKOUT/firmware/setup/service.sh"
source "$CHECKOUT/firmware/setup/uninstall.sh"

install_letterbox() {
    local release current fallback=""
    check_board
    release=$PREFIX/releases/$(fingerprint)
    current=$(readlink -e "$CURRENT" || true)

    finish_putting_back
    install_packages
    if [[ $current != "$release" ]]; then
        [[ -e $release/$UNUSED ]] || change "build and try $release" build_release "$release"
        ! { running || $from_card; } || fallback=$current
    fi
    if [[ $fallback ]]; then
        show step 3 "trying it on a copy of the saved games"
        change "try it on a copy of the saved games" hold_trial "$release"
        show step 4 "starting it"
    else
        show step 3 "setting it up"
    fi

    # The board is named before the service exists, so that it never starts on other pins.
    take_config "$release"
    if [[ $fallback && -d $STATE ]]; then
        change "keep a copy of the saved games" keep_saves
    elif [[ $current == "$release" && -d $KEPT ]]; then # a power cut broke off the last run here
        fallback=$(other_releases "$release" | head -n 1)
    fi
    select_release "$release" "$CHECKOUT/systemd"
    [[ -e $COMMAND ]] || change "add $COMMAND" link "$COMMAND" "$CURRENT/bin/letterbox"
    [[ $fallback ]] || restore_backup
    show step 4 "starting it"
    enable_services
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
    take_config "$CHECKOUT"
    sync
    exit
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
    begin_steps
    "${job}_letterbox"
    report "$job"
}

main "$@"
