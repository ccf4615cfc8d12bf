// The generous block that an engine gets on a desktop. Only the pages that it touches cost
// anything.
#pragma once

#include <cstddef>
#include <kohaku/base/limits.hpp>
#include <span>

namespace kohaku::host {

class GenerousMemory {
 public:
  /// Settles for less, with limits to match, where the system will not promise that much.
  GenerousMemory();
  ~GenerousMemory();
  GenerousMemory(const GenerousMemory&) = delete;
  GenerousMemory& operator=(const GenerousMemory&) = delete;

  [[nodiscard]] std::span<std::byte> block() const { return block_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }

 private:
  std::span<std::byte> block_;
  Limits limits_ = Limits::desktop();
};

}  // namespace kohaku::host
