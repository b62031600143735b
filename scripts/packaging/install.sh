#!/bin/sh
# Installs Hanoi ATC for one user, without root. With --uninstall it removes it
# again, and leaves preferences and saved games.
set -eu
cd "$(dirname "$0")"

program=$HOME/.local/bin/hanoi
data=${XDG_DATA_HOME:-$HOME/.local/share}
launcher=$data/applications/hanoi.desktop
icon=$data/icons/hicolor/256x256/apps/hanoi.png
notices=$data/doc/hanoi/NOTICES.txt

case ${1:-} in
"")
	install -D -m 755 hanoi "$program"
	install -D -m 644 hanoi.png "$icon"
	install -D -m 644 NOTICES.txt "$notices"
	# The folder may not be on the desktop's PATH, so the launcher names the whole
	# path, quoted as the Desktop Entry specification asks.
	quoted=$(printf '%s' "$program" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
	mkdir -p "$data/applications"
	{
		grep -v '^Exec=' hanoi.desktop
		printf 'Exec="%s" %%f\n' "$quoted"
	} >"$launcher"
	echo "Installed. Hanoi ATC is in your applications menu, and at $program"
	;;
--uninstall)
	rm -f "$program" "$launcher" "$icon" "$notices"
	echo "Removed."
	;;
*)
	echo "usage: $0 [--uninstall]" >&2
	exit 2
	;;
esac
