// A game that shows from outside what a board gave it. Return, or a tap below the diagonal, beeps
// and turns its square from red to green to blue. The colour is saved.
#include <kohaku/audio/audio.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/save/save.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

// The Arduino IDE passes over a file with this extension, so the export must rename it.
constexpr std::uint32_t shades[] = {
#include "shades.inc"
};

struct Presses {
  std::uint32_t count = 0;
};
KOHAKU_REFLECT(Presses, count);

void count(const Input& input, Reader<Tap> taps, Writer<PlaySound> sounds, Presses& presses) {
  bool pressed = input.pressed(Key::enter);
  for (const Tap& tap : taps) pressed = pressed || tap.position.x < tap.position.y;
  if (!pressed) return;
  ++presses.count;
  sounds.send({.sound = assets::beep});
}

void draw(Canvas& canvas, const Presses& presses) {
  canvas.fill(Box::at({8, 8}, {16, 16}), Color::hex(shades[presses.count % std::size(shades)]));
}

void build(App& app) {
  app.display({.view = {32, 32}});
  app.add(audio);
  keep_saved<Presses>(app);
  app.on_step("count", count);
  app.on_frame("draw", draw);
}

}  // namespace

KOHAKU_GAME(.name = "probe", .build = build);
