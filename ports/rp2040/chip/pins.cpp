#include "pins.hpp"

#include <array>

#include "clocks.hpp"
#include "interrupts.hpp"

namespace kohaku::rp2040 {
namespace {

constexpr std::uintptr_t gpio_in = 0xD0000004;
constexpr std::uintptr_t gpio_out_set = 0xD0000014;
constexpr std::uintptr_t gpio_out_clr = 0xD0000018;
constexpr std::uintptr_t gpio_oe_set = 0xD0000024;
constexpr std::uintptr_t gpio_oe_clr = 0xD0000028;

// Four registers each, with four bits to a pin.
constexpr std::uintptr_t pin_intr = 0x400140F0;
constexpr std::uintptr_t pin_inte = 0x40014100;
constexpr std::uintptr_t pin_ints = 0x40014120;
constexpr std::uint32_t both_edges = 0xC;

std::array<volatile std::uint32_t, 32> change_times{};

unsigned number(board::Pin pin) { return static_cast<unsigned>(pin) % 32; }

}  // namespace

void connect(board::Pin pin, PinFunction function) {
  constexpr std::uintptr_t first_ctrl = 0x40014004;
  constexpr std::uintptr_t first_pad = 0x4001C004;
  constexpr std::uint32_t usual = 0x5A;  // Input on, 4 mA, pulled up, Schmitt trigger.
  constexpr std::uint32_t quick = 0x63;  // Input on, 8 mA, fast.
  at(first_pad + 4 * number(pin)) = function == PinFunction::spi ? quick : usual;
  at(first_ctrl + 8 * number(pin)) = static_cast<std::uint32_t>(function);
}

void make_input(board::Pin pin) {
  at(gpio_oe_clr) = 1U << number(pin);
  connect(pin, PinFunction::software);
  set_bits(pin_inte + number(pin) / 8 * 4, both_edges << (number(pin) % 8 * 4));
  enable(Interrupt::pins);
}

void make_output(board::Pin pin, bool high) {
  write_pin(pin, high);
  at(gpio_oe_set) = 1U << number(pin);
  connect(pin, PinFunction::software);
}

void write_pin(board::Pin pin, bool high) {
  at(high ? gpio_out_set : gpio_out_clr) = 1U << number(pin);
}

bool read_pin(board::Pin pin) { return (at(gpio_in) >> number(pin) & 1U) != 0; }

std::uint32_t changed_at(board::Pin pin) { return change_times[number(pin)]; }

extern "C" KOHAKU_IN_RAM void on_pin_change() {
  const std::uint32_t now = microseconds();
  for (unsigned group = 0; group < 4; ++group) {
    std::uint32_t edges = at(pin_ints + 4 * group);
    at(pin_intr + 4 * group) = edges;
    for (unsigned pin = 8 * group; edges != 0; ++pin, edges >>= 4U) {
      if ((edges & both_edges) != 0) change_times[pin] = now;
    }
  }
}

}  // namespace kohaku::rp2040
