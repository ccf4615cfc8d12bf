// Stands between the desk's keyboard and mouse, or a script, and the game, which then gets only
// what a board's own controls can give.
#pragma once

#include <kohaku/board/detail/buttons.hpp>
#include <kohaku/host/script.hpp>
#include <optional>
#include <string>
#include <vector>

namespace kohaku::desktop {

class BoardControls {
 public:
  using Post = board::detail::Post;

  /// The spec must outlive it.
  explicit BoardControls(const board::Spec& spec) : spec_(spec), buttons_(spec) {}

  /// Throws a `Failure` for the first event that the board cannot make.
  void check(const host::Script& script) const;
  /// Which keys stand for which buttons, in one line.
  [[nodiscard]] std::string legend() const;

  /// Posts what the board makes of the event, if anything.
  void take(Duration time, const InputEvent& event, Post post);
  /// Before each frame: posts what has waited until then.
  void advance(Duration now, Post post);

 private:
  [[nodiscard]] bool has_touch() const { return spec_.touch.kind != board::Touch::Kind::none; }
  [[nodiscard]] Rect panel() const { return Rect::of(spec_.panel.controller.profile.size); }
  /// What the board lacks to make the event; empty if nothing.
  [[nodiscard]] std::string lack_for(const InputEvent& event, bool touching) const;
  void take_key(Duration time, Key key, bool down, Post post);
  void take_touch(Duration time, const InputEvent& event, Post post);
  void let_go(Duration time, Post post);

  const board::Spec& spec_;
  board::detail::Buttons buttons_;
  std::vector<Key> held_on_keyboard_;

  std::optional<Point> finger_;    ///< Where the game last saw it, while it is down.
  std::optional<Point> moved_to_;  ///< Where the next reading will find it.
  Duration next_reading_;
};

}  // namespace kohaku::desktop
