# shellcheck shell=bash
# Every step looks before it acts, and acts only through `change`, which --dry-run holds back.

changes=0
doing="look the system over"
scratch=""    # a folder, gone at the end
unfinished="" # likewise, if a step fails while this names it

# The card's installer names a command that shows each step on whatever the box has.
from_card=false
[[ ! ${LETTERBOX_SHOW-} ]] || from_card=true
show() { "${LETTERBOX_SHOW:-true}" "$@" || true; }

begin_steps() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch" "$unfinished"' EXIT
    trap on_error ERR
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

# copy FROM TO. A power cut leaves the old file or the new one.
copy() {
    install -D -m 644 "$1" "$2.new"
    sync "$2.new"
    mv "$2.new" "$2"
}

# overwrite FROM TO, for the boot partition: a cut while FAT renames a file can lose it.
overwrite() {
    cat "$1" 1<>"$2"
    truncate --reference="$1" "$2"
}

# link NAME TARGET, with no moment at which NAME is missing.
link() {
    ln -sfn "$2" "$1.new"
    mv -T "$1.new" "$1"
}
