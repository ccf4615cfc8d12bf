// Cuts outlines of any shape into the convex pieces that collision tests.
#pragma once

#include "import/tiled/map_data.hpp"
#include "import/tiled/shapes.hpp"

namespace kohaku::bake::tiled {

class SolidTable {
 public:
  SolidTable(Import& import, MapData& data) : import_(import), data_(data) {}

  /// Stores the pieces of a tile's shapes.
  [[nodiscard]] detail::MapTable<detail::SolidPiece> add_tile(const std::vector<Outline>& shapes);
  /// Notes a solid shape of the world.
  void add_wall(const Outline& outline);
  /// Stores the walls, in groups that lie near each other.
  [[nodiscard]] detail::MapTable<detail::WallGroup> finish();

 private:
  using Pieces = std::vector<detail::SolidPiece>;
  struct Edge;

  void cut(const Outline& outline, Pieces& pieces);
  void cut_polygon(std::vector<Edge> edges, const Element& user, Pieces& pieces);
  detail::SolidPiece piece_between(const Edge& top, const Edge& bottom, double left, double right,
                                   const Element& user);
  void spend(std::size_t work, const Element& user);
  void add_groups(std::span<detail::SolidPiece> pieces, std::vector<detail::WallGroup>& groups);

  Import& import_;
  MapData& data_;
  Pieces walls_;
  std::set<const Element*> approximated_;
  std::size_t work_ = 0;
};

}  // namespace kohaku::bake::tiled
