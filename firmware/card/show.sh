#!/bin/bash
# Shows how an installation is going, on whatever the Pi has.
#
#   step N WORDS    the Pi's LED flashes N times, and the words are shown
#   trouble WORDS   it flickers
#   nothing         the box is about to need its pins and its panel
#   end             the LED and the console are the Pi's again, too
#
# The LED and the text on HDMI need only a shell. The other parts need progress.py, and so must
# wait until there is a Letterbox to run it. Both watch one file, whose line is a step and words.
set -uo pipefail

NOW=/run/letterbox-step
TROUBLE=0
CURRENT=/opt/letterbox/current
UNPACKED=/opt/letterbox-install
CONSOLE=/dev/tty10

# start UNIT COMMAND..., unless it is running.
start() { systemd-run --quiet --collect --unit="$1" "${@:2}" 2>/dev/null; }

blink() {
    local led=/sys/class/leds/ACT step flash never
    [[ -e $led ]] || return 0
    # shellcheck disable=SC2064 # the trigger that it has now
    trap "echo $(grep -oP '\[\K[^]]+' "$led/trigger") >$led/trigger" EXIT
    echo none >"$led/trigger"
    exec {never}<> <(:)
    # light LEVEL SECONDS. It waits by reading, as starting `sleep` so often would slow a Zero.
    light() { echo "$1" >"$led/brightness" && ! read -rt "$2" -u "$never"; }
    while read -r step _ <"$NOW"; do
        if ((step == TROUBLE)); then
            light 1 0.08 && light 0 0.08
        else
            for ((flash = 0; flash < step; flash++)); do light 1 0.25 && light 0 0.25; done
            light 0 1.5
        fi || return
    done
}

# Versions 1.0 and 1.1 have no progress.py.
by_an_old_version() {
    timeout 60 runuser -u letterbox -- env LG_WD=/tmp RUNTIME_DIRECTORY=/run/letterbox \
        "$CURRENT/bin/python" -I -B - "$1" <<'EOF'
import sys
from importlib.util import find_spec

from firmware.places import load_config

if find_spec("firmware.notices"):
    from firmware.notices import leave_notice

    leave_notice(sys.argv[1], load_config(None).panel, "Letterbox")
else:
    from firmware.commands.run import _show

    _show(sys.argv[1], load_config(None).display)
EOF
}

# say STEP WORDS
say() {
    local program
    echo "$1 $2" >"$NOW.new" && mv "$NOW.new" "$NOW"
    printf '\e[?25l\e[H\e[2J\e[12;10]\n\n    Letterbox\n\n    %s\n' "$2" 2>/dev/null >"$CONSOLE"
    start letterbox-led /bin/bash "$0" blink
    for program in "$CURRENT" "$UNPACKED"; do
        if [[ -e $program/firmware/card/progress.py ]]; then
            modprobe --quiet i2c-dev
            [[ ! -x $program/bin/python ]] || local python=$program/bin/python
            start letterbox-progress --setenv=PYTHONPATH="$program:$program/libraries" \
                "${python:-python3}" -P -m firmware.card.progress "$NOW"
            return
        fi
    done
    [[ ! -e $CURRENT ]] || by_an_old_version "$2"
}

case $1 in
    step) say "$2" "$LETTERBOX_JOB, step $2 of 4: $3. Leave the box on." ;;
    trouble) say "$TROUBLE" "$2" ;;
    blink) blink ;;
    nothing) systemctl stop letterbox-progress 2>/dev/null ;;
    end)
        systemctl stop letterbox-progress letterbox-led 2>/dev/null
        # A box with a television has this console from now on.
        grep -q video=HDMI /proc/cmdline || printf '\e[2J\e[12;1]' 2>/dev/null >"$CONSOLE"
        ;;
esac
