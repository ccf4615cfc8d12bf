#include <array>
#include <kohaku/base/detail/processor.hpp>
#include <kohaku/base/hash.hpp>

namespace kohaku {
namespace {

/// A board takes half a byte at a time, for a table of 64 bytes and not 1,024.
constexpr unsigned crc_step = detail::large_processor ? 8 : 4;

constexpr auto crc_table = [] {
  std::array<std::uint32_t, 1U << crc_step> table{};
  for (std::uint32_t bits = 0; bits < table.size(); ++bits) {
    std::uint32_t crc = bits;
    for (unsigned bit = 0; bit < crc_step; ++bit) {
      crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? 0xEDB88320U : 0U);
    }
    table[bits] = crc;
  }
  return table;
}();

}  // namespace

std::uint32_t crc32(Bytes bytes, std::uint32_t so_far) {
  std::uint32_t crc = ~so_far;
  for (const std::byte byte : bytes) {
    crc ^= static_cast<std::uint32_t>(byte);
    for (unsigned done = 0; done < 8; done += crc_step) {
      crc = (crc >> crc_step) ^ crc_table[crc % crc_table.size()];
    }
  }
  return ~crc;
}

}  // namespace kohaku
