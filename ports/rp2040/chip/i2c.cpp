#include "i2c.hpp"

#include "pins.hpp"

namespace kohaku::rp2040 {
namespace {

constexpr std::uintptr_t con = 0x00;
constexpr std::uintptr_t tar = 0x04;
constexpr std::uintptr_t data_cmd = 0x10;
constexpr std::uintptr_t fs_scl_hcnt = 0x1C;
constexpr std::uintptr_t fs_scl_lcnt = 0x20;
constexpr std::uintptr_t clr_tx_abrt = 0x54;
constexpr std::uintptr_t ic_enable = 0x6C;
constexpr std::uintptr_t rxflr = 0x78;
constexpr std::uintptr_t sda_hold = 0x7C;
constexpr std::uintptr_t fs_spklen = 0xA0;

constexpr std::uint32_t read_a_byte = 1U << 8U;
constexpr std::uint32_t then_stop = 1U << 9U;

}  // namespace

void I2c::open(board::Pin sda, board::Pin scl, std::uint32_t hertz) {
  constexpr std::uint32_t fast_master_only = 0x65;
  constexpr std::uint32_t cycles_in_300_ns = 38;
  const auto unit = static_cast<unsigned>(sda) / 2 % 2;
  base_ = 0x40044000 + 0x4000 * unit;
  wake(Peripheral::i2c0, unit);
  const std::uint32_t period = system_hertz / hertz;
  at(base_ + con) = fast_master_only;
  at(base_ + fs_scl_lcnt) = period * 3 / 5;
  at(base_ + fs_scl_hcnt) = period - period * 3 / 5;
  at(base_ + fs_spklen) = cycles_in_300_ns / 4;
  at(base_ + sda_hold) = cycles_in_300_ns;
  connect(sda, PinFunction::i2c);
  connect(scl, PinFunction::i2c);
}

void I2c::begin(std::uint8_t address) {
  if (address != address_) {
    address_ = address;
    at(base_ + ic_enable) = 0;
    at(base_ + tar) = address;
    at(base_ + ic_enable) = 1;
  }
  // After a transfer that nobody answered, the controller drops all others until this is read.
  [[maybe_unused]] const std::uint32_t aborted = at(base_ + clr_tx_abrt);
}

void I2c::write(std::uint8_t address, Bytes bytes) {
  begin(address);
  for (const std::byte& value : bytes) {
    at(base_ + data_cmd) =
        std::to_integer<std::uint32_t>(value) | (&value == &bytes.back() ? then_stop : 0);
  }
}

void I2c::request(std::uint8_t address, std::size_t count) {
  begin(address);
  for (std::byte late{}; take({&late, 1});) {
  }
  for (; count > 0; --count) at(base_ + data_cmd) = read_a_byte | (count == 1 ? then_stop : 0);
}

bool I2c::take(std::span<std::byte> room) const {
  if (at(base_ + rxflr) < room.size()) return false;
  for (std::byte& value : room) value = static_cast<std::byte>(at(base_ + data_cmd));
  return true;
}

}  // namespace kohaku::rp2040
