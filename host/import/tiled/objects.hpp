// The objects of a map, with their templates applied.
#pragma once

#include "import/tiled/layer_setting.hpp"
#include "import/tiled/object_recipe.hpp"
#include "import/tiled/stacking.hpp"
#include "import/tiled/tile_table.hpp"

namespace kohaku::bake::tiled {

class ObjectTable {
 public:
  static constexpr std::size_t most_objects = 65536;

  ObjectTable(MapParts& parts, TileTable& tiles)
      : parts_(parts), tiles_(tiles), recipes_(parts.import) {}

  /// `index` is the layer's among all of the map's. Returns what the layer shows.
  Content add_layer(const Element& layer, std::uint32_t index, const LayerSetting& setting,
                    const TilesetList& tilesets);
  /// After the properties are finished: fills in what the two say about objects. `canvas_layers`
  /// has one for each layer of the map.
  void finish(const std::vector<int>& canvas_layers, detail::MapHeader& header,
              detail::MapDetails& details);

 private:
  struct Instance;

  Instance instantiate(const Element& object, const TilesetList& tilesets);
  PropertyList properties_of(const Instance& object);
  Content add(const Instance& object, std::uint32_t layer, const LayerSetting& setting);
  void add_walls(const Instance& object, const PropertyList& properties, const Bounds& bounds,
                 const LayerSetting& setting);

  MapParts& parts_;
  TileTable& tiles_;
  ObjectRecipeWriter recipes_;
  std::map<const Element*, TilesetList> template_tilesets_;
  std::vector<detail::ObjectRecord> objects_;
  std::vector<detail::ObjectDetails> details_;
};

}  // namespace kohaku::bake::tiled
