# shellcheck shell=bash
# A module of the core includes only lower ones, and games and examples only the public API.
source "$(dirname "$0")/../common.sh"

modules=(base math reflect ecs pack input collide gfx display app
  controls audio save replay drivers scene tempo text ui interface effects feel story language prefab data tilemap
  levels bodies players net port board)
# Parts of the standard library that need a heap, an operating system or floating point.
hosted='iostream|sstream|fstream|string|vector|map|set|unordered_map|memory|thread|mutex|chrono|cmath|cstdio'

faults=0
complain() {
  local message=$1 found
  shift
  found=$(git grep -nE "$@") || return 0
  say "$message:"
  say "$found"
  faults=$((faults + 1))
}

for folder in include/kohaku/*/ src/*/; do
  [[ " ${modules[*]} " == *" $(basename "$folder") "* ]] && continue
  say "$folder is not among the modules in $0"
  faults=$((faults + 1))
done

higher="host|bake"
for ((i = ${#modules[@]} - 1; i >= 0; --i)); do
  module=${modules[i]}
  complain "$module includes a higher module" "#include [<\"](kohaku|\.\.)/(($higher)/|(kohaku|port).hpp)" \
    -- "include/kohaku/$module" "src/$module"
  higher+="|$module"
done
complain "The core must stay freestanding" "#include <($hosted)>" -- include src
complain "Games and examples use only the public API" \
  '(kohaku::|[^:a-z_])detail::|#include [<"](.*/detail/|(\.\./){2,}(src|host|ports)/|(common|bake|run|import)/)' \
  -- games examples templates
((faults == 0))
