// A game's own input and output events. A knob dims the lamp, and two buttons switch it and change
// its colour. port.cpp wires it to a board; on a desktop, use Space and C, or a script:
//
//   ./dev run lamp --script examples/lamp/evening.script --record evening.krec
#include "lamp.hpp"

#include <algorithm>
#include <array>

using namespace kohaku;

namespace {

constexpr std::array colors{Color::hex(0xFFB238), Color::hex(0xFFF4E0), Color::hex(0xE8553A)};
constexpr int percent_per_click = 5;
constexpr Vec2 middle{120, 120};

struct Lamp {
  bool on = true;
  int percent = 50;
  std::uint8_t color = 0;

  [[nodiscard]] Backlight backlight() const { return {on ? percent : 0}; }
};
KOHAKU_REFLECT(Lamp, on, percent, color);

void operate(Reader<Turned> turns, const Input& input, Lamp& lamp, Writer<Backlight> backlight) {
  const int before = lamp.backlight().percent;
  for (const Turned& turn : turns) {
    const int change = std::clamp(turn.clicks, -100, 100) * percent_per_click;
    lamp.percent = std::clamp(lamp.percent + change, percent_per_click, 100);
  }
  if (input.pressed(Key::space)) lamp.on = !lamp.on;
  if (input.pressed(Key::c)) {
    lamp.color = static_cast<std::uint8_t>((lamp.color + 1U) % colors.size());
  }
  if (lamp.backlight().percent != before) backlight.send(lamp.backlight());
}

void draw(const Lamp& lamp, Canvas& canvas) {
  const Color color = colors[lamp.color];
  canvas.circle(middle, 70, lamp.on ? color : color.faded(0.1), {.smooth = true});
  for (int percent = percent_per_click; percent <= 100; percent += percent_per_click) {
    const Angle angle = 108_deg + 3_deg * percent;
    canvas.circle(middle + Vec2{cos(angle), sin(angle)} * 98, 5,
                  percent <= lamp.percent ? color : color.faded(0.15), {.smooth = true});
  }
}

void build(App& app) {
  app.display({.view = {240, 240}, .window = {480, 480}});
  app.insert_resource(Lamp{});
  app.on_start("light_up",
               [](const Lamp& lamp, Writer<Backlight> light) { light.send(lamp.backlight()); });
  app.on_step("operate", operate);
  app.on_frame("draw", draw);
}

}  // namespace

KOHAKU_GAME(.name = "lamp", .build = build);
