# shellcheck shell=bash
# The scenes and the games keep to their hashes and budgets on boards, and the packer's costs are still
# true. The figures are counts, so the speed of this machine makes no difference.
exec bash "$(dirname "$0")/../board/bench.sh" --check
