#include <kohaku/board/detail/wired_bus.hpp>
#include <utility>

namespace kohaku::board::detail {

Status WiredBus::open() {
  if (wiring_.sck == no_pin || wiring_.mosi == no_pin || wiring_.dc == no_pin) {
    return Status(Error::bad_display, "the board's panel needs the pins sck, mosi and dc");
  }
  // A chip's SPI may claim more pins than it was asked to, such as an input that is our DC.
  if (Status status = hardware_.open_spi(wiring_); !status) return status;
  for (const Pin pin : {wiring_.cs, wiring_.dc, wiring_.reset}) {
    if (pin != no_pin) hardware_.make_output(pin, true);
  }
  if (wiring_.backlight != no_pin) hardware_.make_output(wiring_.backlight, false);
  return {};
}

void WiredBus::write_if_wired(Pin pin, bool high) {
  if (pin != no_pin) hardware_.write_pin(pin, high);
}

bool WiredBus::send(std::uint8_t command, Bytes data) {
  const std::byte code{command};
  write_if_wired(wiring_.cs, false);
  hardware_.write_pin(wiring_.dc, false);
  const bool started = hardware_.start_spi({&code, 1});
  const bool sent = hardware_.finish_spi() && started;
  hardware_.write_pin(wiring_.dc, true);
  sending_ = sent && !data.empty();
  return sending_ ? hardware_.start_spi(data) : sent;
}

bool WiredBus::wait() {
  const bool ended = !std::exchange(sending_, false) || hardware_.finish_spi();
  write_if_wired(wiring_.cs, true);
  return ended;
}

void WiredBus::sleep(Duration time) {
  hardware_.pause(static_cast<std::uint32_t>(time * 1000 / 1_ms));
}

}  // namespace kohaku::board::detail
