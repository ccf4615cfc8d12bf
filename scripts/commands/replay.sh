# shellcheck shell=bash
# ./dev replay TARGET GAME FILE   plays a recording on rv32, m4, m0, wasm or aarch64, and reports
source "$(dirname "$0")/../common.sh"
source "$root/scripts/targets.sh"

if (($# < 3)) || ! preset_of "$1" >/dev/null; then
  say "Usage: ./dev replay TARGET GAME FILE [--panel NAME] [--fps N] [--bus-log FILE] [--trace FILE] [--profile]"
  say "TARGET is rv32, m4, m0, wasm or aarch64; or clang or scalar, for this machine."
  exit 2
fi
require_game "$2"
if [[ ! -r $3 || -d $3 ]]; then
  say "dev: cannot read the recording $3; make one with: ./dev run $2 --record FILE"
  exit 1
fi
build_for "$1" "$2"
replay_on "$@"
