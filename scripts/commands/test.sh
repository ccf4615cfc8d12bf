# shellcheck shell=bash
# ./dev test [CTEST FLAGS]        the host tests
source "$(dirname "$0")/../common.sh"

need build test
build test
cd "$root"
ctest --preset test --parallel "$jobs" "$@"
