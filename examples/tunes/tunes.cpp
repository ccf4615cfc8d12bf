// Music and an effect that are written as text. Space plays the effect. Run it with
// `--assets examples/tunes/assets`, and edit the two files while it plays.
#include <kohaku/audio/audio.hpp>
#include <kohaku/kohaku.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

void hop(const Input& input, Writer<PlaySound> sounds) {
  if (input.pressed(Key::space)) sounds.send({assets::hop});
}

void draw_note(Canvas& canvas) {
  constexpr Color amber = Color::hex(0xFFB238);
  canvas.circle({150, 150}, 18, amber);
  canvas.fill(Box::at({162, 70}, {6, 80}), amber);
  canvas.fill(Box::at({162, 70}, {30, 12}), amber);
}

void build(App& app) {
  app.display({.view = {320, 240}, .window = {640, 480}, .background = Color::hex(0x12302B)});
  app.add(audio);
  app.insert_resource(Music{assets::theme});

  app.on_step("hop", hop);
  app.on_frame("draw_note", draw_note);
}

}  // namespace

KOHAKU_GAME(.name = "tunes", .build = build);
