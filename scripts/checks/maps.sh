# shellcheck shell=bash
# A scrolling map keeps to its budget of RV32 instructions, and a larger map costs no more.
source "$(dirname "$0")/../common.sh"
source "$root/scripts/targets.sh"

budget=2000000
tolerance_percent=1

# The cross build has its host build make the desktop program too, to check the maps.
build_for rv32 scrolling
host=$(sed -n 's/^KOHAKU_HOST_BUILD:[A-Z]*=//p' "$root/build/rv32/CMakeCache.txt")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# instructions LARGE: the mean for a frame.
instructions() {
  "$host/bin/scrolling" --headless --seconds 2 --set "large=$1" --record "$folder/run"
  replay_on rv32 scrolling "$folder/run" --panel ili9341 --fps 30 |
    grep -oP '"instructions_per_frame":\K[0-9]+'
}

small=$(instructions false)
large=$(instructions true)
say "RV32 instructions a frame: $small for 100 x 100 tiles, $large for 1,000 x 1,000"
if ((small > budget || large > budget)); then
  say "That is over the budget of $budget."
  exit 1
fi
if ((large * 100 > small * (100 + tolerance_percent))); then
  say "The larger map costs more."
  exit 1
fi
