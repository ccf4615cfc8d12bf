// The ways in which Amethyst writes one axis or one action.
#pragma once

#include <kohaku/input/bindings.hpp>
#include <vector>

#include "import/importer.hpp"

namespace kohaku::bake {

[[nodiscard]] std::vector<AxisBinding> read_axis(Import& import, const Node& axis);
[[nodiscard]] std::vector<Chord> read_action(Import& import, const Node& action);

}  // namespace kohaku::bake
