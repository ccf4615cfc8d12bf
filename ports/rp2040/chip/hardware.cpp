#include "hardware.hpp"

#include <algorithm>

#include "clocks.hpp"
#include "monitor.hpp"
#include "pins.hpp"

namespace kohaku::rp2040 {

using board::Pin;

void Hardware::make_input(Pin pin) { rp2040::make_input(pin); }
void Hardware::make_output(Pin pin, bool high) { rp2040::make_output(pin, high); }
void Hardware::write_pin(Pin pin, bool high) { rp2040::write_pin(pin, high); }
bool Hardware::read_pin(Pin pin) { return rp2040::read_pin(pin); }
std::uint32_t Hardware::changed_at(Pin pin) { return rp2040::changed_at(pin); }

std::uint32_t Hardware::microseconds() { return rp2040::microseconds(); }
void Hardware::pause(std::uint32_t duration) { sleep_for(duration); }

Status Hardware::open_spi(const board::PanelWiring& wiring) {
  spi_.open(wiring);
  return {};
}

bool Hardware::start_spi(Bytes bytes) {
  spi_.start(bytes);
  return true;
}

bool Hardware::finish_spi() {
  spi_.finish();
  return true;
}

bool Hardware::open_i2c(Pin sda, Pin scl, std::uint32_t hertz) {
  i2c_.open(sda, scl, hertz);
  return true;
}

std::uint64_t Hardware::make_seed() { return random_bits(); }

void Hardware::log(std::string_view line) {
  *std::copy_n(line.begin(), std::min(line.size(), logged_.size() - 1), logged_.begin()) = '\0';
  monitor::logged(logged_.data());
  for (const std::string_view piece : {line, {"\r\n"}}) uart_.write(bytes_of(piece));
}

void Hardware::restart() {
  Uart::drain();
  reboot();
}

}  // namespace kohaku::rp2040
