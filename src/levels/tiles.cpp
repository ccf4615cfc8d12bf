#include <algorithm>
#include <kohaku/levels/tiles.hpp>

#include "../tilemap/cells.hpp"
#include "../tilemap/layer_cells.hpp"
#include "changed_layer.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::LayerRecord;
using detail::LevelParts;
using detail::MapHeader;
using detail::TileChange;

LevelMap LevelMap::from_parameters(const World& world, const LevelParts& parts) {
  const std::optional<Tilemap> map = parts.map_in(world);
  if (!map) {
    panic(Status(Error::missing_asset,
                 "no level is loaded; set Level::next, or run this system only in the state that "
                 "has a level"));
  }
  return LevelMap(*map);
}

void Tiles::set(std::string_view layer, Vec2 point, std::string_view type) const {
  if (parts_->tile_changes.storage == nullptr) {
    return world_->fail(
        Status(Error::missing_resource, "to set tiles, add the bundle changing_tiles<N>"));
  }
  const LevelMap level = map();
  const MapHeader& records = level.records();
  const std::uint32_t named = type.empty() ? 0 : name_hash(type);
  const unsigned tile = detail::tile_of_type(records, named);
  if (!type.empty() && tile == 0) {
    return world_->fail(Status(Error::unknown_name, records.text(records.file),
                               " has no tile of the class '", type,
                               "'; one that is not painted needs the property `keep` = true"));
  }
  // LDtk's stacked tiles make several layers of one name, and a change is to all of them.
  std::optional<Point> cell;
  bool is_as_baked = true;
  bool has_layer = false;
  for (const LayerRecord& record : records[records.layers]) {
    if (record.is(LayerRecord::picture) || records.text(record.name) != layer) continue;
    detail::LayerCells baked(records, record, {});
    baked.widen();
    const std::optional<Point> own = detail::cell_at(baked.grid(), point);
    if (!std::exchange(has_layer, true)) cell = own;
    is_as_baked = is_as_baked && (!own || baked.tile_in(own->x, own->y) == tile);
  }
  if (!has_layer) {
    return world_->fail(Status(Error::unknown_name, records.text(records.file),
                               " has no layer of tiles named '", layer,
                               "'; an empty one needs the property `keep` = true"));
  }
  if (!cell) return;
  keep({name_hash(layer), static_cast<std::uint16_t>(cell->y), static_cast<std::uint16_t>(cell->x),
        named},
       is_as_baked);
}

void Tiles::keep(const TileChange& change, bool is_as_baked) const {
  const detail::ListResource<TileChange>& list = parts_->tile_changes;
  const std::span<TileChange> before = list.items(*world_);
  const auto found = std::ranges::lower_bound(before, change.cell(), {}, &TileChange::cell);
  const bool is_known = found != before.end() && found->cell() == change.cell();
  if (!is_known && is_as_baked) return;
  if (is_as_baked) {
    std::copy(found + 1, before.end(), found);
    list.resize(*world_, before.size() - 1);
  } else if (is_known) {
    *found = change;
  } else if (list.resize(*world_, before.size() + 1)) {
    const std::span<TileChange> later =
        list.items(*world_).subspan(static_cast<std::size_t>(found - before.begin()));
    std::copy_backward(later.begin(), later.end() - 1, later.end());
    later.front() = change;
  } else {
    world_->fail(Status(Error::out_of_range, "more than ", before.size(),
                        " cells differ from the map; raise the N of changing_tiles<N>"));
  }
}

void detail::changing_tiles(App& app, const Storage& changes) {
  app.add(tilemaps);
  if (auto* parts = app.services().find<LevelParts>()) {
    parts->tile_changes = {&changes};
    parts->draw_changed = draw_changed_layer;
  }
}

}  // namespace kohaku
