// The one file built with -mavx2. It is used only where the processor turns out to have that.
#include "kernels.hpp"

#if defined(KOHAKU_VECTOR_KERNELS) && defined(KOHAKU_AVX2_KERNELS)
#define KOHAKU_VECTOR_BYTES 32
#include "kernels_vector.hpp"

const kohaku::detail::Kernels kohaku::detail::vector256_kernels = vector_kernels;
#endif
