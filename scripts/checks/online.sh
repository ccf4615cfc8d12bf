# shellcheck shell=bash
# A match of Pong keeps to its budgets on a board: bench/board/online_port.cpp under QEMU.
source "$(dirname "$0")/../common.sh"
source "$root/scripts/checking.sh"
source "$root/scripts/targets.sh"

need build targets
out=$root/build/online
mkdir -p "$out"

for target in rv32 m4; do
  build_for "$target" pong_alone pong_online
  for program in pong_alone pong_online; do
    bash "$root/ports/qemu/replay.sh" "$target" "$root/build/$target/bin/$program" /dev/null |
      tail -n 1 >"$out/$program.json" &
  done
  wait
  jq -sc --arg target "$target" '{$target} + (.[1] |
      {most_steps_run_again, instructions_per_frame, instructions_worst_frame, engine_memory_bytes}) + {
      more_ram_bytes: (.[1].ram_in_use_bytes - .[0].ram_in_use_bytes),
      more_flash_bytes: (.[1].flash_bytes - .[0].flash_bytes)}' \
    "$out"/pong_{alone,online}.json | tee "$out/$target.json"
done

# holds TARGET CONDITION
holds() { jq -e "$2" "$out/$1.json" >/dev/null || fault "$1 does not have $2"; }
holds rv32 '.most_steps_run_again == 8 and .instructions_worst_frame <= 1000000'
holds rv32 '.more_ram_bytes > 0 and .more_ram_bytes <= 16384'
holds m4 '.more_ram_bytes > 0 and .more_ram_bytes <= 16384'
# The bundle and Pong's screens are in both programs, so Pong's own budget must hold the sum.
budget=$(jq '.games[] | select(.name == "pong").on[] | select(.target == "m4").budgets.flash_bytes' \
  "$root/bench/board/figures.json")
build_for m4 pong
offline=$(arm-none-eabi-size "$root/build/m4/bin/pong" | awk 'NR == 2 { print $1 + $2 }')
holds m4 ".more_flash_bytes > 0 and .more_flash_bytes + $offline <= $budget"
((faults == 0))
