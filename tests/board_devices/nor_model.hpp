// NOR flash in software, whose power can be cut at any byte.
#pragma once

#include <cstring>
#include <kohaku/base/hash.hpp>
#include <kohaku/board/flash_store.hpp>
#include <vector>

#include "support/support.hpp"

namespace kohaku::board {

class NorModel final : public Flash {
 public:
  /// What becomes of the bytes that a cut operation had not reached.
  enum class Rest : std::uint8_t { untouched, partly_done, noise };

  explicit NorModel(std::size_t sectors) : cells(sectors * sector_bytes, 0xFF), erases(sectors) {}

  Bytes contents() override { return std::as_bytes(std::span(cells)); }

  void erase(std::size_t offset) override {
    ASSERT_TRUE(offset % sector_bytes == 0 && offset < cells.size()) << offset;
    if (is_cut) return;
    ++erases[offset / sector_bytes];
    if (is_worn(offset)) return;
    std::uint8_t* sector = &cells[offset];
    const std::size_t done = spend(sector_bytes);
    std::memset(sector, 0xFF, done);
    for (std::size_t at = done; at < sector_bytes && rest != Rest::untouched; ++at) {
      sector[at] = rest == Rest::noise ? noise() : sector[at] | (noise() & noise() & noise());
    }
  }

  void program(std::size_t offset, std::span<const std::byte, page_bytes> page) override {
    ASSERT_TRUE(offset % page_bytes == 0 && offset < cells.size()) << offset;
    if (is_cut || is_worn(offset)) return;
    const auto* wanted = reinterpret_cast<const std::uint8_t*>(page.data());
    std::uint8_t* cell = &cells[offset];
    const std::size_t done = spend(page_bytes);
    for (std::size_t at = 0; at < page_bytes; ++at) {
      if (at > done && rest == Rest::untouched) break;
      cell[at] &= at < done ? wanted[at] : wanted[at] | noise();
    }
  }

  void fill_with_noise() {
    for (std::uint8_t& cell : cells) cell = noise();
  }
  void cut_after(std::size_t bytes) { bytes_left_ = seed_ = bytes; }
  void restore_power() {
    is_cut = false;
    bytes_left_ = SIZE_MAX;
  }

  std::vector<std::uint8_t> cells;
  std::vector<int> erases;
  std::uint32_t worn_sectors = 0;  ///< A bit for each sector that no longer changes.
  Rest rest = Rest::untouched;
  bool is_cut = false;

 private:
  [[nodiscard]] bool is_worn(std::size_t offset) const {
    return (worn_sectors >> (offset / sector_bytes) & 1U) != 0;
  }
  std::uint8_t noise() { return static_cast<std::uint8_t>(scramble(++seed_)); }
  std::size_t spend(std::size_t bytes) {
    is_cut = bytes_left_ < bytes;
    const std::size_t done = is_cut ? bytes_left_ : bytes;
    bytes_left_ -= done;
    return done;
  }

  std::size_t bytes_left_ = SIZE_MAX;
  std::uint64_t seed_ = 0;
};

}  // namespace kohaku::board
