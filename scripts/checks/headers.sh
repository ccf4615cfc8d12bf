# shellcheck shell=bash
# Each public header compiles alone.
source "$(dirname "$0")/../common.sh"

need build
git ls-files -z 'include/*.hpp' 'host/include/*.hpp' | grep -zv /detail/ |
  xargs -0 -P "$jobs" -I '{}' g++ -std=c++20 -fsyntax-only -Iinclude -Ihost/include -include '{}' -xc++ /dev/null
