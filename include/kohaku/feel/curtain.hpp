// Covers the view between two scenes, and uncovers it again.
//
//   app.add(curtains);
//
//   void leave(Curtain& curtain, Level& level) {
//     curtain.close(300_ms);
//     if (!curtain.is_closed()) return;
//     level.next = assets::cave;
//     curtain.open(300_ms);
//   }
//
// It moves in real time, so also under a pause.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>
#include <optional>

namespace kohaku {

/// Over a still picture, all but the fade send about one frame's pixels in all.
enum class CurtainKind : std::uint8_t {
  wipe,    ///< From the left.
  blinds,  ///< Stripes that grow downwards.
  iris,    ///< A circle that shrinks.
  fade,    ///< In four shades, each of which is a whole frame.
};
KOHAKU_REFLECT(CurtainKind, wipe, blinds, iris, fade);

/// A resource.
struct Curtain {
  CurtainKind kind = CurtainKind::wipe;
  Color color = Color::black();
  std::optional<Vec2> center{};  ///< Of an iris, in view units; by default the middle.
  std::int32_t layer = 1400;     ///< Over labels, and under dialogue and menus.

  Fixed closed = 0;  ///< How far, from 0 to 1.
  bool closing = false;
  Duration length{};  ///< Of the whole way.

  // These may be called in every step. It goes on from where it is.
  constexpr void close(Duration whole_way) {
    closing = true;
    length = whole_way;
  }
  constexpr void open(Duration whole_way) {
    closing = false;
    length = whole_way;
  }

  [[nodiscard]] constexpr bool is_closed() const { return closed >= 1; }
  [[nodiscard]] constexpr bool is_open() const { return closed <= 0; }
};
KOHAKU_REFLECT(Curtain, kind, color, center, layer, closed, closing, length);

/// The bundle: adds a `Curtain` unless there is one, and the systems "move_curtain" (early) and
/// "draw_curtain".
void curtains(App& app);

}  // namespace kohaku
