#include "kernels.hpp"

#include <kohaku/gfx/surface.hpp>

namespace kohaku {

#ifdef KOHAKU_VECTOR_KERNELS

namespace {

using detail::Kernels;

const Kernels* find_kernels(KernelSet set) {
#ifdef KOHAKU_AVX2_KERNELS
  if (set == KernelSet::vector256 && __builtin_cpu_supports("avx2")) {
    return &detail::vector256_kernels;
  }
#endif
  if (set == KernelSet::vector128) return &detail::vector128_kernels;
  return set == KernelSet::scalar ? &detail::scalar_kernels : nullptr;
}

const Kernels* chosen = nullptr;

}  // namespace

bool use_kernels(KernelSet set) {
  const Kernels* found = find_kernels(set);
  if (found != nullptr) chosen = found;
  return found != nullptr;
}

const Kernels& detail::kernels() {
  if (chosen != nullptr) return *chosen;
  const Kernels* widest = find_kernels(KernelSet::vector256);
  return widest != nullptr ? *widest : vector128_kernels;
}

#else

bool use_kernels(KernelSet set) { return set == KernelSet::scalar; }

#endif

}  // namespace kohaku
