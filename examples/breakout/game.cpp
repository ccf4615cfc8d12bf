// Puts the game together.
#include "game.hpp"

#include <kohaku/audio/audio.hpp>
#include <kohaku/save/save.hpp>

namespace breakout {

void build(App& app) {
  app.display({.title = "Breakout",
               .view = {240, 240},
               .window = {720, 720},
               .background = Color::hex(0x080C18)});
  app.add(audio);
  keep_saved<Volume>(app);
  keep_saved<Records>(app);
  app.insert_resource(Score{});
  app.add(screens);
  app.add(rules);
  app.add(looks);
}

}  // namespace breakout

// A whole wall is spawned, and drawn, at once.
KOHAKU_GAME(.name = "breakout", .build = breakout::build,
            .board_limits = {.entities = 64, .command_bytes = 6144, .draw_bytes = 12288});
