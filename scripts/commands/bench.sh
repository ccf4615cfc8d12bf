# shellcheck shell=bash
# ./dev bench [FILTER]            times Kohaku beside its peers; `./dev bench board` counts on boards
source "$(dirname "$0")/../common.sh"

[[ ${1:-} != board ]] || exec bash "$root/scripts/board/bench.sh" "${@:2}"

need build bench
configure_bench
build bench kohaku_bench
exec "$root/build/bench/bin/kohaku_bench" --json "$root/build/bench.json" "$@"
