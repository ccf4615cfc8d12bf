#include "kernels.hpp"

#include <kohaku/gfx/surface.hpp>

namespace kohaku {
namespace {

using detail::Kernels;

const Kernels* find_kernels(KernelSet set) {
#if defined(KOHAKU_VECTOR_KERNELS) && defined(KOHAKU_AVX2_KERNELS)
  if (set == KernelSet::vector256 && __builtin_cpu_supports("avx2")) {
    return &detail::vector256_kernels;
  }
#endif
#ifdef KOHAKU_VECTOR_KERNELS
  if (set == KernelSet::vector128) return &detail::vector128_kernels;
#endif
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
  if (const Kernels* widest = find_kernels(KernelSet::vector256)) return *widest;
  if (const Kernels* vector = find_kernels(KernelSet::vector128)) return *vector;
  return scalar_kernels;
}

}  // namespace kohaku
