# shellcheck shell=bash
# The config, and what it needs in config.txt and cmdline.txt. plan.py works out each file's text.

BOOT=/boot/firmware
[[ -f $BOOT/config.txt || ! -f /boot/config.txt ]] || BOOT=/boot
CARD_CONFIG=/boot/firmware/letterbox.toml
LAST_GOOD=/etc/letterbox/last-good.toml
CONFIG=/etc/letterbox/config.toml
[[ ! -e $CARD_CONFIG ]] || CONFIG=$CARD_CONFIG
REBOOT_FLAG=/run/reboot-required # Debian's own, and gone after a reboot

config_before=""

# run_plan PROGRAM JOB: leaves files in the scratch folder, or says by itself what is wrong.
run_plan() {
    python3 -I -B -c 'import sys
program = sys.argv.pop(1)
sys.path[:0] = program, f"{program}/libraries"
from firmware.setup.plan import main
main()' "$1" "$2" "$scratch" "$BOOT" "$board" || exit 2
}

check_board() { [[ ! $board ]] || run_plan "$CHECKOUT" board; }

plan_without_our_lines() { run_plan "$CHECKOUT" uninstall; }

planned() { [[ -e $scratch/$1 ]] && ! cmp -s "$scratch/$1" "$2"; }

replace_config() {
    local how=copy
    [[ $CONFIG != "$CARD_CONFIG" ]] || how=overwrite
    $how "$scratch/config" "$CONFIG"
}

name_the_board() {
    config_before=$CONFIG.before-board
    cp "$CONFIG" "$config_before"
    replace_config
}

edit_boot_file() {
    cp --backup=numbered "$BOOT/$1" "$BOOT/$1.before-letterbox"
    sync "$BOOT/$1.before-letterbox"
    overwrite "$scratch/$1" "$BOOT/$1"
    $chroot || touch "$REBOOT_FLAG"
}

# put_on_boot NAME DOING. Not raspi-config: it cannot set I2C's speed, and keeps no copy.
put_on_boot() {
    ! planned "$1" "$BOOT/$1" || change "$2 $BOOT/$1" edit_boot_file "$1"
}

# take_config RELEASE
take_config() {
    if $dry_run; then run_plan "$CHECKOUT" dry-run; else run_plan "$1" config; fi
    if [[ ! -e $CONFIG ]]; then
        change "write $CONFIG" copy "$scratch/config" "$CONFIG"
    elif [[ $board ]] && planned config "$CONFIG"; then
        change "name the board in $CONFIG" name_the_board
    fi
    [[ -f $BOOT/config.txt ]] ||
        echo "There is no config.txt in /boot, so turn these on yourself: $(<"$scratch/buses")."
    put_on_boot config.txt "turn on $(<"$scratch/buses") in"
    put_on_boot cmdline.txt "suit this build in"
    # The copy also tells letterbox-config.service that those have been seen to, so it comes after.
    if [[ -e $CARD_CONFIG ]] && planned config "$LAST_GOOD"; then
        change "keep a copy of $CARD_CONFIG" copy "$scratch/config" "$LAST_GOOD"
    fi
    if [[ -e $CONFIG && ! $board ]] && planned config "$CONFIG"; then
        change "show the board's own values in $CONFIG" replace_config
    fi
}
