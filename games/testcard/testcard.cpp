// A test card: it shows which field of a board's file is wrong. See docs/test-card.md.
#include <algorithm>
#include <kohaku/audio/audio.hpp>

#include "assets.hpp"
#include "card/card.hpp"

namespace testcard {
namespace {

void beep(Reader<InputEvent> events, Writer<PlaySound> sounds) {
  const bool pressed = std::ranges::any_of(events, [](const InputEvent& event) {
    return event.kind == InputKind::key_down || event.kind == InputKind::pointer_down;
  });
  if (pressed) sounds.send({.sound = assets::beep});
}

void build(App& app) {
  // The view only has to be at least as fine as any panel: `Sheet` draws in pixels.
  app.display({.title = "Test card",
               .view = {480, 480},
               .window = {320, 240},
               .fit = Fit::extend,
               .background = Color::black()});
  app.add(audio);
  app.on_step("beep", beep);
  for (const auto bundle : {rulers, checks, keys, touch}) app.add(bundle);
}

}  // namespace
}  // namespace testcard

KOHAKU_GAME(.name = "testcard", .build = testcard::build,
            .board_limits = {.entities = 1,
                             .command_bytes = 64,
                             .scratch_bytes = 8192,
                             .draw_bytes = 3072,
                             .band_pixels = 2048});
