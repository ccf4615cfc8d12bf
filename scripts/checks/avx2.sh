# shellcheck shell=bash
# The file built for AVX2 shares no function with the others, even when nothing is optimised.
source "$(dirname "$0")/../common.sh"

[[ $(uname -m) == x86_64 ]] || exit 0
need build
mkdir -p "$root/build"
object=$root/build/avx2.o
g++ -std=c++20 -O0 -mavx2 -DKOHAKU_AVX2_KERNELS -I"$root/include" \
  -c "$root/src/gfx/kernels_vector256.cpp" -o "$object"
symbols=$(nm --demangle --defined-only "$object")
grep -q vector256_kernels <<<"$symbols"
if grep ' [TW] ' <<<"$symbols" >&2; then
  say "The linker could run these on a processor without AVX2; see src/gfx/lanes.hpp."
  exit 1
fi
