#!/bin/sh
# Install the Debian or Ubuntu packages that are missing; do nothing on other systems.
# Each argument is "window", "tests" or the name of a package.
set -eu

qt="libgl1 libegl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 fonts-dejavu-core"
x11="libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0
     libxcb-render-util0 libxcb-shape0 libxcb-xkb1"
checkers="librsvg2-bin poppler-utils libsvm-tools"

# Other systems can have dpkg too, as a tool for building packages.
if [ ! -f /etc/debian_version ] || ! command -v apt-get >/dev/null; then
    exit 0
fi

installed() {
    # Ubuntu 24.04 and Debian 13 renamed some libraries with "t64". The new packages provide the old
    # names, so apt-get takes those, but dpkg knows only the new ones.
    for name in "$1" "${1}t64"; do
        dpkg-query --show --showformat='${db:Status-Status} ${Architecture}\n' "$name" 2>/dev/null |
            grep -Eqx "installed (all|$architecture)" && return 0
    done
    return 1
}

architecture=$(dpkg --print-architecture)
missing=""
for argument in "$@"; do
    case $argument in
        window) packages="$qt $x11" ;;
        tests) packages="$qt $x11 $checkers" ;;
        *) packages=$argument ;;
    esac
    for package in $packages; do
        installed "$package" || missing="$missing $package"
    done
done
[ -n "$missing" ] || exit 0

sudo=""
[ "$(id -u)" -eq 0 ] || sudo="sudo "
install="apt-get install -y --no-install-recommends$missing"

echo "Installing missing system packages${sudo:+ with sudo}:$missing"
# One unreachable source fails the update, though the packages may well come from another.
${sudo}apt-get update -qq || true
if ! ${sudo}env DEBIAN_FRONTEND=noninteractive $install; then
    echo "The packages could not be installed. Run this, then try again:" >&2
    echo "    ${sudo}apt-get update && ${sudo}$install" >&2
    exit 1
fi
