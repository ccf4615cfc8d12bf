#include "kernels.hpp"

#ifdef KOHAKU_VECTOR_KERNELS
#define KOHAKU_VECTOR_BYTES 16
#include "kernels_vector.hpp"

namespace kohaku::detail {
const Kernels vector128_kernels{table<Pixel16>, table<Pixel32>, swap_bytes, nullptr};
}  // namespace kohaku::detail
#endif
