// Where the player has moved the game's buttons. Each goes to one place, and no two to the same.
#pragma once

#include <kohaku/interface/rebinding.hpp>

namespace kohaku::detail {

/// The key or gamepad button that now does the work of one that the game bound. Other kinds of
/// button stay as they are.
[[nodiscard]] InputButton moved(const ButtonChanges& changes, InputButton button);

/// The key that the button is, or that a US keyboard has at its place.
[[nodiscard]] std::optional<Key> as_key(const InputButton& button);
[[nodiscard]] std::optional<PadButton> as_pad_button(const InputButton& button);

/// Makes two present buttons trade places. False, and nothing changes, if there is no room.
bool trade(ButtonChanges& changes, const BoundNames& bound, Key one, Key other);
bool trade(ButtonChanges& changes, const BoundNames& bound, PadButton one, PadButton other);

}  // namespace kohaku::detail
