// Reads the pins of a board file, and checks each against the chip and against the others.
#pragma once

#include <map>

#include "board/chips.hpp"
#include "board/fields.hpp"

namespace kohaku::bake {

class Wiring {
 public:
  explicit Wiring(board::Chip chip) : chip_(chip) {}

  [[nodiscard]] board::Chip chip() const { return chip_; }

  /// `owner` is for messages, as "the panel".
  board::Pin required(const Fields& fields, const std::string& owner, const std::string& field,
                      PinUse use);
  board::Pin optional(const Fields& fields, const std::string& owner, const std::string& field,
                      PinUse use) {
    return fields.find(field) != nullptr ? required(fields, owner, field, use) : board::no_pin;
  }
  /// Two signals of one bus, which must belong to the same unit of the chip.
  std::pair<board::Pin, board::Pin> pair(const Fields& fields, const std::string& owner,
                                         const std::pair<std::string, PinUse>& first,
                                         const std::pair<std::string, PinUse>& second);
  /// For a pin that the file does not name.
  void claim(const Node& place, board::Pin pin, const std::string& purpose);

 private:
  board::Chip chip_;
  std::map<board::Pin, std::string> purposes_;
};

}  // namespace kohaku::bake
