#include "tool/uf2.hpp"

#include <cstdint>
#include <string_view>

namespace kohaku::tool {
namespace {

constexpr std::size_t page_bytes = 256;
constexpr std::size_t sector_bytes = 4096;

std::string word(std::size_t value) {
  std::string bytes;
  for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
  return bytes;
}

/// CRC-32/MPEG-2, which is not zlib's: it takes each byte from its highest bit.
std::uint32_t loader_checksum(std::string_view bytes) {
  std::uint32_t sum = UINT32_MAX;
  for (const char value : bytes) {
    sum ^= std::uint32_t{static_cast<std::uint8_t>(value)} << 24U;
    for (int round = 0; round < 8; ++round) sum = sum << 1U ^ (sum >> 31U != 0 ? 0x04C11DB7U : 0);
  }
  return sum;
}

}  // namespace

std::string rp2040_uf2(std::string flash) {
  constexpr std::size_t flash_start = 0x10000000;
  constexpr std::size_t names_a_family = 0x2000;
  constexpr std::size_t rp2040_family = 0xE48BFF56;
  constexpr std::size_t block_bytes = 512;
  // Whole sectors, since the boot ROM can lose track of what it has erased otherwise.
  flash.resize((flash.size() + sector_bytes - 1) / sector_bytes * sector_bytes);
  flash.replace(page_bytes - 4, 4, word(loader_checksum({flash.data(), page_bytes - 4})));

  const std::size_t pages = flash.size() / page_bytes;
  std::string file;
  for (std::size_t page = 0; page < pages; ++page) {
    std::string block = "UF2\n" + word(0x9E5D5157);
    for (const std::size_t field : {names_a_family, flash_start + page * page_bytes, page_bytes,
                                    page, pages, rp2040_family}) {
      block += word(field);
    }
    block.append(flash, page * page_bytes, page_bytes).resize(block_bytes - 4);
    file += block + word(0x0AB16F30);
  }
  return file;
}

}  // namespace kohaku::tool
