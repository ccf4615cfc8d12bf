# shellcheck shell=bash
# ./dev emulate BOARD GAME [FLAGS] runs a game's UF2 on an emulated RP2040 board, and reports
source "$(dirname "$0")/../common.sh"
source "$root/scripts/emulator.sh"
source "$root/ports/distinct_files.sh"

usage() {
  say "Usage: ./dev emulate BOARD GAME [--seconds S] [--script FILE] [--png FILE] [--wav FILE]"
  say "         [--seed N] [--set KEY=VALUE] [--fps N] [--flash FILE] [--record FILE]"
  say "         [--serial PATH] [--cable PATH] [--send-recording] [--miss-cycles N] [--profile]"
  say "BOARD is picosystem, pico-display, pico-display-2, picocalc or a board's file."
  exit "$1"
}

[[ " $* " != *" --help "* ]] || usage 0
(($# >= 2)) || usage 2
board=$1 game=$2
shift 2
require_game "$game"

for_ship=() for_board=() for_emulator=() sends=() files=()
[[ ! -f $board ]] || files=("the board" "$board")
while (($#)); do
  flag=$1
  shift
  if [[ $flag == --*=* ]]; then
    set -- "${flag#*=}" "$@"
    flag=${flag%%=*}
  fi
  case $flag in
    --send-recording) sends=(--send-recording) && continue ;;
    --profile) for_emulator+=(--profile) && continue ;;
    --fps | --set) for_ship+=("$flag" "${1:-}") ;;
    --script) for_board=(--script "${1:-}") ;;
    --serial | --record) for_emulator+=("$flag=${1:-}") sends=(--send-recording) ;;
    --cable) for_emulator+=("--serial=${1:-}") ;;
    --seconds | --seed | --png | --wav | --flash | --miss-cycles) for_emulator+=("$flag=${1:-}") ;;
    *) say "dev: emulate does not take '$flag'" && usage 2 ;;
  esac
  [[ ${1:-} ]] || { say "dev: $flag needs a value" && usage 2; }
  [[ ! $flag =~ ^--(script|record|png|wav|flash)$ ]] || files+=("$flag" "$1")
  shift
done
distinct_files "${files[@]}"

prepare_emulator rp2040js
build release kohaku
kohaku=$root/build/release/bin/kohaku
folder=$root/games/$game
[[ -d $folder ]] || folder=$root/examples/$game
firmware=$root/build/ship/$(basename -s .ron -- "$board")-$game

# The emulator reads the board from a pipe, and takes this shell's place, so signals reach it.
described=$("$kohaku" board "$board" --json "${for_board[@]}")
run=(node "$emulator/main.js" "$firmware.uf2" --elf "$firmware.elf" "${for_emulator[@]}")
"${run[@]}" --check --board <(echo "$described")
mkdir -p "$root/build/ship"
CMAKE_BUILD_PARALLEL_LEVEL=$jobs "$kohaku" ship "$folder" --for "$board" --build-dir "$root/build/ship" \
  -o "$firmware.uf2" --elf "$firmware.elf" "${for_ship[@]}" "${sends[@]}" >&2
exec "${run[@]}" --board <(echo "$described")
