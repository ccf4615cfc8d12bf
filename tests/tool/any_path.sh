#!/usr/bin/env bash
# any_path.sh BUILD COMPILER: a new project under a path that is hard on CMake and Ninja configures,
# and bakes or compiles when a file has changed, and only then.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
project="$work/jam [2026]/Sam's R&D \$5, 100% (é)/game"

"$1/bin/kohaku" new "$project" >/dev/null
cd "$project"
picture="assets/Bob's #1 & \$2/[fox] 50%=half?.png"
mkdir "${picture%/*}"
cp assets/gem.png "$picture"
header="src/Bob's #1 & \$2.hpp"
touch "$header"
printf '#include "%s"\n' "${header#src/}" >src/small.cpp
cmake --preset desktop --log-level=WARNING -DKohaku_DIR="$1/lib/cmake/Kohaku" -DCMAKE_CXX_COMPILER="$2"

# does WORK: the next build does that, as "Baking" or "Building", and the one after it nothing.
does() {
  local build=(cmake --build --preset desktop --target CMakeFiles/game_game.dir/src/small.cpp.o)
  "${build[@]}" | tee "$work/log"
  grep -q "$1" "$work/log"
  "${build[@]}" | tee "$work/log"
  grep -q "no work to do" "$work/log"
  sleep 0.02 # File times move in ticks.
}

does Baking
touch "$header"
does Building
touch assets/fox.png
does Baking
touch "$picture"
does Baking
cp assets/gem.png "${picture%/*}/another.png"
does Baking
grep -q another build/desktop/game_baked/assets.hpp
rm "$picture"
does Baking
rm "$header"
echo >src/small.cpp
does Building
