# shellcheck shell=bash
# Systems, queries and drawing on several threads, under ThreadSanitizer. `--build` stops before
# the tests.
source "$(dirname "$0")/../common.sh"

need build test
build threads test_threads
[[ ${1:-} != --build ]] || exit 0
# g++ 12's sanitizer cannot start where the kernel scatters addresses widely.
fixed_addresses=()
if setarch -R true 2>/dev/null; then fixed_addresses=(setarch -R); fi
TSAN_OPTIONS=halt_on_error=1 "${fixed_addresses[@]}" "$root/build/threads/tests/bin/test_threads"
