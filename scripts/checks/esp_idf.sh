# shellcheck shell=bash
# The core, the games and the ESP-IDF ports under ESP-IDF's flags, and an export as its user would
# make and remake it. ESP-IDF itself is the stand-in of tests/esp_idf, and nothing is linked. An
# argument names the preset whose tool is used.
source "$(dirname "$0")/../common.sh"
source "$root/scripts/checking.sh"

need build rv32
preset=${1:-release}
mapfile -t games < <(basename -a "$root"/games/*/)
build "$preset" kohaku kohaku_stock_baker "${games[@]}"
built=$root/build/$preset
work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT

newlib=(/usr/include/newlib/c++/*)
# ESP-IDF 6 asks for gnu++26, which this compiler does not know.
flags="-march=rv32imac -mabi=ilp32 -misa-spec=2.2 --specs=picolibc.specs -isystem ${newlib[-1]} \
-isystem ${newlib[-1]}/arm-none-eabi/thumb/v7-m/nofp -std=gnu++23 -fno-exceptions -fno-rtti -DNDEBUG \
-Wall -Wextra -Werror -Wno-unused-parameter -Wno-sign-compare -fsyntax-only"

# compile OPTIONS FILE...: as one unit, since most of a file's time goes on its headers. Two files'
# private names may clash, so a unit that fails is halved until a single file fails.
compile() {
  local options=$1 files=("${@:2}") half=$(($# / 2)) errors
  # shellcheck disable=SC2086 # both are lists of words
  errors=$(printf '#include "%s"\n' "${files[@]}" |
    riscv64-unknown-elf-g++ $flags -fsigned-char -I. -Iinclude $options -xc++ - 2>&1) && return
  ((${#files[@]} > 1)) || { say "$errors" && return 1; }
  compile "$options" "${files[@]:0:half}" && compile "$options" "${files[@]:half}"
}

check_core() {
  local units=5 unit sources
  for ((unit = 0; unit < units; ++unit)); do
    mapfile -t sources < <(git ls-files 'src/*.cpp' | awk "NR % $units == $unit")
    compile '' "${sources[@]}"
  done
}

check_games() {
  local game sources
  for game in "${games[@]}"; do
    mapfile -t sources < <(sed -n "s|.*/${game}_game.dir/.* -c \(.*\.c[px][px]\)\",\?$|\1|p" \
      "$built/compile_commands.json" | grep -v _baked/)
    ((${#sources[@]}))
    compile "-Ibuild/$preset/games/$game/${game}_baked" "${sources[@]}"
  done
}

# configure_export MAJOR MINOR
configure_export() {
  rm -rf "$work/build"
  IDF_PATH=$root/tests/esp_idf STAND_IN_MAJOR=$1 STAND_IN_MINOR=$2 cmake -S "$out" -B "$work/build" \
    -G Ninja -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_CXX_COMPILER=riscv64-unknown-elf-g++ \
    -DCMAKE_CXX_COMPILER_FORCED=ON -DCMAKE_CXX_FLAGS="$flags -DESP_IDF_VERSION_MAJOR=$1"
}

# compile_export MAJOR MINOR OPTIONS: the game and `main` by the project's own build files, and the
# port with warnings as errors.
compile_export() {
  quietly configure_export "$1" "$2"
  quietly cmake --build "$work/build" --target components/game/CMakeFiles/game.dir/game/game.cpp.obj \
    main/CMakeFiles/main.dir/main.cpp.obj
  if grep 'warning:' "$work/log"; then return 1; fi
  (cd "$out/components/kohaku" &&
    compile "-DESP_IDF_VERSION_MAJOR=$1 $3 -I$work/build/headers -I$root/tests/esp_idf" port/*.cpp)
}

export_for() { "$built/bin/kohaku" export "$work/game" --for esp-idf --board "$1" -o "$out"; }

check_exports() {
  out="$work/ex ported"
  mkdir "$work/game"
  echo 'kohaku_add_game(tiny SOURCES game.cpp BOARD_MEMORY 40000)' >"$work/game/CMakeLists.txt"
  cat >"$work/game/game.cpp" <<'END'
#include <kohaku/kohaku.hpp>
static_assert(char(-1) < 0);
struct Place { int x; int y; };
constexpr Place filled_in_part{.x = 1};
kohaku::Game kohaku::this_game() {
  return {.name = "tiny", .build = [](App& app) { app.display({.view = {8 + filled_in_part.x, 8}}); }};
}
END
  local board=$out/components/kohaku
  quietly export_for cyd
  grep -qx 'CONFIG_IDF_TARGET="esp32"' "$board/board.defaults"
  grep -q '0x10000, 4032K' "$board/partitions.csv"
  grep -q 'memory_bytes = 40000;' "$board/this_board.hpp"
  [[ ! -e $board/idf_component.yml ]]
  compile_export 5 3 -DSOC_USB_SERIAL_JTAG_SUPPORTED=0

  echo '// Mine.' >>"$out/main/main.cpp"
  touch "$out/sdkconfig"
  refused "delete $out/sdkconfig" export_for mosaico
  rm "$out/sdkconfig"
  sed -i 's/40000/& NETWORK/' "$work/game/CMakeLists.txt"
  quietly export_for mosaico
  grep -q 'has_network = true;' "$board/this_board.hpp"
  [[ -d $board/engine/net && -d $board/engine/players && -f $board/engine/board/network.cpp ]]
  grep -qx '// Mine.' "$out/main/main.cpp"
  grep -qx 'CONFIG_IDF_TARGET="esp32s31"' "$board/board.defaults"
  grep -q esp-mosaico-bsp "$board/idf_component.yml"
  refused 'needs ESP-IDF 6.2' configure_export 6 1
  compile_export 6 2 -DSOC_DAC_SUPPORTED=0

  compile "-Iports/esp-idf/kohaku/include -Itests/esp_idf -I$work/build/headers" \
    ports/esp-idf/{kohaku,mosaico/main}/*.cpp
}

check_core &
core=$!
check_games
check_exports
wait "$core"
