#include "board/chips.hpp"

namespace kohaku::bake {
namespace {

using board::Chip;

/// In the order of `Chip`.
constexpr std::array last_pins{29, 47, 39, 48, 21, 63};

/// Those that an Espressif chip lacks, or needs for its flash.
bool is_taken(Chip chip, int pin) {
  const auto within = [&](int first, int last) { return pin >= first && pin <= last; };
  if (chip == Chip::esp32) return within(6, 11) || pin == 24 || within(28, 31);
  return (chip == Chip::esp32_s3 && within(22, 32)) || (chip == Chip::esp32_c3 && within(14, 17));
}

/// On the Raspberry Pi chips, the signals of a bus repeat along the pins.
bool rp_pin_has(int pin, PinUse use) {
  switch (use) {
    case PinUse::sck: return pin % 4 == 2;
    case PinUse::mosi: return pin % 4 == 3;
    case PinUse::sda: return pin % 2 == 0;
    case PinUse::scl: return pin % 2 == 1;
    case PinUse::tx: return pin % 4 == 0;
    case PinUse::rx: return pin % 4 == 1;
    default: return use != PinUse::dac;
  }
}

bool pin_has(Chip chip, int pin, PinUse use) {
  if (is_rp(chip)) return rp_pin_has(pin, use);
  if (use == PinUse::dac) return chip == Chip::esp32 && (pin == 25 || pin == 26);
  constexpr int first_input_only = 34;
  return chip != Chip::esp32 || pin < first_input_only || use == PinUse::input || use == PinUse::rx;
}

}  // namespace

std::string fault_of_pin(Chip chip, board::Pin pin, PinUse use) {
  const int last = last_pins[static_cast<std::size_t>(chip)];
  if (pin > last) return "an " + name_of(chip) + " has the pins 0 to " + std::to_string(last);
  if (is_taken(chip, pin)) return "an " + name_of(chip) + " lacks it, or needs it for its flash";
  if (pin_has(chip, pin, use)) return {};
  if (!is_rp(chip) && use != PinUse::dac) return "an esp32's pins 34 to 39 are only inputs";
  std::string able;
  for (int other = 0; other <= last; ++other) {
    if (pin_has(chip, other, use)) able += (able.empty() ? "" : ", ") + std::to_string(other);
  }
  return "an " + name_of(chip) + " has that signal on " +
         (able.empty() ? "no pin" : "pins " + able);
}

int unit_of_pin(Chip chip, board::Pin pin, PinUse use) {
  if (!is_rp(chip)) return 0;
  if (use == PinUse::sda || use == PinUse::scl) return pin / 2 % 2;
  return (use == PinUse::tx || use == PinUse::rx ? pin + 4 : pin) / 8 % 2;
}

}  // namespace kohaku::bake
