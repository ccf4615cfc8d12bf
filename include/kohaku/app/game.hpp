// A game has no `main`. One line names it, and every port finds it from there:
//
//   KOHAKU_GAME(.name = "pong", .build = pong::build);
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <concepts>
#include <kohaku/base/bytes.hpp>
#include <kohaku/base/detail/running.hpp>
#include <kohaku/base/limits.hpp>
#include <string_view>
#include <utility>

namespace kohaku {

class App;

namespace detail {

/// A board's program links only the code that its baked pack needs, unless it names this function.
/// A call also switches to the painters of every form of image.
void expect_any_pack();

template <class>
[[gnu::constructor]] void note_other_pack() {
  expect_any_pack();
}

/// `Bytes`. A program that makes one from bytes of its own is ready for any pack.
struct PackBytes : Bytes {
  constexpr PackBytes() = default;
  template <std::convertible_to<Bytes> Source>
    requires(!std::same_as<std::remove_cvref_t<Source>, PackBytes>)
  constexpr PackBytes(Source&& source) : Bytes(std::forward<Source>(source)) {
    static_cast<void>(&note_other_pack<Source>);
  }
  template <class First, class SizeOrEnd>
  constexpr PackBytes(First first, SizeOrEnd rest) : PackBytes(Bytes(first, rest)) {}
};

}  // namespace detail

struct Game {
  std::string_view name;  ///< Recordings and saves are tied to it.
  void (*build)(App&) = nullptr;
  Limits board_limits{};     ///< Desktops and browsers use generous ones of their own.
  detail::PackBytes pack{};  ///< `Bytes`. `KOHAKU_GAME` puts in the one that the build baked.
};

/// Defined by `KOHAKU_GAME`.
[[nodiscard]] Game this_game();

namespace detail {
/// Defined by the source that the build generates from the game's assets.
[[nodiscard]] Bytes embedded_pack();
}  // namespace detail

}  // namespace kohaku

/// Takes the fields of `Game`, and stands outside any namespace.
#define KOHAKU_GAME(...)                                      \
  kohaku::Game kohaku::this_game() {                          \
    Game game{__VA_ARGS__};                                   \
    static_cast<Bytes&>(game.pack) = detail::embedded_pack(); \
    return game;                                              \
  }                                                           \
  static_assert(true)
