#pragma once

#include <kohaku/board/flash_store.hpp>

namespace kohaku::rp2040 {

/// The last sectors of the flash. A UF2 leaves them alone, so saves outlast a new version of a
/// game.
class SaveFlash final : public board::Flash {
 public:
  /// `kohaku ship` keeps the firmware out of them.
  static constexpr std::uint32_t save_bytes = 16 * sector_bytes;

  explicit constexpr SaveFlash(std::uint32_t flash_bytes) : start_(flash_bytes - save_bytes) {}

  /// False without the chip's boot ROM, whose functions do the writing.
  [[nodiscard]] static bool is_writable();

  [[nodiscard]] Bytes contents() override;
  void erase(std::size_t offset) override;
  void program(std::size_t offset, std::span<const std::byte, page_bytes> page) override;

 private:
  std::uint32_t start_;
};

}  // namespace kohaku::rp2040
