# shellcheck shell=bash
# ./dev build                     optimised games and the kohaku tool, in build/release/bin/
source "$(dirname "$0")/../common.sh"

need build
build release "$@"
