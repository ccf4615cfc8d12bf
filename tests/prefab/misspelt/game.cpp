#include <kohaku/app/app.hpp>
#include <kohaku/app/game.hpp>

namespace {

struct Coin {
  int value;
};
KOHAKU_REFLECT(Coin, value);

void build(kohaku::App& app) { app.world().spawn(Coin{}); }

}  // namespace

KOHAKU_GAME(.name = "misspelt", .build = build);
