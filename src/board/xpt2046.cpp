// A command of 8 bits starts a conversion, whose result comes in the next 16. The next command goes
// out during the last 8 of those.
#include <algorithm>
#include <array>
#include <kohaku/board/detail/xpt2046.hpp>

namespace kohaku::board::detail {
namespace {

// Of 12 bits, by the data sheet's names. These leave the converter on, and the IRQ pin off.
constexpr unsigned measure_x = 0xD1;
constexpr unsigned measure_y = 0x91;
constexpr unsigned measure_z1 = 0xB1;
constexpr unsigned measure_z2 = 0xC1;
/// A conversion after which the chip rests, and pulls the IRQ pin low during a touch.
constexpr unsigned power_down = 0xD0;
constexpr unsigned no_command = 0;
constexpr int full_scale = 4095;

/// The chip needs 0.2 microseconds at each level of its clock.
constexpr std::uint32_t half_clock_microseconds = 1;
/// A touch takes more pressure to begin than to go on, so that a light one does not flicker.
constexpr int pressure_to_begin = 400;
constexpr int pressure_to_go_on = 200;

int pixel_of(int reading, int first_edge, int last_edge, int pixels) {
  if (first_edge == last_edge) return 0;
  return std::max(std::min((reading - first_edge) * pixels / (last_edge - first_edge), pixels - 1),
                  0);
}

}  // namespace

bool Xpt2046::is_wired() const {
  return wiring_.sck != no_pin && wiring_.mosi != no_pin && wiring_.miso != no_pin &&
         wiring_.cs != no_pin;
}

void Xpt2046::open() {
  if (!is_wired()) {
    hardware_.log("the touch screen needs the pins sck, mosi, miso and cs, and is left off");
    return;
  }
  hardware_.make_output(wiring_.cs, true);
  hardware_.make_output(wiring_.sck, false);
  hardware_.make_output(wiring_.mosi, false);
  hardware_.make_input(wiring_.miso);
  if (wiring_.irq != no_pin) hardware_.make_input(wiring_.irq);
  // A restart in the middle of a reading leaves the IRQ pin off.
  hardware_.write_pin(wiring_.cs, false);
  exchange(power_down, 8);
  result_then_start(no_command);
  hardware_.write_pin(wiring_.cs, true);
}

std::optional<Point> Xpt2046::read() {
  if (!is_wired() || (wiring_.irq != no_pin && hardware_.read_pin(wiring_.irq))) {
    is_down_ = false;
    return {};
  }
  int x = 0;
  int y = 0;
  hardware_.write_pin(wiring_.cs, false);
  exchange(measure_z1, 8);
  bool is_pressed = is_pressed_then_start(power_down);
  if (is_pressed) {
    result_then_start(measure_x);
    x = median_then_start(measure_x, measure_y);
    y = median_then_start(measure_y, measure_z1);
    // A finger that left meanwhile has spoilt the readings.
    is_pressed = is_pressed_then_start(power_down);
  }
  result_then_start(no_command);
  hardware_.write_pin(wiring_.cs, true);

  is_down_ = is_pressed;
  if (!is_down_) return {};
  if (wiring_.sideways) std::swap(x, y);
  return Point{pixel_of(x, wiring_.left, wiring_.right, panel_.width),
               pixel_of(y, wiring_.top, wiring_.bottom, panel_.height)};
}

// The highest bit goes first. The chip reads as the clock rises, and writes as it falls.
unsigned Xpt2046::exchange(unsigned bits, int count) {
  unsigned received = 0;
  while (count-- > 0) {
    hardware_.write_pin(wiring_.mosi, (bits >> static_cast<unsigned>(count) & 1U) != 0);
    hardware_.pause(half_clock_microseconds);
    received = received << 1U | (hardware_.read_pin(wiring_.miso) ? 1U : 0U);
    hardware_.write_pin(wiring_.sck, true);
    hardware_.pause(half_clock_microseconds);
    hardware_.write_pin(wiring_.sck, false);
  }
  return received;
}

int Xpt2046::result_then_start(unsigned command) {
  return static_cast<int>(exchange(command, 16) >> 3U & unsigned{full_scale});
}

// Follows `measure_z1`. The harder the press, the closer the two readings lie; but they are equal
// only when no chip answers.
bool Xpt2046::is_pressed_then_start(unsigned command) {
  const int z1 = result_then_start(measure_z2);
  const int z2 = result_then_start(command);
  return z2 > z1 && full_scale - (z2 - z1) >= (is_down_ ? pressure_to_go_on : pressure_to_begin);
}

// Follows `repeated`. The first reading of an axis is often off, and noise may spoil another.
int Xpt2046::median_then_start(unsigned repeated, unsigned command) {
  std::array<int, 5> sorted{};
  for (std::size_t count = 0; count < sorted.size(); ++count) {
    const int reading = result_then_start(count + 1 < sorted.size() ? repeated : command);
    std::size_t place = count;
    for (; place > 0 && sorted[place - 1] > reading; --place) sorted[place] = sorted[place - 1];
    sorted[place] = reading;
  }
  return sorted[sorted.size() / 2];
}

}  // namespace kohaku::board::detail
