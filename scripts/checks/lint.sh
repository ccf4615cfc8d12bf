# shellcheck shell=bash
# clang-tidy on every C++ file. One that the test build does not compile borrows a neighbour's flags.
source "$(dirname "$0")/../common.sh"

need build test lint bench
build test
mapfile -t files < <(git ls-files '*.cpp')
scripts/lint "${files[@]}"
