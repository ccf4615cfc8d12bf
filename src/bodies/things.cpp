#include "things.hpp"

namespace kohaku::detail {

void Things::each_met(const Thing& body, const Area& area, ConvexVisitor visit) const {
  if (map && (body.body->mask & wall_layer) != 0) each_foothold_and_solid(*map, area, visit);
  for (const Thing& other : all) {
    if (other.stops(body) && meet(other.box, area)) {
      visit({.area = other.box, .solidity = other.solidity, .owner = other.entity});
    }
  }
}

void ThingMover::operator()(const Area& area, ConvexVisitor visit) const {
  if (moved_.body != nullptr) {
    things_.each_met(moved_, area, [&](const Convex& piece) {
      const bool is_platform =
          piece.solidity != Solidity::ladder && piece.area[1].low >= passes_until_;
      if (piece.solidity == Solidity::wall || is_platform) visit(piece);
    });
  }
  if (moved_.solid_layers == 0 || moved_.solidity != Solidity::wall) return;
  for (const Thing& other : things_.all) {
    if (moved_.stops(other) && meet(other.box, area))
      visit({.area = other.box, .owner = other.entity});
  }
}

}  // namespace kohaku::detail
