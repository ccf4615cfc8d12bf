#include "layer_shape.hpp"

#include <kohaku/base/function_ref.hpp>
#include <kohaku/gfx/detail/world_image.hpp>
#include <optional>

#include "../gfx/blit.hpp"
#include "cells.hpp"
#include "grid.hpp"
#include "layer_cells.hpp"
#include "tile_textures.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// How a layer lies on the canvas at any scale.
struct AnyScale {
  [[nodiscard]] Rect to_canvas(const Rect& pixels) const {
    return Rect::between(across.to_canvas(pixels.x), down.to_canvas(pixels.y),
                         across.to_canvas(pixels.right()), down.to_canvas(pixels.bottom()));
  }
  [[nodiscard]] Rect to_map(const Rect& area) const {
    return Rect::between(across.to_map(area.x) - 1, down.to_map(area.y) - 1,
                         across.to_map(area.right()) + 1, down.to_map(area.bottom()) + 1);
  }

  Ruler across;
  Ruler down;
};

/// A tile covers `pixels` of the map, and `target` of the canvas.
using TileVisitor =
    FunctionRef<void(const TileRecord& tile, const Rect& pixels, const Rect& target)>;

void each_tile(const LayerShape& shape, const Rect& area, TileVisitor visit,
               const LayerCells* changed = nullptr) {
  const std::optional<WholeScale> whole = WholeScale::of(shape);
  const AnyScale any{shape.across, shape.down};
  const TileRecord* tiles = (*shape.map)[shape.map->tiles].data();
  const Rect cells = cells_reaching(*shape.layer, whole ? whole->to_map(area) : any.to_map(area));
  const LayerRecord& layer = *shape.layer;
  for (int i = 0; i < cells.height; ++i) {
    const int row = layer.is(LayerRecord::upwards) ? cells.bottom() - 1 - i : cells.y + i;
    for (int j = 0; j < cells.width; ++j) {
      const int column = layer.is(LayerRecord::leftwards) ? cells.right() - 1 - j : cells.x + j;
      const Point cell = repeats(layer) ? Point() : Point{column, row};
      const unsigned index = changed != nullptr ? changed->tile_in(cell.x, cell.y)
                                                : shape.map->tile_in(layer, cell.x, cell.y);
      if (index == 0) continue;
      const Point corner = corner_of(layer, column, row);
      const Rect pixels = tiles[index].target.rect().moved(corner.x, corner.y);
      const Rect target = whole ? whole->to_canvas(pixels) : any.to_canvas(pixels);
      if (target.y < area.bottom() && target.bottom() > area.y) visit(tiles[index], pixels, target);
    }
  }
}

}  // namespace

Rect LayerShape::cells_in(const Rect& area) const {
  const std::optional<WholeScale> whole = WholeScale::of(*this);
  return cells_reaching(*layer, whole ? whole->to_map(area) : AnyScale{across, down}.to_map(area));
}

Rect LayerShape::area_of(const Rect& cells) const {
  if (cells.empty()) return {};
  const AnyScale any{across, down};
  const Point first = corner_of(*layer, cells.x, cells.y);
  const Point last = corner_of(*layer, cells.right() - 1, cells.bottom() - 1);
  const Rect reach = layer->reach.rect();
  return any.to_canvas(reach.moved(first.x, first.y).joined(reach.moved(last.x, last.y)));
}

void LayerShape::cover(Damage& damage) const {
  if (layer->is(LayerRecord::opaque)) return damage.add(damage.clip());
  if (const auto whole = WholeScale::of(*this)) return cover_grid(*this, *whole, damage, nullptr);
  Rect run;
  each_tile(*this, damage.clip(),
            [&](const TileRecord& /*tile*/, const Rect& /*pixels*/, const Rect& target) {
              const Rect longer = run.joined(target);
              if (longer.area() <= run.area() + target.area()) {
                run = longer;
              } else {
                damage.add(std::exchange(run, target));
              }
            });
  damage.add(run);
}

void LayerShape::paint_tiles(const Surface& surface, const LayerCells* changed) const {
  TileTextures textures(*pack, layer->tint);
  each_tile(
      *this, surface.area,
      [&](const TileRecord& tile, const Rect& pixels, const Rect& target) {
        const Texture* texture = textures.of(frame_of(*map, tile, time_ms));
        if (texture == nullptr) return;
        if (target.width > ordinary_side || target.height > ordinary_side) [[unlikely]] {
          draw_stretched(surface, *texture, {across.place_of(pixels.x), down.place_of(pixels.y)},
                         {across.place_of(pixels.right()), down.place_of(pixels.bottom())},
                         flips_of(tile));
        } else {
          draw_texture(surface, *texture, target, flips_of(tile));
        }
      },
      changed);
}

bool LayerShape::suits_swapped() const {
  return across.scale == Fixed::raw_one && layer->tint == Color::white() &&
         WholeScale::of(*this).has_value();
}

bool LayerShape::hides(const Rect& area) const {
  const std::optional<WholeScale> whole = WholeScale::of(*this);
  if (!whole || layer->tint.a != UINT8_MAX) return false;
  const Rect pixels = whole->to_map(area);
  const Rect cells = cells_reaching(*layer, pixels);
  const Point corner = corner_of(*layer, cells.x, cells.y);
  if (!Rect{corner.x, corner.y, cells.width * layer->cell_width, cells.height * layer->cell_height}
           .contains(pixels)) {
    return false;
  }
  const Rect cell{0, 0, layer->cell_width, layer->cell_height};
  const TileRecord* tiles = (*map)[map->tiles].data();
  if (layer->is(LayerRecord::picture)) {
    const unsigned index = map->tile_in(*layer, 0, 0);
    return index != 0 && has_opaque_rows(tiles[index], pixels.y - corner.y, pixels.height);
  }
  if (repeats(*layer)) return false;
  for (int row = cells.y; row < cells.bottom(); ++row) {
    for (int column = cells.x; column < cells.right(); ++column) {
      const unsigned index = map->tile_in(*layer, column, row);
      if (index == 0 || tiles[index].target.rect() != cell ||
          (frame_of(*map, tiles[index], time_ms).flags & TileRecord::opaque) == 0) {
        return false;
      }
    }
  }
  return true;
}

bool LayerShape::cover_changes(const LayerShape& before, Point moved, Damage& damage) const {
  LayerShape expected = before;
  expected.time_ms = time_ms;
  expected.across.origin += Far{moved.x} * Fixed::raw_one;
  expected.down.origin += Far{moved.y} * Fixed::raw_one;
  // A vast tile is held at the edge of what can be drawn, and so is not moved exactly.
  const bool is_vast = std::max(layer->reach.width, layer->reach.height) * across.scale >
                       Far{ordinary_side - 1} * Fixed::raw_one;
  if (expected != *this || (moved != Point() && is_vast && !WholeScale::of(*this))) return false;
  if (time_ms == before.time_ms) return true;
  if (const auto whole = WholeScale::of(*this)) {
    cover_grid(*this, *whole, damage, &before);
    return true;
  }
  each_tile(*this, damage.clip(),
            [&](const TileRecord& tile, const Rect& /*pixels*/, const Rect& target) {
              if (&frame_of(*map, tile, time_ms) != &frame_of(*map, tile, before.time_ms))
                damage.add(target);
            });
  return true;
}

}  // namespace kohaku::detail
