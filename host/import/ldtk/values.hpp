// Reads the fields that LDtk may leave out or write as null, as its versions differ in that.
#pragma once

#include <algorithm>
#include <cmath>
#include <kohaku/math/rect.hpp>
#include <span>

#include "import/node.hpp"
#include "import/tiled/cells.hpp"

namespace kohaku::bake::ldtk {

using tiled::farthest;

[[nodiscard]] inline std::span<const Node> list_of(const Node& owner, std::string_view field) {
  const Node* found = owner.fields().find(field);
  return found != nullptr ? found->list() : std::span<const Node>();
}

[[nodiscard]] inline std::string text_of(const Node& owner, std::string_view field) {
  const Node* found = owner.fields().find(field);
  return found != nullptr ? found->text() : "";
}

[[nodiscard]] inline int integer_of(const Node& owner, std::string_view field, int if_absent = 0,
                                    int lowest = -farthest, int highest = farthest) {
  const Node* found = owner.fields().find(field);
  return found != nullptr ? found->integer(lowest, highest) : if_absent;
}

/// An opacity or a pivot, from 0 to 1.
[[nodiscard]] inline double share_of(const Node& owner, std::string_view field, double if_absent) {
  const Node* found = owner.fields().find(field);
  return found != nullptr ? std::clamp(found->number(), 0.0, 1.0) : if_absent;
}

[[nodiscard]] inline int rounded(double pixels) {
  return static_cast<int>(std::floor(pixels + 0.5));
}

/// A pair of pixel coordinates. A program that writes LDtk's format may leave fractions in them.
[[nodiscard]] inline Point point_of(const Node& pair) {
  const auto coordinate = [&](std::size_t index) {
    const Node& number = pair.list(2)[index];
    if (std::abs(number.number()) > farthest) number.fail_expecting("-32767 to 32767 pixels");
    return rounded(number.number());
  };
  return {coordinate(0), coordinate(1)};
}

/// How far a layer's contents are moved.
[[nodiscard]] inline Point offset_of(const Node& layer) {
  return {integer_of(layer, "__pxTotalOffsetX"), integer_of(layer, "__pxTotalOffsetY")};
}

/// The pixels that a reference to a part of a tileset means.
[[nodiscard]] inline Rect tile_rect_of(const Node& tile) {
  // Before LDtk 1.0 they stood in a list.
  if (const Node* old = tile.fields().find("srcRect")) {
    const auto at = [&](std::size_t index) { return old->list(4)[index].integer(0, farthest); };
    return {at(0), at(1), at(2), at(3)};
  }
  return {integer_of(tile, "x"), integer_of(tile, "y"), integer_of(tile, "w"),
          integer_of(tile, "h")};
}

}  // namespace kohaku::bake::ldtk
