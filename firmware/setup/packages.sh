# shellcheck shell=bash
# What comes from apt: all that has native code and that 'letterbox card' has not brought.

PACKAGES=(
    polkitd python3-gpiozero python3-smbus2 python3-spidev
    python3-pil python3-pygame python3-cbor2 python3-charset-normalizer
)

installed() { [[ $(dpkg-query -Wf '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# The options keep apt from writing its caches, even in a dry run.
apt_offers() {
    [[ $(apt-cache -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= show "$1" 2>/dev/null) ]]
}

has_libraries() { [[ -d $CHECKOUT/libraries ]]; }

brought() {
    local module=${1#python3-}
    module=${module//-/_}
    [[ -d $CHECKOUT/libraries/${module/#pil/PIL} ]]
}

missing_packages() {
    local package wanted=("${PACKAGES[@]}")
    if ! has_libraries; then
        wanted+=(python3-venv) # for pip
        # Raspberry Pi OS has this one. Debian has not, and there pip supplies it.
        ! apt_offers python3-lgpio || wanted+=(python3-lgpio)
    fi
    for package in "${wanted[@]}"; do
        brought "$package" || installed "$package" || echo "$package"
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
    if $from_card; then
        wait_for_network
        apt-get -qq update --error-on=any
        show step 2 "fetching packages, for some minutes"
    else
        apt-get -qq update
    fi
    [[ -z $(dpkg --audit; ls /var/lib/dpkg/updates) ]] || finish_cut_install
    mapfile -t missing < <(missing_packages) # again, from the fresh lists
    apt_get_install "${missing[@]}"
    show step 2 "preparing it"
}

install_packages() {
    local missing
    mapfile -t missing < <(missing_packages)
    ((${#missing[@]} == 0)) || change "install ${missing[*]}" apt_install
}
