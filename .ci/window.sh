# Driving the real window with xdotool, for the scripts beside this file. Source it under an X server.

export NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory
# With no session bus there is no desktop portal, so the dialog is zenity's on every machine.
export DBUS_SESSION_BUS_ADDRESS=disabled:
unset WAYLAND_DISPLAY
scratch=$(mktemp -d)
program_id=
trap 'close_window; rm -rf "$scratch"' EXIT

# open_window PROGRAM [FILE], with a home folder that is new each time.
open_window() {
  close_window
  export ROBORACE_HOME=$scratch/RoboRace
  rm -rf "$ROBORACE_HOME"
  HOME=$scratch "$@" &
  program_id=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^RoboRace$' | tail -1)
  sleep 2
  xdotool windowfocus --sync "$window"
}

close_window() {
  if [[ -n $program_id ]]; then
    kill "$program_id" 2>/dev/null || true
    wait "$program_id" 2>/dev/null || true
    program_id=
  fi
}

point() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.3; }
click() { point "$1" "$2" && xdotool click 1 sleep 0.7; }
press() { for key in "$@"; do xdotool key "$key" sleep 0.7; done; }

choose_in_dialog() {
  local dialog
  dialog=$(timeout 60 xdotool search --sync --onlyvisible --class zenity | tail -1)
  sleep 2
  xdotool mousemove --window "$dialog" 300 200 windowfocus --sync "$dialog" key ctrl+l sleep 0.5 type --delay 30 "$1"
  sleep 1
  xdotool key Return sleep 2 windowfocus --sync "$window"
}

# wait_for TEXT FILE, for up to half a minute.
wait_for() {
  for _ in {1..60}; do
    grep -qsF "$1" "$2" && return
    sleep 0.5
  done
  echo "'$1' never appeared in $2" >&2
  return 1
}
