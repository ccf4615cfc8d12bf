# shellcheck shell=bash
# clang-format on all C++, and ShellCheck on all scripts.
source "$(dirname "$0")/../common.sh"

need lint
git ls-files -z '*.cpp' '*.hpp' '*.h' '*.ino' | xargs -0 clang-format-19 --dry-run --Werror
git grep -lzE '^(#!.*\b(ba)?sh$|# shellcheck shell=)' | xargs -0 shellcheck -x -P SCRIPTDIR
