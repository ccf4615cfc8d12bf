# shellcheck shell=bash
# ./dev bench [FILTER]            times Kohaku beside its peers; `board` counts on boards, `relay` loads a relay
source "$(dirname "$0")/../common.sh"

[[ ${1:-} != board ]] || exec bash "$root/scripts/board/bench.sh" "${@:2}"

need build bench
if [[ ${1:-} == relay ]]; then
  build bench kohaku relay_bench
  exec "$root/build/bench/bin/relay_bench" "$root/build/bench/bin/kohaku" "${@:2}"
fi
configure_bench
build bench kohaku_bench
exec "$root/build/bench/bin/kohaku_bench" --json "$root/build/bench.json" "$@"
