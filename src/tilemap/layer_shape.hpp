// A layer is one shape, which paints just the cells that reach the surface.
#pragma once

#include <kohaku/gfx/detail/far.hpp>
#include <kohaku/gfx/draw_list.hpp>
#include <kohaku/pack/pack.hpp>
#include <kohaku/tilemap/detail/records.hpp>

namespace kohaku::detail {

class LayerCells;

/// Takes pixels of the map to pixels of the canvas along one axis, in 65,536ths. Each edge of a
/// tile is rounded by itself, so neighbours share it at any position and zoom.
struct Ruler {
  /// Below this, a layer that repeats would have countless cells in sight.
  static constexpr Far least_repeating_scale = Fixed::raw_one / 256;
  /// Times any pixel of a map, it still fits.
  static constexpr Far greatest_scale = Far{1} << 42;

  Far origin = 0;
  Far scale = Fixed::raw_one;

  [[nodiscard]] Far place_of(int map_pixel) const { return origin + map_pixel * scale; }

  /// Rounds as the canvas does, so that sprites meet tiles.
  [[nodiscard]] int to_canvas(int map_pixel) const {
    return held(pixel_at(place_of(map_pixel)), INT16_MAX);
  }
  /// To within a pixel.
  [[nodiscard]] int to_map(int canvas_pixel) const {
    return static_cast<int>((std::int64_t{canvas_pixel} * Fixed::raw_one - origin) / scale);
  }

  bool operator==(const Ruler&) const = default;
};

struct LayerShape : EngineShape {
  const Pack* pack;
  const MapHeader* map;
  const LayerRecord* layer;
  std::uint32_t time_ms;  ///< 0 unless the layer has animated tiles.
  Ruler across;
  Ruler down;

  /// The cells whose tiles can reach into that part of the canvas.
  [[nodiscard]] Rect cells_in(const Rect& area) const;
  /// What the tiles of those cells can cover of the canvas.
  [[nodiscard]] Rect area_of(const Rect& cells) const;
  [[nodiscard]] Rect bounds(Size canvas) const { return area_of(cells_in(Rect::of(canvas))); }

  void paint(const Surface& surface) const;
  /// The slower way, which suits any layer. With `changed`, `layer` must be its grid.
  void paint_tiles(const Surface& surface, const LayerCells* changed = nullptr) const;
  [[nodiscard]] bool suits_swapped() const;
  [[nodiscard]] bool hides(const Rect& area) const;
  /// Only the cells that hold a tile.
  void cover(Damage& damage) const;
  /// If only the time has moved on, the damage is the tiles that show another frame.
  bool cover_changes(const LayerShape& before, Point moved, Damage& damage) const;
  [[nodiscard]] Point place() const {
    return {held(across.origin >> 16, 1 << 29), held(down.origin >> 16, 1 << 29)};
  }
  bool operator==(const LayerShape&) const = default;
};

}  // namespace kohaku::detail
