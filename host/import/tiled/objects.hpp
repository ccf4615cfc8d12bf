// The objects of a map, with their templates applied.
#pragma once

#include "import/tiled/layer_setting.hpp"
#include "import/tiled/properties.hpp"
#include "import/tiled/tile_table.hpp"

namespace kohaku::bake::tiled {

class ObjectTable {
 public:
  static constexpr std::size_t most_objects = 65536;

  ObjectTable(Import& import, Library& library, TileTable& tiles, MapData& data)
      : import_(import), library_(library), tiles_(tiles), data_(data), properties_(import) {}

  void add_layer(const Element& layer, const LayerSetting& setting, const TilesetList& tilesets);
  /// Fills in the header's file and objects.
  void finish(detail::MapHeader& header);

 private:
  struct Instance;

  Instance instantiate(const Element& object, const TilesetList& tilesets);
  void add(const Instance& object, const LayerSetting& setting);

  Import& import_;
  Library& library_;
  TileTable& tiles_;
  MapData& data_;
  PropertyWriter properties_;
  std::map<const Element*, TilesetList> template_tilesets_;
  std::vector<detail::ObjectRecord> objects_;
};

}  // namespace kohaku::bake::tiled
