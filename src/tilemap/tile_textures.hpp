// From a tile's record to its pixels.
#pragma once

#include <kohaku/gfx/surface.hpp>
#include <kohaku/pack/pack.hpp>
#include <kohaku/tilemap/detail/records.hpp>

namespace kohaku::detail {

inline const TileRecord& frame_of(const MapHeader& map, const TileRecord& tile,
                                  std::uint32_t time_ms) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): tiles lie in the pack
  if (tile.frame_count == 0) return tile;
  const std::span<const TileFrame> frames =
      map[map.frames].subspan(tile.first_frame, tile.frame_count);
  const std::uint32_t moment = time_ms % frames.back().ends_ms;
  const TileFrame* frame = frames.data();
  while (frame->ends_ms <= moment) ++frame;
  return map[map.tiles][frame->tile];
}

inline Flips flips_of(const TileRecord& tile) {
  return {(tile.flags & TileRecord::flip_x) != 0, (tile.flags & TileRecord::flip_y) != 0,
          (tile.flags & TileRecord::flip_diagonal) != 0};
}

/// Finds the pixels of tiles. Neighbours mostly share an image.
class TileTextures {
 public:
  TileTextures(const Pack& pack, Color tint) : pack_(pack) { texture_.tint = tint; }

  /// Null if the pack's image does not hold the tile, as it may not during a hot reload.
  const Texture* of(const TileRecord& tile) {
    if (tile.image != handle_) look_up(tile.image);
    texture_.source = tile.source.rect();
    texture_.image.opaque = (tile.flags & TileRecord::opaque) != 0;
    const bool fits = !texture_.source.empty() && texture_.image.bounds().contains(texture_.source);
    return fits ? &texture_ : nullptr;
  }

 private:
  [[gnu::noinline]] void look_up(Handle<Image> handle) {
    handle_ = handle;
    texture_.image = pack_.find(handle).value_or(Image());
  }

  const Pack& pack_;
  Handle<Image> handle_;
  Texture texture_;
};

}  // namespace kohaku::detail
