#include <kohaku/base/status.hpp>
#include <kohaku/math/fixed.hpp>

namespace kohaku {
namespace {

template <class Word>
Word root_by_digits(Word rest) {
  Word root = 0;
  Word bit = Word{1} << (sizeof(Word) * 8 - 2);
  while (bit > rest) bit >>= 2U;
  for (; bit != 0; bit >>= 2U) {
    const Word trial = root + bit;
    root >>= 1U;
    if (rest >= trial) {
      rest -= trial;
      root += bit;
    }
  }
  return root;
}

}  // namespace

void detail::panic_overflow(const char* operation) {
  panic(Status(Error::overflow, "overflow in ", operation,
               ": a Fixed holds -32768 to 32767; use square() or product() for large products"));
}

std::uint32_t integer_sqrt(std::uint64_t value) {
  if (value <= UINT32_MAX) return root_by_digits(static_cast<std::uint32_t>(value));
  return static_cast<std::uint32_t>(root_by_digits(value));
}

Fixed sqrt(Wide value) {
  if (value <= 0) return 0;
  const std::uint32_t root = integer_sqrt(static_cast<std::uint64_t>(value.raw()));
  if (root > INT32_MAX && !detail::far_values_wrap()) return Fixed::largest();
  return Fixed::from_raw(static_cast<std::int32_t>(root));
}

}  // namespace kohaku
