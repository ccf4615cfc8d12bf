#pragma once

#include <bench.h>

#define MALLOC_CAP_8BIT 0x4U
#define MALLOC_CAP_DMA 0x8U
#define MALLOC_CAP_INTERNAL 0x800U

namespace bench {
inline std::size_t largest_free_block = 113'792;
}

inline void* heap_caps_aligned_alloc(std::size_t /*alignment*/, std::size_t bytes,
                                     std::uint32_t abilities) {
  bench::expect((abilities & MALLOC_CAP_DMA) != 0, "DMA can read the block");
  return bytes <= bench::largest_free_block ? std::malloc(bytes) : nullptr;
}
