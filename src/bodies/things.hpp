// The bodies, solids and ladders of one step, and what each of them is stopped by.
#pragma once

#include <optional>

#include "../tilemap/mover.hpp"
#include "boxes.hpp"

namespace kohaku::detail {

/// A body, a solid, both at once, or a ladder.
struct Thing {
  Area box{};
  Entity entity{};
  Body* body = nullptr;
  BodyLayers solid_layers = 0;  ///< None if it stops nothing.
  Solidity solidity = Solidity::wall;

  [[nodiscard]] bool stops(const Thing& other) const {
    return other.body != nullptr && (other.body->mask & solid_layers) != 0 &&
           other.entity != entity;
  }
  [[nodiscard]] bool stands() const { return body != nullptr && body->gravity > 0; }
};

struct Things {
  std::span<Thing> all;
  std::optional<Tilemap> map;

  /// Visits all that the body meets in the area, whether that stops it or not.
  void each_met(const Thing& body, const Area& area, ConvexVisitor visit) const;
};

/// Moves one thing among the others. It enters nothing that stops it, and nothing that it stops.
class ThingMover {
 public:
  ThingMover(const Things& things, const Thing& moved)
      : things_(things),
        moved_(moved),
        passes_until_(moved.body != nullptr && moved.body->dropping ? INT64_MAX : INT64_MIN) {}
  ThingMover(const ThingMover&) = delete;
  ThingMover& operator=(const ThingMover&) = delete;

  /// Its `Obstacles`.
  void operator()(const Area& area, ConvexVisitor visit) const;

  // As those of `Mover`.
  Stop advance(Area& box, std::size_t axis, Coordinate wanted) const {
    return mover().advance(box, axis, wanted);
  }
  Stop follow(Area& box, std::size_t axis, Coordinate wanted) const {
    return mover().follow(box, axis, wanted);
  }

  /// From now on, the one-way platforms that lie higher than that let it through.
  void pass_until(Coordinate y) { passes_until_ = std::max(passes_until_, y); }

 private:
  [[nodiscard]] Mover mover() const { return Mover(*this, moved_.stands()); }

  const Things& things_;
  const Thing& moved_;
  Coordinate passes_until_;
};

}  // namespace kohaku::detail
