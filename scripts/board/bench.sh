# shellcheck shell=bash
# `./dev bench board`: makes the runs of bench/board/figures.json, prints their tables, and fails on a
# wrong hash or a missed budget. build/board/runs.json keeps every report.
source "$(dirname "$0")/../common.sh"
source "$root/scripts/targets.sh"
source "$root/scripts/emulator.sh"

here=$root/scripts/board
figures=$root/bench/board/figures.json
out=$root/build/board
all_parts=(scenes forms games m0 rp2040)
rp2040_board=pico-display-2

parts=() only_checked=false
for word; do
  if [[ $word == --check ]]; then
    only_checked=true
  elif [[ $word =~ ^[a-z0-9]+$ && " ${all_parts[*]} " == *" $word "* ]]; then
    parts+=("$word")
  else
    [[ $word == --help ]] || say "dev: bench board does not take '$word'"
    say "Usage: ./dev bench board [--check] [PART...]"
    say "A PART is one of: ${all_parts[*]}. --check leaves out the runs that only report."
    [[ $word == --help ]] && exit 0 || exit 2
  fi
done
((${#parts[@]})) || parts=("${all_parts[@]}")

# planned FILTER: what it gives for each run, a line each.
planned() { jq -r ".[] | $1" "$out/plan.json"; }

build_programs() {
  local target programs
  cmake -S "$root" --preset release -DKOHAKU_EXAMPLES=ON --log-level=WARNING >&2
  mapfile -t programs < <(planned 'select(.flags).program' | sort -u)
  build release kohaku "${programs[@]}"
  for target in rv32 m0 m4; do
    mapfile -t programs < <(planned "select(.target | sub(\"flash\"; \"rv32\") == \"$target\").program" | sort -u)
    ((${#programs[@]} == 0)) || build_for "$target" "${programs[@]}"
  done
}

# Settings are built into a UF2, so each run has its own. They share a build folder, and take turns.
ship_for_rp2040() {
  local kohaku=$root/build/release/bin/kohaku id program settings
  while read -ra settings; do
    id=${settings[0]} program=${settings[1]}
    prepare_emulator rp2040js
    "$kohaku" board "$rp2040_board" --json >"$out/rp2040.board"
    CMAKE_BUILD_PARALLEL_LEVEL=$jobs "$kohaku" ship "$root/bench/board/$program" --for "$rp2040_board" \
      --fps 60 "${settings[@]:2}" --build-dir "$root/build/ship" -o "$out/$id.uf2" --elf "$out/$id.elf" \
      </dev/null >&2
  done < <(planned 'select(.target == "rp2040") | [.id, .program, .settings[]] | join(" ")')
}

need build targets
rm -rf "$out"
mkdir -p "$out"
jq -f "$here/plan.jq" --rawfile costs "$root/host/bake/form_costs.inc" --argjson only_checked "$only_checked" \
  "$figures" --args "${parts[@]}" >"$out/plan.json"
if [[ -z $(planned .id) ]]; then
  say "dev: --check leaves nothing to run of: ${parts[*]}"
  exit 2
fi
build_programs
ship_for_rp2040

say "Making $(jq length "$out/plan.json") runs, $jobs at a time."
# A run that fails leaves no report, which counts as a fault below.
planned tojson | xargs -d '\n' -n 1 -P "$jobs" bash "$here/run.sh" || true
planned .id | while read -r id; do cat "$out/$id.json" 2>/dev/null || echo null; done |
  jq -s --slurpfile plan "$out/plan.json" '[$plan[0], .] | transpose | map(.[0] + {report: .[1]})' >"$out/runs.json"

from_runs() { jq -r -L "$here" -f "$here/$1.jq" "${@:2}" "$out/runs.json"; }
from_runs tables --argjson figures "$(<"$figures")" | tee "$out/tables.md"
[[ " ${parts[*]} " != *" forms "* ]] || from_runs form_costs >"$out/form_costs.inc"
faults=$(from_runs faults --argjson drift "$(jq .form_costs_drift_percent "$figures")")
if [[ $faults ]]; then
  say "FAILED: ${faults//$'\n'/$'\n'FAILED: }"
  exit 1
fi
say "No hash is wrong, and no budget is missed."
