# shellcheck shell=bash
# ./dev bench [FILTER]            times Kohaku beside its peers, and writes build/bench.json
source "$(dirname "$0")/../common.sh"

need build bench
configure_bench
build bench kohaku_bench
exec "$root/build/bench/bin/kohaku_bench" --json "$root/build/bench.json" "$@"
