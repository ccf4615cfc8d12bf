// Saves in NOR flash. A power cut at any byte leaves the old save or the new one, and the writes go
// round the sectors, so that they wear evenly.
//
//   board::FlashStore store(flash, hardware, game.name);
//   session.keep_saves_in(store);
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/board/hardware.hpp>
#include <kohaku/save/store.hpp>

namespace kohaku::board {

/// A part of a flash chip that the processor reads as memory. Offsets count from the part's start.
class Flash {
 public:
  static constexpr std::size_t sector_bytes = 4096;
  static constexpr std::size_t page_bytes = 256;

  /// Whole sectors. It shows each change at once.
  [[nodiscard]] virtual Bytes contents() = 0;
  /// Sets every bit of the sector that starts there.
  virtual void erase(std::size_t offset) = 0;
  /// Clears the bits that are clear in `page`, which lies in RAM. The offset is a page's start.
  virtual void program(std::size_t offset, std::span<const std::byte, page_bytes> page) = 0;

 protected:
  ~Flash() = default;
};

/// A save may fill a third of the sectors, of which there must be two or more. The saves of other
/// games, and those that were set aside, stay until there is no other room.
class FlashStore final : public SaveStore {
 public:
  /// Trouble goes to the hardware's log. All three must outlive it.
  FlashStore(Flash& flash, Hardware& hardware, std::string_view game);

  Status read(std::optional<Bytes>& save) override;
  Status write(Bytes save) override;
  Status set_aside(const Status& damage) override;
  void warn(const Status& trouble) override;

 private:
  void find_newest();
  void erase_ahead();
  [[nodiscard]] std::optional<std::size_t> make_room(std::size_t bytes);
  [[nodiscard]] bool write_record(std::size_t offset, Bytes save);

  Flash& flash_;
  Hardware& hardware_;
  std::uint64_t game_;                 ///< A hash of its name.
  std::optional<std::size_t> newest_;  ///< The offset of this game's newest record.
  std::size_t next_ = 0;               ///< The end of the newest record of any game.
  std::uint32_t last_number_ = 0;      ///< That record's number.
  std::optional<std::size_t> erased_ahead_;
  bool has_searched_ = false;
};

}  // namespace kohaku::board
