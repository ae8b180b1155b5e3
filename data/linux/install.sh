#!/bin/sh
# Puts RoboRace in this user's applications menu, and its two programs in ~/.local/bin.
set -eu
cd "$(dirname "$0")"
bin=$HOME/.local/bin
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$bin" "$share/applications" "$share/icons/hicolor/256x256/apps"
cp -f roborace roborace-cli "$bin"
cp -f roborace.png "$share/icons/hicolor/256x256/apps"
# The menu does not always search ~/.local/bin, so the entry gives the whole path.
{ grep -v '^Exec=' roborace.desktop; printf 'Exec="%s" %%f\n' "$bin/roborace"; } >"$share/applications/roborace.desktop"
echo "RoboRace is now in your applications menu."
