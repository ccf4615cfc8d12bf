// Going from level to level: where the hero arrives, and what is left behind.
//
//   app.add(travelling);
//
//   void use_door(Travel travel) { travel.go_to(assets::cave, "west"); }
//
// An entry is an object of the map, which goes by its name.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/tilemap/level.hpp>
#include <string_view>

namespace kohaku {

/// A component: the entity is put at the entry's centre. It may be one of the new level's objects,
/// or have come along from the last level.
struct Traveller {};
KOHAKU_REFLECT(Traveller);

/// A component for what a game spawns in a level, such as shots: the entity ends with the level, as
/// the map's own objects do.
struct InLevel {};
KOHAKU_REFLECT(InLevel);

namespace detail {

/// A resource, until that map is loaded.
struct Destination {
  Handle<Tilemap> map{};
  Text<30> entry{};
};
KOHAKU_REFLECT(Destination, map, entry);

}  // namespace detail

/// A parameter of step systems.
class Travel {
 public:
  [[nodiscard]] static Travel from_parameters(Level& level, detail::Destination& destination) {
    return {level, destination};
  }

  /// Sets `Level::next`. The entry's name has up to 30 bytes; without one, no entity is moved. If
  /// the map has no such object, the run ends.
  void go_to(Handle<Tilemap> map, std::string_view entry = {}) const;

 private:
  Travel(Level& level, detail::Destination& destination)
      : level_(&level), destination_(&destination) {}

  Level* level_;
  detail::Destination* destination_;
};

/// The bundle. It adds `tilemaps` too, and a `Level` unless there is one.
void travelling(App& app);

}  // namespace kohaku
