// What a layer has of its own together with what it takes from the groups around it.
#pragma once

#include "import/tiled/properties.hpp"
#include "import/tiled/shapes.hpp"

namespace kohaku::bake::tiled {

struct LayerSetting {
  Place offset{};
  Place parallax{1, 1};
  Color tint = Color::white();
  double opacity = 1;
  bool visible = true;
  // From custom properties.
  bool solid = false;
  bool is_itself_solid = false;  ///< The layer says so, and not only a group around it.
  bool one_way = false;
  bool ladder = false;
  bool keep = false;  ///< A layer of tiles is baked although it is empty.
  bool spawn = true;
  std::optional<int> canvas_layer{};

  /// That of a layer in this group.
  [[nodiscard]] LayerSetting within(const Element& layer, const PropertyList& properties,
                                    PropertyReader& reader, Import& import) const;
  [[nodiscard]] Color faded_tint(double more_opacity = 1) const;
};

}  // namespace kohaku::bake::tiled
