// A layer whose tiles can change. Its shape carries the changes that are in sight, so two frames
// differ in just the cells whose changes do. A band is painted the quick way round its changes.
#include "changed_layer.hpp"

#include <algorithm>

#include "../gfx/compare.hpp"
#include "../tilemap/layer_cells.hpp"
#include "../tilemap/layer_shape.hpp"
#include "../tilemap/tile_textures.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

using Changes = std::span<const TileChange>;

Rect cell_of(const TileChange& change) { return {change.column, change.row, 1, 1}; }

/// A layer's shape over the whole map, in whose cells the changes are counted.
struct WideLayer {
  WideLayer(const LayerShape& baked, Changes changes)
      : cells(*baked.map, *baked.layer, changes), shape(baked) {
    if (cells.changes().empty()) cells.widen();
    shape.layer = &cells.grid();
  }
  WideLayer(const WideLayer&) = delete;
  WideLayer& operator=(const WideLayer&) = delete;

  /// Calls `visit` with each change that can show in that part of the canvas.
  template <class Visit>
  void each_change_in(const Rect& area, Visit visit) const {
    const Rect reached = shape.cells_in(area);
    for (const TileChange& change : cells.changes()) {
      if (reached.contains(cell_of(change))) visit(change);
    }
  }

  /// The part of that area which changes can have touched.
  [[nodiscard]] Rect touched_in(const Rect& area) const {
    Rect block;
    each_change_in(area, [&](const TileChange& change) { block = block.joined(cell_of(change)); });
    return shape.area_of(block).intersection(area);
  }

  LayerCells cells;
  LayerShape shape;
};

const TileRecord& tile_of(const MapHeader& map, const TileChange& change) {
  return map[map.tiles][tile_of_type(map, change.type)];
}

bool has(Changes changes, const TileChange& wanted) {
  const auto found = std::ranges::lower_bound(changes, wanted.cell(), {}, &TileChange::cell);
  return found != changes.end() && *found == wanted;
}

struct ChangedLayer : EngineShape {
  using Item = TileChange;

  LayerShape baked;
  Rect touched;

  void paint(const Surface& surface, Changes changes) const {
    if (surface.area.intersection(touched).empty()) return baked.paint(surface);
    const WideLayer wide(baked, changes);
    const Rect slow = wide.touched_in(surface.area);
    if (slow.empty()) return baked.paint(surface);
    each_side_beyond(surface.area, slow,
                     [&](const Rect& side) { baked.paint(surface.clipped(side)); });
    wide.shape.paint_tiles(surface.clipped(slow), &wide.cells);
  }

  void cover(Damage& damage, Changes changes) const {
    // An opaque layer would cover all of the clip, which is wider than its own bounds.
    if (baked.layer->is(LayerRecord::opaque)) {
      damage.add(baked.area_of(baked.cells_in(damage.clip())));
    } else {
      baked.cover(damage);
    }
    const WideLayer wide(baked, changes);
    for (const TileChange& change : changes) damage.add(wide.shape.area_of(cell_of(change)));
  }

  bool cover_changes(const ChangedLayer& before, Point moved, Damage& damage, Changes changes,
                     Changes changes_before) const {
    if (!baked.cover_changes(before.baked, moved, damage)) return false;
    const WideLayer wide(baked, {});
    const MapHeader& map = *baked.map;
    for (const TileChange& change : changes) {
      const TileRecord& tile = tile_of(map, change);
      if (!has(changes_before, change) ||
          &frame_of(map, tile, baked.time_ms) != &frame_of(map, tile, before.baked.time_ms)) {
        damage.add(wide.shape.area_of(cell_of(change)));
      }
    }
    for (const TileChange& change : changes_before) {
      if (!has(changes, change)) damage.add(wide.shape.area_of(cell_of(change)));
    }
    return true;
  }

  [[nodiscard]] bool hides(const Rect& area) const {
    return area.intersection(touched).empty() && baked.hides(area);
  }
  [[nodiscard]] bool suits_swapped() const { return baked.suits_swapped(); }
  [[nodiscard]] Point place() const { return baked.place(); }
  bool operator==(const ChangedLayer&) const = default;
};

}  // namespace

void draw_changed_layer(Canvas& canvas, const LayerShape& baked, Changes changes,
                        std::uint32_t time_ms) {
  const Size size = canvas.projection().canvas;
  const WideLayer wide(baked, changes);
  ChangedLayer layer{{}, baked, wide.touched_in(Rect::of(size))};
  std::size_t count = 0;
  wide.each_change_in(Rect::of(size), [&](const TileChange& change) {
    ++count;
    if (tile_of(*baked.map, change).frame_count > 1) layer.baked.time_ms = time_ms;
  });
  // Bounds that a first change widened would all be sent. But a layer with parallax moves against
  // the rest in every frame, and is better off with its own.
  const bool is_narrow = count == 0 && baked.layer->parallax != Vec2{1, 1};
  const std::span<TileChange> items =
      canvas.add_with_items(layer, (is_narrow ? baked : wide.shape).bounds(size), count);
  if (items.empty()) return;
  count = 0;
  wide.each_change_in(Rect::of(size), [&](const TileChange& change) { items[count++] = change; });
}

}  // namespace kohaku::detail
