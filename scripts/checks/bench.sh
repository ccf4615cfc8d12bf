# shellcheck shell=bash
# The benchmarks build, and all sides of each case give the same result. Nothing is timed.
source "$(dirname "$0")/../common.sh"

need build bench
configure_bench
# The `release` preset has the same options, and the other checks build the engine there anyway.
benchmarks() { cmake -S "$root" --preset release --no-warn-unused-cli --log-level=WARNING "$@" >&2; }
trap 'benchmarks -DKOHAKU_BENCHMARKS=OFF' EXIT
benchmarks -DKOHAKU_BENCHMARKS=ON -DEnTT_ROOT="$root/build/entt"
build release kohaku_bench bus_plot relay_bench
"$root/build/release/bin/kohaku_bench" --check
