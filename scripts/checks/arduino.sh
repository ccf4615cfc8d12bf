# shellcheck shell=bash
# The headers compile in a sketch, and exported sketches play on stand-ins for Arduino's cores.
source "$(dirname "$0")/../common.sh"
source "$root/scripts/checking.sh"

need build
build release
built=$root/build/release
tests=$root/tests/arduino
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

fail() { cat log >&2 && say "Failed: $*" && exit 1; }
holds() { grep -qF -- "$2" "$1" || fail "$1 lacks '$2'"; }
export_probe() { "$built/bin/kohaku" export "$tests/probe" --for arduino "$@"; }

say "Every public header, after the cores' macros"
(cd "$root/include" && printf '#include <%s>\n' kohaku/*.hpp kohaku/*/*.hpp) >all.cpp
# A real core has read some of the standard library before it defines them.
g++ -std=gnu++23 -DARDUINO -fsyntax-only -I"$root/include" -include cmath -include algorithm \
  -include "$tests/core/macros.h" all.cpp &
headers=$!
while read -r line; do
  refused 'arduino-pico 6.0 or later, or arduino-esp32 3.0' \
    g++ -std=gnu++17 -fsyntax-only -I"$root/include" -xc++ - <<<"$line"
  (($(grep -c ' error: ' log) <= 2)) || fail "$line buries the error about C++20"
done <all.cpp

# compile_for CORE FLAG...: starts to compile a copy of the sketch as the IDE would, with no include path
# and only the kinds of file that the IDE takes, and tests/arduino/CORE_test.cpp beside it.
flags=(-std=gnu++23 -DARDUINO -funsigned-char -fno-rtti -Wall -Wextra -Werror -I"$tests/core")
compile_for() {
  local core=$1
  mkdir "$core"
  (cd game && find . -regex '.*\.\(ino\|cpp\|hpp\|h\)' -exec cp -p --parents -t "../$core" {} +)
  (
    cd "$core" || exit
    local compile=(g++ "${flags[@]}" "${@:2}")
    # The engine has been compiled already; here its files need only find their headers.
    find src/engine -name '*.cpp' -printf '#include "%p"\n' | "${compile[@]}" -M -xc++ - >/dev/null
    [[ $core != rp ]] || "${compile[@]}" -r src/game/probe.cpp src/assets.cpp -o ../probe.o
    "${compile[@]}" -include Arduino.h -c -xc++ game.ino -o sketch.o
    "${compile[@]}" -Isrc -c "$tests/${core}_test.cpp" -o test.o
  ) &
  builds+=($!)
}

say "A sketch for an RP2040"
refused '--for esp-idf' export_probe --board mosaico -o game
[[ ! -e game ]]
quietly export_probe --board picosystem --send-recording -o game/
holds game/platformio.ini 'board = rpipico'
[[ -d game/src/engine/scene && ! -e game/src/engine/bodies ]] || fail "the sketch has an unused module"
[[ ! -e game/src/engine/net && ! -e game/src/engine/board/network.cpp ]] || fail "the sketch has a network"
compile_for rp -DARDUINO_ARCH_RP2040 -I"$tests/rp"
refused 'exported for another chip' g++ "${flags[@]}" -E -xc++ game/game.ino -o /dev/null

say "The same folder, for an ESP32"
cp game/game.ino starting.ino
echo '// Mine.' >>game/game.ino
printf '[env:mine]\nextends = kohaku\n' >>game/platformio.ini
quietly export_probe --board m5stack-core -o game
holds game/game.ino '// Mine.'
holds game/platformio.ini '[env:mine]'
[[ $(grep '^board =' game/platformio.ini) == 'board = esp32dev' ]]
compile_for esp -DARDUINO_ARCH_ESP32 -I"$tests/esp"

say "The same folder, for a graphics library"
refused 'which needs --board' export_probe -o game
mv game/game.ino game/renamed.ino
refused 'rename it to game.ino' export_probe -o game
rm game/renamed.ino
mv starting.ino game/game.ino
quietly export_probe -o game
[[ ! -e game/src/this_board.hpp ]]
compile_for other -I"$tests/libraries"

for job in "$headers" "${builds[@]}"; do wait "$job"; done
for core in rp esp other; do
  places=()
  [[ $core != rp ]] || places=("-Wl,--defsym=__flash_binary_end=bench_flash+0x8000"
    "-Wl,--defsym=_FS_start=bench_flash+0x18000")
  g++ -no-pie "$core"/{sketch,test}.o probe.o "$built/src/libkohaku_core.a" "${places[@]}" -o "$core/test"
  names=$("$core/test")
  for name in $names; do
    say "$core: $name"
    "$core/test" "$name"
  done
done
