# shellcheck shell=bash
# The benchmarks build, and all sides of each case give the same result. Nothing is timed.
source "$(dirname "$0")/../common.sh"

need build bench
configure_bench
build bench kohaku_bench bus_plot
"$root/build/bench/bin/kohaku_bench" --check
