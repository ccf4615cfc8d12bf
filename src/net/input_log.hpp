// One player's input, as a record for each step. A record is a byte that gives its size, and then
// that many. Datagrams carry records as they lie here.
#pragma once

#include <kohaku/base/bytes.hpp>

namespace kohaku::net::detail {

class InputLog {
 public:
  static constexpr std::size_t longest_record = 96;

  InputLog() = default;
  explicit InputLog(std::span<std::byte> memory) : memory_(memory) {}

  /// The step of the newest record, also if that has been dropped.
  [[nodiscard]] int last() const { return last_; }
  /// How many more records it can take, however long they are.
  [[nodiscard]] int sure_room() const {
    return static_cast<int>((memory_.size() - used_) / (longest_record + 1));
  }
  /// The contents of a record that it holds.
  [[nodiscard]] Bytes at(int step) const;
  /// The whole records from that step on, or from its oldest, that fit in so many bytes.
  [[nodiscard]] Bytes records_from(int step, std::size_t most_bytes) const;

  /// Adds the next step's contents. False if there is no room.
  bool append(Bytes contents);
  /// Drops the records up to that step's.
  void drop_until(int step);

 private:
  [[nodiscard]] std::size_t offset_of(int step) const;

  std::span<std::byte> memory_;
  std::size_t used_ = 0;
  int first_ = 1;
  int last_ = 0;
};

}  // namespace kohaku::net::detail
