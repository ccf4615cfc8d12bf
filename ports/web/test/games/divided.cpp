// A game that breaks the rules of network play: each peer's steps see which player sits there.
#include <kohaku/app/app.hpp>
#include <kohaku/app/game.hpp>
#include <kohaku/players/online.hpp>

namespace {

using namespace kohaku;

struct Seat {
  int player = 0;
};
KOHAKU_REFLECT(Seat, player);

int own_player = 0;

void look(const Connection& connection) { own_player = connection.player.value_or(0); }

void leak(Seat& seat) { seat.player = own_player; }

void build(App& app) {
  multiplayer(app, {.relay = "the game's own"});
  app.insert_resource(Seat{});
  app.after_step("look", look);
  app.on_step("leak", leak);
}

}  // namespace

Game kohaku::this_game() { return {.name = "divided", .build = build}; }
