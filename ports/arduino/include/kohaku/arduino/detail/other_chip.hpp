// A core that Kohaku knows nothing about: a panel on its usual SPI pins, and no sound or saves.
#pragma once

#include <Arduino.h>
#include <SPI.h>

#include <algorithm>
#include <cstdlib>
#include <kohaku/arduino/detail/any_chip.hpp>
#include <kohaku/save/store.hpp>

namespace kohaku::detail::ino {

class Chip final : public AnyChip {
 public:
  static void open(const board::Spec& /*spec*/) {}
  static std::byte* allocate(std::size_t bytes) {
    return static_cast<std::byte*>(std::malloc(bytes));
  }
  /// Cores share no way to choose a UART's pins.
  static Stream& open_uart(const board::SerialWiring& /*wiring*/) { return Serial; }
  static board::SoundOutput* sound(const board::Sound& /*wiring*/) { return nullptr; }
  static SaveStore* saves(std::string_view /*game*/) { return nullptr; }

  Status open_spi(const board::PanelWiring& wiring) override {
    const std::array modes{SPI_MODE0, SPI_MODE1, SPI_MODE2, SPI_MODE3};
    SPI.begin();
    SPI.beginTransaction(
        SPISettings(wiring.hertz, MSBFIRST, modes[wiring.controller.spi_mode % modes.size()]));
    return {};
  }

  // The one block transfer that all cores have writes what it receives over what it sends.
  bool start_spi(Bytes bytes) override {
    while (!bytes.empty()) {
      const Bytes piece = bytes.first(std::min(bytes.size(), copy_.size()));
      std::ranges::copy(piece, copy_.begin());
      SPI.transfer(copy_.data(), piece.size());
      bytes = bytes.subspan(piece.size());
    }
    return true;
  }
  bool finish_spi() override { return true; }

  std::uint64_t make_seed() override { return microseconds(); }

  void restart() override {
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
    // Every Cortex-M resets when its register AIRCR is given this key and request.
    *reinterpret_cast<volatile std::uint32_t*>(0xE000ED0C) = 0x05FA0004;
#endif
    log("reset the board to play again");
    for (;;) delay(1000);
  }

 private:
  std::array<std::byte, 256> copy_{};
};

}  // namespace kohaku::detail::ino
