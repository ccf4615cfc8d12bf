// A game that takes as much of each limit as its settings say.
#include <kohaku/kohaku.hpp>

using namespace kohaku;

namespace {

struct Appetite {
  int spawns = 0;
  int boxes = 0;
  int bytes = 0;
};
KOHAKU_REFLECT(Appetite, spawns, boxes, bytes);

struct Crumb {
  int size = 0;
};
KOHAKU_REFLECT(Crumb, size);

void build(App& app) {
  const Appetite chosen = app.settings(
      Appetite{}, {{"spawns", "", 0, 1000}, {"boxes", "", 0, 1000}, {"bytes", "", 0, 100000}});
  static_cast<void>(app.arena().reserve<std::byte>(static_cast<std::size_t>(chosen.bytes)));
  app.on_start("spawn", [](const Appetite& appetite, Commands commands) {
    for (int i = 0; i < appetite.spawns; ++i) commands.spawn(Crumb{i});
  });
  app.on_step("listen", [](Reader<Crumb> /*sent*/) {});
  app.on_frame("draw", [](const Appetite& appetite, Canvas& canvas) {
    for (int i = 0; i < appetite.boxes; ++i) canvas.fill(Box::at({i, 0}, {9, 9}), Color::white());
  });
}

}  // namespace

// On a board, a spawn of one `Crumb` takes 16 bytes and a box 36.
KOHAKU_GAME(.name = "glutton", .build = build,
            .board_limits = {.command_bytes = 30 * 16, .draw_bytes = 30 * 36});
