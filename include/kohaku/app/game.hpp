// A game has no `main`. One line names it, and every port finds it from there:
//
//   KOHAKU_GAME(.name = "pong", .build = pong::build);
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/bytes.hpp>
#include <kohaku/base/limits.hpp>
#include <string_view>

namespace kohaku {

class App;

struct Game {
  std::string_view name;  ///< Recordings and saves are tied to it.
  void (*build)(App&) = nullptr;
  Limits board_limits{};  ///< Desktops and browsers use generous ones of their own.
  Bytes pack{};           ///< `KOHAKU_GAME` puts in the one that the build baked.
};

/// Defined by `KOHAKU_GAME`.
[[nodiscard]] Game this_game();

namespace detail {
/// Defined by the source that the build generates from the game's assets.
[[nodiscard]] Bytes embedded_pack();
}  // namespace detail

}  // namespace kohaku

/// Takes the fields of `Game`, and stands outside any namespace.
#define KOHAKU_GAME(...)                 \
  kohaku::Game kohaku::this_game() {     \
    Game game{__VA_ARGS__};              \
    game.pack = detail::embedded_pack(); \
    return game;                         \
  }                                      \
  static_assert(true)
