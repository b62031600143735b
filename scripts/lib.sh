# shellcheck shell=bash
# What the scripts share. Each sources this first, which also goes to the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

die() {
	echo "$0: $*" >&2
	exit 2
}

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing. On other systems
# it does nothing, and the README says what they need.
need() {
	command -v apt-get >/dev/null || return 0
	local package missing=()
	for package in "$@"; do
		dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
	done
	[ ${#missing[@]} -gt 0 ] || return 0
	echo "Installing ${missing[*]}" >&2
	as_root apt-get update -qq >&2
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_build() {
	command -v go >/dev/null || die "Go 1.26 or later is needed: https://go.dev/dl/"
	need gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libwayland-dev libxkbcommon-dev libgl1-mesa-dri
}

need_screen() {
	need xvfb openbox xdotool wmctrl x11-utils x11-xkb-utils
}

# Makes a folder, $scratch, that is removed when the script ends.
make_scratch() {
	scratch=$(mktemp -d)
	trap 'rm -rf "$scratch"' EXIT
}
