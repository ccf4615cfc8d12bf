#!/usr/bin/env bash
# Runs the program of by_gamepad.cpp twice with one data folder. Set SDL_VIDEODRIVER to watch.
set -euo pipefail

XDG_DATA_HOME=$(mktemp -d)
trap 'rm -rf "$XDG_DATA_HOME"' EXIT
export XDG_DATA_HOME SDL_VIDEODRIVER=${SDL_VIDEODRIVER:-dummy} SDL_AUDIODRIVER=dummy
export SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1

expect() {
  if [[ $1 != *"$2"* ]]; then
    echo "expected '$2' in: $1" >&2
    exit 1
  fi
}

first=$("$1" --seed 1 --set ball_speed=4 --seconds 150)
expect "$first" "volume 7: Title Options Title Match Pause Match Result Title;"
expect "$first" "paddle reached 92 and 8"
expect "$("$1" --seconds 0)" "volume 6:"
