// Which of a board's controls stand for a key on the desk, or in a script.
#pragma once

#include <kohaku/board/spec.hpp>
#include <string>
#include <vector>

namespace kohaku::bake {

/// The button or the two of a chord that give the key. Failing that, the button with the key's name
/// as its label, so that "down A" presses button A. Empty if there is none.
[[nodiscard]] std::vector<std::size_t> buttons_for(const board::Spec& spec, Key key);

/// As bindings files and scripts spell it.
[[nodiscard]] std::string name_of(Key key);

}  // namespace kohaku::bake
