#include "board/wiring.hpp"

namespace kohaku::bake {

board::Pin Wiring::required(const Fields& fields, const std::string& owner,
                            const std::string& field, PinUse use) {
  const Node& node = fields.at(field);
  const auto pin = static_cast<board::Pin>(node.integer(0, 255));
  const std::string purpose = owner + "'s " + field;
  if (const std::string fault = fault_of_pin(chip_, pin, use); !fault.empty()) {
    node.fail("pin " + std::to_string(pin) + " cannot be " + purpose + ": " + fault);
  }
  claim(node, pin, purpose);
  return pin;
}

std::pair<board::Pin, board::Pin> Wiring::pair(const Fields& fields, const std::string& owner,
                                               const std::pair<std::string, PinUse>& first,
                                               const std::pair<std::string, PinUse>& second) {
  const board::Pin one = required(fields, owner, first.first, first.second);
  const board::Pin other = required(fields, owner, second.first, second.second);
  if (unit_of_pin(chip_, one, first.second) != unit_of_pin(chip_, other, second.second)) {
    fields.at(second.first)
        .fail("pins " + std::to_string(one) + " and " + std::to_string(other) +
              " belong to different units of the " + name_of(chip_) + ", so they cannot be " +
              owner + "'s " + first.first + " and " + second.first + "; take two neighbours");
  }
  return {one, other};
}

void Wiring::claim(const Node& place, board::Pin pin, const std::string& purpose) {
  const auto [earlier, is_free] = purposes_.emplace(pin, purpose);
  if (is_free) return;
  place.fail("pin " + std::to_string(pin) + " is both " + earlier->second + " and " + purpose);
}

}  // namespace kohaku::bake
