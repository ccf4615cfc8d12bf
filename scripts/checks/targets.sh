# shellcheck shell=bash
# Fresh recordings give the same states, frames and sound on every target.
# Those that releases made replay to their own hashes there.
source "$(dirname "$0")/../common.sh"
source "$root/scripts/checking.sh"
source "$root/scripts/targets.sh"

targets=(clang scalar aarch64 wasm rv32 m4 m0)
bin=$root/build/release/bin
out=$root/build/targets

# record GAME-CASE SCRIPT SECONDS [FLAGS]
record() {
  "$bin/${1%%-*}" --headless --panel mosaico --script "$root/tests/targets/$2.script" \
    --seconds "$3" "${@:4}" --record "$out/$1.krec" --report "$out/$1.json"
}

# record_online GAME-CASE SCRIPT SECONDS: the guest's side of a match over UDP on loopback.
record_online() {
  local log=$out/$1.host.log host address
  : >"$log"
  "$bin/${1%%-*}" --headless --script "$root/tests/targets/$2-host.script" --seconds "$3" \
    --listen 127.0.0.1:0 2>"$log" &
  host=$!
  until address=$(grep -Eo '127\.0\.0\.1:[0-9]+' "$log"); do
    kill -0 "$host" || break
    sleep 0.1
  done
  record "$1" "$2-guest" "$3" --connect "$address"
  wait "$host" || fault "the host of $1 failed; see $log"
}

# replay TARGET GAME-CASE [FLAGS]: leaves the report in GAME-CASE.TARGET.json.
replay() {
  replay_on "$1" "${2%%-*}" "$out/$2.krec" "${@:3}" | tail -n 1 >"$out/$2.$1.json" ||
    fault "$2 does not replay on $1"
}

# same FIELDS REPORT REPORT
same() {
  jq -es "map([$1]) | length == 2 and .[0] == .[1] and all(.[0][]; . != null)" "$2" "$3" >/dev/null ||
    fault "$1 differ between $2 and $3"
}

# agree GAME-CASE PANEL FPS TARGET...: each shows, in every frame, what the desktop shows.
agree() {
  local name=$1 view=(--panel "$2" --fps "$3") desktop=$out/$1.$2 target
  "$bin/${name%%-*}" --headless --replay "$out/$name.krec" "${view[@]}" \
    --report "$desktop.json" --bus-log "$desktop.bus"
  same .state_hash "$out/$name.json" "$desktop.json"
  for target in "${@:4}"; do
    replay "$target" "$name" "${view[@]}" --bus-log "$out/target.bus"
    same .steps,.frames,.state_hash,.frame_hash,.audio_hash "$desktop.json" "$out/$name.$target.json"
    printf '%-12s %-8s ' "$name" "$target"
    "$bin/kohaku" diff "$desktop.bus" "$out/target.bus" || fault "$name looks different on $target"
    rm -f "$out/target.bus"
  done
  rm "$desktop.bus"
}

# keeps RECORDING TARGET [FLAGS]: it ends as it did for the release that made it.
keeps() {
  replay_on "$2" "$(basename "$1" .krec)" "$1" --panel st7789 --fps 8 "${@:3}" | tail -n 1 \
    >"$out/kept.json" || fault "$1 does not replay on $2"
  same .steps,.state_hash "${1%.krec}.json" "$out/kept.json"
}

# estimates TARGET GAME-CASE BOARD FPS: --board counts the memory that the target really used. Its
# count of the block may be up to 1 KiB too high.
estimates() {
  local estimate=$out/$2.$3.json
  "$bin/${2%%-*}" --headless --board "$3" --fps "$4" --replay "$out/$2.krec" --report "$estimate" ||
    fault "$2 does not run with --board $3"
  jq -es '(.[0].engine_memory_bytes - .[1].engine_memory_bytes) as $over | $over >= 0 and $over <= 1024
    and .[0].board_draw_bytes == .[1].limits_used.draw_bytes
    and .[0].board_command_bytes == .[1].limits_used.command_bytes' "$estimate" "$out/$2.$1.json" \
    >/dev/null || fault "the memory in $estimate is not that of $1; see ports/desktop/as_board"
}

