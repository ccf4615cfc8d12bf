# shellcheck shell=bash
# ./dev plot                      draws docs/bus-time.svg again
source "$(dirname "$0")/../common.sh"

need build bench
build bench bus_plot
exec "$root/build/bench/bin/bus_plot" "$root/docs/bus-time.svg"
