// Plays the probe game on the bench, and judges it by what leaves the chip. A sketch lasts as long
// as its program, so each test is a run of its own, chosen by its name.
#pragma once

#include <Arduino.h>

#include <initializer_list>
#include <kohaku/arduino/sketch.hpp>
#include <string_view>

namespace bench {

// In RGB565.
inline constexpr int red = 0xF800;
inline constexpr int green = 0x07E0;
inline constexpr int blue = 0x001F;

inline std::function<void()> frame = loop;

inline void play_for(std::uint64_t milliseconds) {
  const std::uint64_t end = now + milliseconds * 1000;
  while (now < end) frame();
}

inline void wire_panel(int sck, int mosi, int cs, int dc) {
  panel.sck = sck;
  panel.mosi = mosi;
  panel.cs = cs;
  panel.dc = dc;
}

/// In place of the exported sketch.
inline kohaku::Sketch& start_sketch(const kohaku::board::Spec& spec,
                                    const kohaku::SketchOptions& options = {},
                                    const kohaku::board::Devices& devices = {}) {
  static kohaku::Sketch own(spec, options);
  wire_panel(spec.panel.sck, spec.panel.mosi, spec.panel.cs, spec.panel.dc);
  own.start(devices);
  frame = [] { own.frame(); };
  return own;
}

inline kohaku::board::Spec st7789_on(kohaku::board::Pin sck, kohaku::board::Pin mosi) {
  return {
      .panel = {
          .controller = kohaku::controllers::st7789, .sck = sck, .mosi = mosi, .cs = 5, .dc = 16}};
}

/// The whole panel, and nothing beyond it, is black but for one square of that colour in its
/// middle.
inline void expect_picture(int width, int height, int colour) {
  play_for(300);
  int coloured = 0;
  for (int y = 0; y < Panel::side; ++y) {
    for (int x = 0; x < Panel::side; ++x) {
      const int pixel = panel.memory[y * Panel::side + x];
      const bool is_glass = x < width && y < height;
      expect(is_glass ? pixel == 0 || pixel == colour : pixel == Panel::unwritten, "the picture");
      coloured += pixel == colour ? 1 : 0;
    }
  }
  const int* middle_row = &panel.memory[std::size_t{Panel::side} * (height / 2)];
  const auto side = std::count(middle_row, middle_row + width, colour);
  expect(panel.is_on && middle_row[width / 2] == colour && coloured == side * side, "the square");
}

inline void press(int pin) {
  pins.at(pin).pressed = true;
  play_for(100);
  pins.at(pin).pressed = false;
}

inline void type_return() { keyboard.reports = {{1, 0x0A}, {3, 0x0A}}; }

/// All that has been heard is one beep, whole and with no gap, between silences.
inline void expect_one_beep() {
  play_for(1200);
  const auto is_loud = [](int sample) { return sample > 1000 || sample < -1000; };
  const auto first = std::ranges::find_if(heard, is_loud);
  const auto end = std::find_if(heard.rbegin(), heard.rend(), is_loud).base();
  expect(sample_rate == 16'000, "the sound's own rate");
  expect(end - first > 1550 && end - first < 1650, "one beep of a tenth of a second");
  expect(std::count_if(first, end, is_loud) > 1550, "no gap in it");
  int turns = 0;
  for (auto at = first + 1; at != end; ++at) turns += (at[0] < 0) != (at[-1] < 0) ? 1 : 0;
  expect(turns > 95 && turns < 102, "a tone of 500 Hz");
}

struct Test {
  std::string_view name;
  void (*run)();
};

/// Without an argument, it lists the tests.
inline int run_one(std::span<char*> arguments, std::initializer_list<Test> tests) {
  for (const Test& test : tests) {
    if (arguments.size() < 2) {
      std::puts(std::string(test.name).c_str());
    } else if (test.name == arguments[1]) {
      test.run();
      return 0;
    }
  }
  return arguments.size() < 2 ? 0 : 2;
}

}  // namespace bench
