// Two to four players, who sit at one machine or play over a network. A game reads them alike.
//
//   void build(App& app) {
//     app.add(multiplayer);
//     bind_action(app, "fire(0)", {Key::space});   // the first player's key
//     bind_action(app, "fire(1)", {Key::enter});   // the second one's
//     bind_action(app, "fire", {PadButton::a});    // on each player's own gamepad
//   }
//
//   void fire(Query<Ship> ships, Players players) {
//     ships.each([&](Ship& ship) { ship.firing = players[ship.player].pressed("fire"); });
//   }
//
// Online, a player has a whole machine, so all three bindings work there, on that machine's devices
// alone. `Input`, `Controls` and menus then follow all players at once, as if they shared a
// keyboard.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/controls/controls.hpp>
#include <string_view>

namespace kohaku {

struct MultiplayerOptions {
  int most_players = 2;  ///< From 2 to 4.
  /// How many steps a peer may run on guesses before it waits for the others, from 1 to 16.
  int open_steps = 8;
  /// The URL of the relay for players who name none.
  std::string_view relay{};
};

/// A bundle. Online it adds the systems "split_input" and "join_input", on either side of "input".
void multiplayer(App& app);
/// In place of the bundle, for other options than the usual ones.
void multiplayer(App& app, const MultiplayerOptions& options);
/// For `build`: whether this run is a network match, or the replay of one.
[[nodiscard]] bool starts_online(const App& app);

/// An input event, which all peers see in the same step.
struct PlayerNews {
  enum class Kind : std::uint8_t {
    away,         ///< The player's page is hidden. The match goes on.
    back,         ///< It is shown again.
    interrupted,  ///< Nothing came from the player for half a second or more, and now does again.
    left,         ///< The player has quit or is lost, for good. What they held is released.
  };

  Kind kind = Kind::away;
  std::uint8_t player = 0;
};
KOHAKU_REFLECT(PlayerNews::Kind, away, back, interrupted, left);
KOHAKU_REFLECT(PlayerNews, kind, player);

/// An input event: what one player of a network match did. A test may post it in the network's
/// place.
struct PlayerInput {
  std::uint8_t player = 0;
  InputEvent event{};
};
KOHAKU_REFLECT(PlayerInput, player, event);

namespace detail {

struct Seating {
  static constexpr ServiceInfo service{"Players", true};

  Seating(World& its_world, const Pace& its_pace, const MultiplayerOptions& chosen, int online)
      : world(&its_world), pace(&its_pace), options(chosen), online_players(online) {}

  World* world;
  const Pace* pace;
  MultiplayerOptions options;
  int online_players;  ///< 0 unless the run is a network match.
};

}  // namespace detail

/// One player's controls. Its axes and actions are those of `Controls`.
class Player {
 public:
  [[nodiscard]] Fixed axis(std::string_view name) const;
  [[nodiscard]] bool held(std::string_view name) const { return action(name).held; }
  [[nodiscard]] bool pressed(std::string_view name) const { return action(name).pressed; }
  [[nodiscard]] bool released(std::string_view name) const { return action(name).released; }

  /// The devices of the machine that the player sits at. Local players share them.
  [[nodiscard]] const Input& input() const { return *input_; }
  [[nodiscard]] const Gamepad& gamepad() const { return input_->gamepads[index_]; }
  [[nodiscard]] bool has_left() const { return has_left_; }

 private:
  friend class Players;
  Player() = default;
  [[nodiscard]] detail::Pressing action(std::string_view name) const;

  const Input* input_ = nullptr;
  const detail::BoundNames* bound_ = nullptr;
  std::uint8_t index_ = 0;
  bool is_alone_ = false;  ///< At that machine.
  bool has_left_ = false;
};

/// A system's parameter.
class Players {
 public:
  [[nodiscard]] static Players from_parameters(const Input& input, const detail::BoundNames& bound,
                                               const detail::Seating& seating) {
    return {input, bound, seating};
  }

  [[nodiscard]] bool are_online() const { return seating_->online_players != 0; }
  /// Online, how many began the match. Otherwise `most_players`.
  [[nodiscard]] int count() const {
    return are_online() ? seating_->online_players : seating_->options.most_players;
  }
  /// Players count from 0. An index from `count()` on is a panic.
  [[nodiscard]] Player operator[](int index) const;

  /// What happened this long ago can no longer turn out to be a wrong guess, on any peer. Let it
  /// pass before showing who has won. It is zero unless the players are online.
  [[nodiscard]] Duration time_to_confirm() const {
    return are_online() ? seating_->pace->step * seating_->options.open_steps : Duration();
  }

 private:
  Players(const Input& input, const detail::BoundNames& bound, const detail::Seating& seating)
      : input_(&input), bound_(&bound), seating_(&seating) {}

  const Input* input_;
  const detail::BoundNames* bound_;
  const detail::Seating* seating_;
};

}  // namespace kohaku
