// Turns a board's buttons into keys. The firmware and the desktop's --board both go through it, so
// the same presses give the same keys at the same times.
#pragma once

#include <array>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/board/spec.hpp>
#include <kohaku/input/event.hpp>
#include <kohaku/math/duration.hpp>

namespace kohaku::board::detail {

using Post = FunctionRef<void(Duration time, const InputEvent& event)>;

/// Also gives the key's usual scan code, for games that bind by place.
[[nodiscard]] InputEvent key_event(Key key, bool down);

class Buttons {
 public:
  /// A button that belongs to a chord waits this long for its partner.
  static constexpr Duration chord_time = 50_ms;
  static constexpr Duration hold_time = 500_ms;

  /// The spec must outlive it.
  explicit Buttons(const Spec& spec) : spec_(spec) {}

  /// Call it in the order of time. A change that changes nothing is ignored.
  void change(Duration time, std::size_t button, bool down, Post post);
  /// Before each frame: posts the keys whose wait has ended by then.
  void advance(Duration now, Post post);

 private:
  enum class Phase : std::uint8_t {
    up,
    waiting,  ///< For a partner, until `due`.
    holding,  ///< As a chord that gives `key` if let go, and `held` at `due`.
    down,     ///< As `key`.
    spent,    ///< Its chord has ended, or its partner speaks for it.
  };
  struct State {
    Duration due{};
    Phase phase = Phase::up;
    Key key = Key::unknown;
    Key held = Key::unknown;
    std::uint8_t speaker =
        0;  ///< The button whose state stands for this one: itself, or a partner.
  };

  void press(Duration time, std::uint8_t button, Post post);
  void release(Duration time, std::uint8_t button, Post post);

  const Spec& spec_;
  std::array<State, Spec::most_buttons> states_{};
};

}  // namespace kohaku::board::detail
