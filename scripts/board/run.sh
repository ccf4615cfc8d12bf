# shellcheck shell=bash
# run.sh RUN: makes one run of plan.jq, given as JSON, and leaves its report in build/board/ID.json.
source "$(dirname "$0")/../common.sh"

eval "$(jq -r '@sh "id=\(.id) target=\(.target) program=\(.program) panel=\(.panel) fps=\(.fps)
  script=\(.script // "") flags=(\(.flags // []))"' <<<"$1")"
# shellcheck disable=SC2154 # the `eval` sets it
files=$root/build/board/$id

# shellcheck disable=SC2154 # the `eval` sets them
case $target in
  flash)
    riscv64-unknown-elf-size "$root/build/rv32/bin/$program" | awk 'NR == 2 { print "{\"flash_bytes\":" $1 + $2 "}" }'
    ;;
  rp2040)
    node "$root/ports/rp2040/emulator/main.js" "$files.uf2" --elf "$files.elf" --seconds 2 \
      --board "$root/build/board/rp2040.board" --png "$files.png"
    ;;
  *)
    "$root/build/release/bin/$program" --headless "${flags[@]}" ${script:+--script "$root/$script"} \
      --record "$files.krec"
    "$root/build/$target/replay-$program" "$files.krec" --panel "$panel" --fps "$fps"
    ;;
esac | tail -n 1 >"$files.part"
mv "$files.part" "$files.json"
