# shellcheck shell=bash
# The tests under AddressSanitizer and UndefinedBehaviorSanitizer. This is also clang's strict build.
# `--build` stops before the tests.
source "$(dirname "$0")/../common.sh"

need build test lint
build sanitize
[[ ${1:-} != --build ]] || exit 0
ctest --preset sanitize --parallel "$jobs"
