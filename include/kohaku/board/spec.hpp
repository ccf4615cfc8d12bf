// A board as data: its chip, its panel, its controls and its sound. `kohaku ship` and
// `kohaku export` write one of these from a board file; a sketch may also spell one out:
//
//   constexpr std::array buttons{board::Button{"A", 12, Key::enter}};
//   constexpr board::Spec mine{
//       .panel = {.controller = controllers::st7789, .sck = 18, .mosi = 19, .cs = 17, .dc = 16},
//       .buttons = buttons};
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/drivers/dcs_controller.hpp>
#include <kohaku/input/key.hpp>
#include <span>
#include <string_view>

namespace kohaku::board {

/// The chip's own GPIO number.
using Pin = std::int16_t;
inline constexpr Pin no_pin = -1;

enum class Chip : std::uint8_t { rp2040, rp2350, esp32, esp32_s3, esp32_c3, esp32_s31 };

/// A DCS controller on SPI. Without `sck`, the board's own package or a graphics library drives the
/// panel, and only the controller's `profile` counts.
struct PanelWiring {
  DcsController controller{};  ///< Already turned, so that the picture is upright.
  std::uint32_t hertz = 40'000'000;
  Pin sck = no_pin;
  Pin mosi = no_pin;
  Pin cs = no_pin;
  Pin dc = no_pin;
  Pin reset = no_pin;
  Pin backlight = no_pin;  ///< High is lit.
};

/// A switch from a pin to ground. The game sees it as a key.
struct Button {
  std::string_view label{};  ///< What is printed beside it.
  Pin pin = no_pin;
  Key key = Key::unknown;
};

/// Two buttons that are pressed together give another key, for boards with few.
struct Chord {
  std::uint8_t first = 0;  ///< Places in `Spec::buttons`.
  std::uint8_t second = 0;
  Key key = Key::unknown;
  /// If set, holding the two gives this key, and `key` comes only when they are let go sooner.
  Key held = Key::unknown;
};

struct Keyboard {
  enum class Kind : std::uint8_t { none, picocalc, cardputer };

  Kind kind = Kind::none;
  Pin sda = no_pin;  ///< The PicoCalc's is on I2C. The Cardputer's matrix has fixed pins.
  Pin scl = no_pin;
};

struct Touch {
  /// With `provided`, the board's own package or a graphics library reads it.
  enum class Kind : std::uint8_t { none, xpt2046, provided };

  Kind kind = Kind::none;
  Pin sck = no_pin;
  Pin mosi = no_pin;
  Pin miso = no_pin;
  Pin cs = no_pin;
  Pin irq = no_pin;
  bool sideways = false;  ///< The sensor's x runs along the picture's y.
  /// The readings, from 0 to 4095, at the picture's edges. Exchange a pair to mirror that axis.
  std::int16_t left = 0;
  std::int16_t right = 4095;
  std::int16_t top = 0;
  std::int16_t bottom = 4095;
};

struct Sound {
  enum class Kind : std::uint8_t { none, pwm, dac, i2s, provided };

  Kind kind = Kind::none;
  Pin pin = no_pin;         ///< The signal; of I2S, the data.
  Pin second_pin = no_pin;  ///< Of PWM: another speaker, which plays the same.
  Pin bit_clock = no_pin;   ///< Of I2S.
  Pin word_clock = no_pin;  ///< Of I2S.
  Pin enable = no_pin;      ///< High turns the amplifier on.
};

/// Where the recording goes. Without pins, it is the line that the chip's tools print to.
struct SerialWiring {
  Pin tx = no_pin;
  Pin rx = no_pin;
  std::uint32_t baud = 115'200;
};

struct Spec {
  static constexpr std::size_t most_buttons = 16;

  std::string_view name{};
  Chip chip = Chip::rp2040;
  std::uint32_t flash_bytes = 2U << 20U;
  bool fast_flash = false;  ///< An RP2040 may read it at 62.5 MHz, and not at half of that.
  int fps = 60;             ///< The most. A game that cannot keep it up is drawn at half of it.
  PanelWiring panel{};
  std::span<const Button> buttons{};
  std::span<const Chord> chords{};
  Keyboard keyboard{};
  Touch touch{};
  Sound sound{};
  SerialWiring serial{};
};

}  // namespace kohaku::board
