# shellcheck shell=bash disable=SC2154 # common.sh comes first, and sets `root`
# Building a game for another target, and replaying on it.

# The preset that builds for TARGET; it fails for an unknown one.
preset_of() {
  case $1 in
    rv32 | m4 | m0 | aarch64 | clang | scalar) echo "$1" ;;
    wasm) echo web ;;
    *) return 1 ;;
  esac
}

# build_for TARGET GAME...
build_for() {
  local preset game
  preset=$(preset_of "$1")
  case $1 in
    rv32 | aarch64 | clang) need build "$1" ;;
    m4 | m0) need build cortex-m ;;
    wasm) need build web ;;
    *) need build ;;
  esac
  configure release
  for game in "${@:2}"; do
    # The examples and the benchmarks' scenes are built only on request.
    if [[ ! -d $root/games/$game ]] &&
      ! grep -qs '^KOHAKU_EXAMPLES:BOOL=ON' "$root/build/$preset/CMakeCache.txt"; then
      cmake -S "$root" --preset "$preset" -DKOHAKU_EXAMPLES=ON --log-level=WARNING >&2
    fi
  done
  CMAKE_BUILD_PARALLEL_LEVEL=$jobs build "$preset" "${@:2}"
}

# replay_on TARGET GAME FILE [FLAGS]
replay_on() {
  if [[ $1 == wasm ]]; then
    node "$root/ports/web/replay.mjs" "$root/build/web/$2/game.wasm" "${@:3}"
  else
    "$root/build/$1/replay-$2" "${@:3}"
  fi
}
