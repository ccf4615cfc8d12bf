// A level on its way to being a map.
#pragma once

#include <array>
#include <tuple>

#include "import/ldtk/resources.hpp"
#include "import/ldtk/tree.hpp"
#include "import/tiled/cells.hpp"

namespace kohaku::bake::ldtk {

/// A part of an image as a cell or an entity shows it.
struct Piece {
  const tiled::BakedImage* image = nullptr;
  Rect source;
  Rect target;  ///< From the top left corner of its cell, or of its entity.
  Size cell;    ///< Or the entity's size.
  /// Null for an entity's tile, which passes nothing on to the entity.
  const Node* tileset = nullptr;
  int id = 0;
};

class LevelDraft {
 public:
  /// `content` is the level's outline, or that of its own file.
  LevelDraft(Resources& shared, const Level& own, const Node& content)
      : resources(shared), level(own), map(element_at(content, "map")) {}

  /// The global id of a tile that shows the piece. `user` is blamed for what is wrong with it.
  [[nodiscard]] std::uint32_t gid_of(const Piece& piece, const Node& user);
  /// Adds a tileset that has one tile, and returns that tile's global id.
  [[nodiscard]] std::uint32_t add_tileset(Element tileset, Element tile, int id);

  Resources& resources;
  const Level& level;
  Element map;
  tiled::CellBudget cells;

 private:
  using Key = std::tuple<const tiled::BakedImage*, const Node*, std::array<int, 11>>;

  std::map<Key, std::uint32_t> gids_;
  std::uint32_t next_gid_ = 1;
  std::size_t tile_count_ = 0;
};

/// An element that refers to an image of the project's store.
[[nodiscard]] Element image_element(const tiled::BakedImage& image, const Node& user);

}  // namespace kohaku::bake::ldtk
