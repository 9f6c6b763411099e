#!/bin/sh
# Double-click to start Tilesight on Linux, or right-click and choose "Run as a Program".
here=$(cd "$(dirname "$0")" && pwd)

# A file manager may give us no window, and then neither progress nor advice could be seen.
if [ ! -t 2 ] && [ ! -p /dev/stderr ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$TILESIGHT_HAS_WINDOW" ]; then
  export TILESIGHT_HAS_WINDOW=1
  for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$here/start-linux.sh" "$@"
  done
fi

sh "$here/scripts/with-python" -m scripts.launch "$@" && exit
[ -t 0 ] && read -r _ # or the window would close on the advice
exit 1
