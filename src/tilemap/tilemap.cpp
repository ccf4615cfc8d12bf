#include <algorithm>
#include <kohaku/base/status.hpp>
#include <kohaku/tilemap/tilemap.hpp>

#include "cells.hpp"
#include "layer_cells.hpp"
#include "tile_textures.hpp"

namespace kohaku {

using detail::LayerRecord;
using detail::MapHeader;
using detail::ObjectRecord;

namespace {

PlacedObject placed(const MapHeader& map, const ObjectRecord& object) {
  PlacedObject result{object.id,   map.text(object.name), map.text(object.type), object.center,
                      object.size, object.rotation,       map[object.points]};
  if (const detail::ObjectDetails* details = details_of(map, object)) {
    result.layer = map.text(layer_of(map, object).name);
    result.properties = {map, details->properties};
  }
  return result;
}

}  // namespace

Tilemap Tilemap::read(Bytes data) {
  return Tilemap(*reinterpret_cast<const MapHeader*>(data.data()));
}

std::optional<Tile> Tilemap::tile_at(Vec2 point, std::string_view layer) const {
  const MapHeader& map = *header_;
  const std::span<const LayerRecord> layers = map[map.layers];
  // NOLINTNEXTLINE(modernize-loop-convert): <ranges> is costly to compile
  for (auto at = layers.rbegin(); at != layers.rend(); ++at) {
    if (at->is(LayerRecord::picture) || (!layer.empty() && map.text(at->name) != layer)) continue;
    const detail::LayerCells cells(map, *at, changes_.cells);
    const std::optional<Point> cell = detail::cell_at(cells.grid(), point);
    if (const unsigned index = cell ? cells.tile_in(cell->x, cell->y) : 0; index != 0) {
      const detail::TileRecord& tile = map[map.tiles][index];
      const std::span<const detail::TileDetails> details = map[map.details().tiles];
      return Tile{
          tile.id, map.text(tile.type), flips_of(tile),
          index < details.size() ? Properties(map, details[index].properties) : Properties()};
    }
  }
  return std::nullopt;
}

MapLayer Tilemap::layer(std::size_t index) const {
  if (index >= layer_count()) {
    panic(Status(Error::out_of_range, "the map has ", layer_count(), " layers, so none at index ",
                 index));
  }
  const MapHeader& map = *header_;
  const detail::LayerDetails& layer = map[map.details().layers][index];
  return {map.text(layer.name), map.text(layer.type), {map, layer.properties}};
}

std::optional<MapLayer> Tilemap::find_layer(std::string_view name) const {
  for (std::size_t index = 0; index < layer_count(); ++index) {
    if (const MapLayer found = layer(index); found.name == name) return found;
  }
  return std::nullopt;
}

PlacedObject Tilemap::object(std::size_t index) const {
  if (index >= object_count()) {
    panic(Status(Error::out_of_range, "the map has ", object_count(), " objects, so none at index ",
                 index));
  }
  return placed(*header_, (*header_)[header_->objects][index]);
}

std::optional<PlacedObject> Tilemap::find_object(std::string_view name) const {
  for (const ObjectRecord& object : (*header_)[header_->objects]) {
    if (header_->text(object.name) == name) return placed(*header_, object);
  }
  return std::nullopt;
}

std::optional<PlacedObject> Tilemap::find_object(std::uint32_t id) const {
  const ObjectRecord* object = detail::find_object(*header_, id);
  return object != nullptr ? std::optional(placed(*header_, *object)) : std::nullopt;
}

const ObjectRecord* detail::find_object(const MapHeader& map, std::uint32_t id) {
  const std::span<const ObjectRecord> objects = map[map.objects];
  const std::span<const std::uint32_t> order = map[map.by_id];
  const auto found = std::partition_point(order.begin(), order.end(),
                                          [&](std::uint32_t at) { return objects[at].id < id; });
  return found != order.end() && objects[*found].id == id ? &objects[*found] : nullptr;
}

}  // namespace kohaku
