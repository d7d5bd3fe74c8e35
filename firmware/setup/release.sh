# shellcheck shell=bash
# A release: a copy of the checkout, which is also a venv with its libraries.

PREFIX=/opt/letterbox
CURRENT=$PREFIX/current
COMMAND=/usr/local/bin/letterbox
UNUSED=built-but-unused # in a release, so that a power cut does not cost another build

source_files() {
    (cd "$CHECKOUT" && find "${SOURCES[@]}" -name __pycache__ -prune -o -type f -print0) |
        LC_ALL=C sort -z
}

# Names a release by all that goes into it. A library's version is in the name of its dist-info.
fingerprint() {
    {
        echo "$PYTHON"
        ! has_libraries || LC_ALL=C ls -I __pycache__ "$CHECKOUT/libraries"
        source_files | (cd "$CHECKOUT" && xargs -0 sha256sum)
    } | sha256sum | cut -c -12
}

fetch_libraries() {
    python3 -I -m venv --system-site-packages "$1"
    run_plan "$CHECKOUT" requirements
    installed python3-lgpio || echo "lgpio>=0.2.2" >>"$scratch/requirements"
    "$1/bin/pip" install --quiet --no-input --no-cache-dir --disable-pip-version-check \
        --only-binary :all: --no-warn-conflicts --requirement "$scratch/requirements"
}

take_libraries() {
    python3 -I -m venv --system-site-packages --without-pip "$1"
    cp -a --link "$CHECKOUT/libraries" "$1"
}

# Loads what the service will, which leaves the libraries' bytecode too, and reads its config.
try_release() {
    PYGAME_HIDE_SUPPORT_PROMPT=1 "$1/bin/python" -I - <<'EOF'
import sys

try:
    import pygame.mixer, firmware.cli, firmware.commands.run, firmware.service, luma.oled.device
    import firmware.pins.kernel_pins, firmware.pins.pwm_pins, firmware.usb.reader

    firmware.places.load_config(None)
except Exception as error:
    sys.exit(str(error))
EOF
}

build_release() {
    local release=$1
    unfinished=$release
    rm -rf "$release"
    mkdir -p "$release"
    source_files | tar -C "$CHECKOUT" --null -cT - | tar -C "$release" -x --no-same-owner
    chmod -R u=rwX,go=rX "$release"

    if has_libraries; then take_libraries "$release"; else fetch_libraries "$release"; fi
    printf '%s\n' "$release" "$release/libraries" \
        >"$release/lib/${PYTHON##*/}/site-packages/letterbox.pth"
    printf '%s\n' "#!$release/bin/python" "from firmware.cli import main" "raise SystemExit(main())" \
        >"$release/bin/letterbox"
    chmod +x "$release/bin/letterbox" "$release/setup.sh"
    # The box cannot write here, so it could never keep its own bytecode.
    python3 -I -m compileall -q -j0 -x '/(case|kit|sim)/' "$release/letterbox" "$release/firmware"

    try_release "$release"
    unfinished=""
    sync
    touch "$release/$UNUSED"
}

point_at() {
    link "$CURRENT" "$1"
    rm -f "$1/$UNUSED"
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
