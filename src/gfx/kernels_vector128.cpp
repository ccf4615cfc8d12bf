#include "kernels.hpp"

#ifdef KOHAKU_VECTOR_KERNELS
#define KOHAKU_VECTOR_BYTES 16
#include "kernels_vector.hpp"

const kohaku::detail::Kernels kohaku::detail::vector128_kernels = vector_kernels;
#endif
