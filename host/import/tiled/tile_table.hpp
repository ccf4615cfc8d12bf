// The tiles that a map uses, each with all that drawing and collision need to know.
#pragma once

#include <tuple>

#include "import/tiled/property_table.hpp"
#include "import/tiled/solids.hpp"
#include "import/tiled/tileset.hpp"

namespace kohaku::bake::tiled {

/// What the tables of one map all read from and add to.
struct MapParts {
  MapParts(Import& its_import, ImageStore& images)
      : import(its_import),
        library(import, images),
        reader(import),
        data(import.source()),
        properties(data),
        solids(import, data) {}

  Import& import;
  Library library;
  PropertyReader reader;
  MapData data;
  PropertyTable properties;
  SolidTable solids;
};

/// The collision shapes of a tile of that many pixels, when it is flipped and drawn over `target`.
[[nodiscard]] std::vector<Outline> shapes_of(const TileUse& tile, Size pixels,
                                             const Bounds& target);

class TileTable {
 public:
  TileTable(MapParts& parts, Size cell) : parts_(parts), cell_(cell) {}

  /// The cell of the layer whose tiles are added next.
  void set_cell(Size cell) { cell_ = cell; }

  /// Adds the tile if it is new. `user` is blamed if there is no such one.
  [[nodiscard]] std::uint16_t index_of(const TileUse& tile, const Element& user);
  /// Adds the image of an image layer, as one tile.
  [[nodiscard]] std::uint16_t add_picture(const BakedImage& image, const Element& layer);

  /// Adds the tiles that have the property `keep`, so that a game can set them.
  void add_kept(const TilesetList& tilesets);
  /// Stores which tile each class stands for.
  void finish_names(detail::MapDetails& details, const Element& user);

  /// After the properties are finished: stores the details, as far as the tiles have any.
  [[nodiscard]] detail::MapTable<detail::TileDetails> finish_details();

  [[nodiscard]] const std::vector<detail::TileRecord>& tiles() const { return tiles_; }
  /// The pixels that hold what is solid of a tile, from its cell's corner.
  [[nodiscard]] Rect solid_reach(std::size_t index) const { return solid_reaches_[index]; }
  [[nodiscard]] const std::vector<detail::TileFrame>& frames() const { return frames_; }
  /// Whether it is so in every frame.
  [[nodiscard]] bool is_opaque(const detail::TileRecord& tile) const;

 private:
  /// The tileset's number, the id, the flips, and whether it is a frame of an animation.
  using Key = std::tuple<std::size_t, std::uint32_t, std::uint16_t, bool>;

  std::uint16_t index_of(const TileUse& tile, const Element& user, bool as_frame);
  struct Entry {
    detail::TileRecord record;
    detail::TileDetails details{};
    Rect solid_reach{};
  };

  std::uint16_t add(const Entry& entry, const Element& user);
  [[nodiscard]] Rect target_of(const TileUse& tile, Size pixels) const;
  void add_solid(Entry& entry, const TileUse& tile, Size pixels, bool fills_cell);
  void add_name(const std::string& type, std::uint16_t index);
  void animate(detail::TileRecord& record, const TileUse& tile, const Element& animation);

  MapParts& parts_;
  Size cell_;
  std::map<Key, std::uint16_t> indices_;
  std::vector<detail::TileRecord> tiles_{1};  ///< The first stands for an empty cell.
  std::vector<detail::TileDetails> details_{1};
  std::vector<Rect> solid_reaches_{1};
  std::vector<detail::TileFrame> frames_;
  std::map<std::uint32_t, std::uint16_t> named_;  ///< By the hash of the class.
};

/// `user` is blamed if it does not fit.
[[nodiscard]] detail::ShortRect shortened(const Rect& rect, const Element& user);

}  // namespace kohaku::bake::tiled
