// The one file built with -mavx2. It is used only where the processor turns out to have that.
#include "kernels.hpp"

#if defined(KOHAKU_VECTOR_KERNELS) && defined(KOHAKU_AVX2_KERNELS)
#define KOHAKU_VECTOR_BYTES 32
#include "kernels_texture.hpp"
#include "kernels_vector.hpp"

namespace kohaku::detail {
const Kernels vector256_kernels{table<Pixel16>, table<Pixel32>, swap_bytes, &avx2_textures};
}  // namespace kohaku::detail
#endif
