# shellcheck shell=bash
# The desktop's Pong follows the one on an emulated PicoSystem, through a pair of pseudo-terminals.
source "$(dirname "$0")/../common.sh"
source "$root/scripts/emulator.sh"

# shellcheck disable=SC2119 # it needs no checkers
prepare_emulator
need serial
build release kohaku pong
bin=$root/build/release/bin
work=$(mktemp -d)
helpers=()

stop_helpers() {
  ((${#helpers[@]})) || return 0
  kill "${helpers[@]}" 2>/dev/null || true
  wait "${helpers[@]}" || true
  helpers=()
}
trap 'stop_helpers; rm -rf "$work"' EXIT

mkdir -p "$root/build/ship"
CMAKE_BUILD_PARALLEL_LEVEL=$jobs "$bin/kohaku" ship "$root/games/pong" --for picosystem --send-recording \
  --build-dir "$root/build/ship" -o "$work/pong.uf2" >&2
"$bin/kohaku" board picosystem --json --script "$root/tests/follow/pong.script" >"$work/board.json"

# expect FILE PATTERN
expect() {
  grep -qE -- "$2" "$1" && return
  say "Expected '$2' in: $(<"$1")"
  return 1
}

# start_board NAME: the desktop's end of its line is $work/NAME.
start_board() {
  socat "pty,rawer,link=$work/$1" "pty,rawer,link=$work/$1.board" &
  helpers+=($!)
  until [[ -e $work/$1 && -e $work/$1.board ]]; do
    kill -0 $!
    sleep 0.05
  done
  node "$emulator/main.js" "$work/pong.uf2" --board "$work/board.json" --seconds 600 \
    --serial "$work/$1.board" >/dev/null &
  helpers+=($!)
}

# follow NAME: mirrors 2 s. Its recording must have the board's presses and hashes, and replay to
# the mirror's state.
follow() {
  local run=$work/$1 status=0
  timeout 120 "$bin/pong" --headless --board picosystem --seconds 2 --follow "$run" \
    --record "$run.krec" --report "$run.mirrored" 2>"$run.told" || status=$?
  stop_helpers
  cat "$run.told" >&2
  ((status == 0))

  "$bin/kohaku" inspect "$run.krec" --json >"$run.facts"
  for fact in '"steps":120,' '"inputs":6,' '"hashes":3,' '"complete":true'; do
    expect "$run.facts" "$fact"
  done
  "$bin/pong" --headless --board picosystem --replay "$run.krec" --report "$run.replayed"
  for key in state_hash frame_hash; do
    expect "$run.replayed" "\"$key\":$(grep -oP "\"$key\":\K\"\w+\"" "$run.mirrored" || echo none)"
  done
}

start_board clean
follow clean
if grep -E 'noise|missed|differs' "$work/clean.told"; then exit 1; fi

start_board late
timeout 120 head -c 300 "$work/late" >/dev/null
follow late
expect "$work/late.told" 'its start was missed'
expect "$work/late.told" 'asking the board to restart'