# links_no_heap_or_float NM FIRMWARE
links_no_heap_or_float() {
  local symbols heap='_?(malloc|calloc|realloc|free|sbrk)(_r)?|_Z(nw|na|dl|da).*'
  local float='__aeabi_(c?[fd][a-z0-9]+|u?[il]2[fd])|__[a-z]+[sdt]f([0-9]|[sd]i|[sdt]f2)?'
  symbols=$("$1" --format=just-symbols "$2")
  [[ $symbols == *kohaku* ]] || fault "$2 has no symbols to check"
  if grep -Ex "$heap|$float" <<<"$symbols" >&2; then fault "$2 links a heap or floating point"; fi
}

# links yes|no PROGRAM FUNCTION: whether that program for RV32 has the engine's function.
links() {
  local symbols found=no
  symbols=$(riscv64-unknown-elf-nm --demangle --format=just-symbols "$root/build/rv32/bin/$2")
  [[ $symbols == *kohaku* ]] || fault "$2 has no symbols to check"
  [[ $symbols != *"kohaku::$3("* ]] || found=yes
  [[ $found == "$1" ]] || fault "$2 links $3: $found, where it should be $1"
}

need build targets
games=(koi pong torii starter breakout)
cmake -S "$root" --preset release -DKOHAKU_EXAMPLES=ON --log-level=WARNING >&2
build release "${games[@]}" kohaku
for target in "${targets[@]}"; do build_for "$target" "${games[@]}"; done
build m4-lto pong
rm -rf "$out"
mkdir -p "$out"

record koi-weather koi-weather 8 --seed 7
record pong-match pong 10 --seed 7
record_online pong-online pong 3

for name in koi-weather pong-match; do
  agree "$name" mosaico 60 clang scalar aarch64 wasm rv32 m4
  agree "$name" st7789 30 m0
  estimates rv32 "$name" mosaico 60
  estimates m0 "$name" picosystem 30
done
agree pong-online st7789 10 "${targets[@]}"
# A panel that scrolls has another log, which each of the two kinds of port writes itself.
agree pong-match st7789-scroll 30 wasm m4
agree pong-match mosaico 60 m4-lto
# Pong's SMALL_CODE brings this flag by itself, so look for it on another game.
jq -e '[.[].command | select(contains("koi_game.dir"))] | length > 0 and all(contains("-fno-ipa-modref"))' \
  "$root/build/m4-lto/compile_commands.json" >/dev/null || fault "kohaku_guard_against_lto has no effect"

# Torii's whole playthrough. Drawing is most of the work, so it gets one frame a second.
playthrough=$root/games/torii/playthrough.txt
"$bin/torii" --headless --panel st7789 --fps 10 --verify --script "$playthrough" \
  --seconds "$(awk 'END { print $1 + 1 }' "$playthrough")" --record "$out/torii-end.krec" \
  --report "$out/torii-end.json"
agree torii-end st7789 1 "${targets[@]}"

for recording in "$root"/tests/release/*/*.krec; do
  for target in "${targets[@]}"; do keeps "$recording" "$target"; done
  say "Replayed on every target: ${recording#"$root"/}"
done

traced=$root/tests/release/2e36e9f/starter.krec
"$bin/starter" --headless --replay "$traced" --trace "$out/desktop.trace"
for target in "${targets[@]}"; do
  keeps "$traced" "$target" --trace "$out/$target.trace"
  cmp "$out/desktop.trace" "$out/$target.trace" || fault "the trace differs on $target"
done

for game in koi pong torii; do
  links_no_heap_or_float riscv64-unknown-elf-nm "$root/build/rv32/bin/$game"
  links_no_heap_or_float arm-none-eabi-nm "$root/build/m4/bin/$game"
  links_no_heap_or_float arm-none-eabi-nm "$root/build/m0/bin/$game"
done

build_for rv32 minimal_bare scenes_bare scenes_load_pack
links no minimal_bare detail::StateChanges::apply_all
links yes pong detail::StateChanges::apply_all
links no pong detail::TuneChannel::add_to
links no scenes_bare detail::furnish
links yes scenes_load_pack detail::furnish
links yes scenes_bare detail::load_indexed4
links no scenes_bare detail::load_argb8888
links yes scenes_load_pack detail::load_argb8888
((faults == 0))
