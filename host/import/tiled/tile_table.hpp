// The tiles that a map uses, each with all that drawing and collision need to know.
#pragma once

#include <tuple>

#include "import/tiled/map_data.hpp"
#include "import/tiled/tileset.hpp"

namespace kohaku::bake::tiled {

class TileTable {
 public:
  TileTable(Import& import, Library& library, MapData& data, Size cell)
      : import_(import), library_(library), data_(data), cell_(cell) {}

  /// Adds the tile if it is new. `user` is blamed if there is no such one.
  [[nodiscard]] std::uint16_t index_of(const TileUse& tile, const Element& user);
  /// Adds a whole image, as one tile.
  [[nodiscard]] std::uint16_t add_picture(const BakedImage& image, const Element& user);

  [[nodiscard]] const std::vector<detail::TileRecord>& tiles() const { return tiles_; }
  [[nodiscard]] const std::vector<detail::TileFrame>& frames() const { return frames_; }
  /// Whether it is so in every frame.
  [[nodiscard]] bool is_opaque(const detail::TileRecord& tile) const;

 private:
  /// The tileset's number, the id, the flips, and whether it is a frame of an animation.
  using Key = std::tuple<std::size_t, std::uint32_t, std::uint16_t, bool>;

  std::uint16_t index_of(const TileUse& tile, const Element& user, bool as_frame);
  std::uint16_t add(const detail::TileRecord& record, const Element& user);
  [[nodiscard]] Rect target_of(const TileUse& tile, Size pixels) const;
  [[nodiscard]] Rect solid_part(const Element& own, const TileUse& tile, Size pixels,
                                const Rect& target);
  void animate(detail::TileRecord& record, const TileUse& tile, const Element& animation);

  Import& import_;
  Library& library_;
  MapData& data_;
  Size cell_;
  std::map<Key, std::uint16_t> indices_;
  std::vector<detail::TileRecord> tiles_{1};  ///< The first stands for an empty cell.
  std::vector<detail::TileFrame> frames_;
};

/// `user` is blamed if it does not fit.
[[nodiscard]] detail::ShortRect shortened(const Rect& rect, const Element& user);

}  // namespace kohaku::bake::tiled
