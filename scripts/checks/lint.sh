# shellcheck shell=bash
# clang-tidy on every C++ file.
source "$(dirname "$0")/../common.sh"

need build test lint bench web cortex-m
build test all scenes_assets scenes_many_assets
configure_bench
mapfile -t files < <(git ls-files '*.cpp')
scripts/lint "${files[@]}"
