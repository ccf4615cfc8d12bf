# shellcheck shell=bash
# The tests under AddressSanitizer and UndefinedBehaviorSanitizer. This is also clang's strict build.
source "$(dirname "$0")/../common.sh"

need build test lint
build sanitize
ctest --preset sanitize --parallel "$jobs"
