// Reads JSON that is too large to hold as nodes, a piece at a time.
//
//   const std::array<std::string_view, 1> long_lists{"tiles"};
//   const Node root = outline_json(file, long_lists);
//   each_json_item(root.at("tiles"), long_lists, [](const Node& tile) { ... });
#pragma once

#include <functional>
#include <span>

#include "import/source.hpp"

namespace kohaku::bake {

/// As `parse_json`, but a list in a field of one of those names is only checked, and left empty.
[[nodiscard]] Node outline_json(const Source& source, std::span<const std::string_view> long_lists);

/// Outlines each item of such a list in turn. The limit on values holds for each item alone.
void each_json_item(const Node& list, std::span<const std::string_view> long_lists,
                    const std::function<void(const Node&)>& visit);

}  // namespace kohaku::bake
