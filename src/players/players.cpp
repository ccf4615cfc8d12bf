#include <kohaku/app/detail/online.hpp>
#include <kohaku/players/online.hpp>

#include "../controls/families.hpp"
#include "seats.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace detail {

struct OnlineSetting {
  std::uint8_t kohaku_players = 0;
};
KOHAKU_REFLECT(OnlineSetting, kohaku_players);

}  // namespace detail

namespace {

/// The bindings of `wanted` that a player may use: NAME, and NAME(N) with their own number or, if
/// they have the machine to themselves, with any.
template <class Binding>
void each_binding(const detail::Family<Binding>& family, const detail::BoundNames& bound,
                  std::string_view wanted, std::optional<int> only_player,
                  FunctionRef<void(Binding)> visit) {
  bool is_bound = false;
  family.each(bound, [&](std::string_view name, const Binding& binding) {
    if (!name.starts_with(wanted)) return;
    name.remove_prefix(wanted.size());
    const bool is_numbered =
        name.size() == 3 && name[0] == '(' && name[1] >= '0' && name[1] <= '3' && name[2] == ')';
    if (!name.empty() && !is_numbered) return;
    is_bound = true;
    if (!is_numbered || !only_player || *only_player == name[1] - '0') visit(binding);
  });
  if (!is_bound) family.panic_unknown(bound, wanted);
}

void narrow_to_pad(InputButton& button, std::uint8_t pad) {
  if (button.kind == InputButton::Kind::pad && button.device == any_pad) button.device = pad;
}

}  // namespace

void multiplayer(App& app) { multiplayer(app, {}); }

void multiplayer(App& app, const MultiplayerOptions& options) {
  using detail::Internals;
  if (app.services().find<detail::Seating>() != nullptr) {
    return Internals::fail(app.world(), Error::wrong_moment, "multiplayer was added twice");
  }
  if (options.most_players < 2 || options.most_players > 4 || options.open_steps < 1 ||
      options.open_steps > 16) {
    return Internals::fail(app.world(), Error::bad_setting,
                           "multiplayer takes 2 to 4 most_players, and 1 to 16 open_steps");
  }
  // Only a match offers the setting, so the world of a run at one machine gains nothing.
  int online = 0;
  if (starts_online(app)) {
    const Setting setting{detail::online_setting, "", 2, options.most_players};
    online = app.settings(detail::OnlineSetting{}, {setting}).kohaku_players;
    app.world().remove_resource<detail::OnlineSetting>();
    detail::add_seats(app, online);
  }
  app.make_service<detail::Seating>(app.world(), app.pace(), options, online);
  app.make_service<detail::OwnSaves>(app.services());
  app.make_service<Connection>();
}

bool starts_online(const App& app) { return detail::is_online(app.settings()); }

Player Players::operator[](int index) const {
  if (index < 0 || index >= count()) {
    panic(Status(Error::out_of_range, "there is no player ", index, "; they count from 0 to ",
                 count() - 1));
  }
  Player player;
  player.input_ = input_;
  player.bound_ = bound_;
  player.index_ = static_cast<std::uint8_t>(index);
  if (are_online()) {
    const detail::Seat& seat = detail::seat_of(*seating_, index);
    player.input_ = &seat.input;
    player.is_alone_ = true;
    player.has_left_ = seat.has_left;
  }
  return player;
}

Fixed Player::axis(std::string_view name) const {
  Fixed value;
  const detail::Rebound* rebound = bound_->rebound;
  const auto only_player = is_alone_ ? std::nullopt : std::optional<int>(index_);
  each_binding<AxisBinding>(detail::bound_axes, *bound_, name, only_player, [&](AxisBinding axis) {
    if (!is_alone_) {
      if (axis.kind == AxisBinding::Kind::stick && axis.device == any_pad) axis.device = index_;
      narrow_to_pad(axis.positive, index_);
      narrow_to_pad(axis.negative, index_);
    }
    value = detail::stronger(
        value, rebound != nullptr ? rebound->value(axis, *input_) : axis.value(*input_));
  });
  return value;
}

detail::Pressing Player::action(std::string_view name) const {
  detail::Pressing any;
  const detail::Rebound* rebound = bound_->rebound;
  const auto only_player = is_alone_ ? std::nullopt : std::optional<int>(index_);
  each_binding<Chord>(detail::bound_actions, *bound_, name, only_player, [&](Chord chord) {
    for (InputButton& button : chord) {
      if (!is_alone_) narrow_to_pad(button, index_);
    }
    any = detail::either(any, rebound != nullptr ? rebound->pressing(chord, *input_)
                                                 : detail::pressing(chord, *input_));
  });
  return any;
}

}  // namespace kohaku
