// Objects that do not come back when their level is loaded again, such as a key that was taken.
//
//   app.add(gone_objects<64>);            // room for 64, in all levels together
//   keep_saved<GoneObjects<64>>(app);     // if they are to stay gone in the next run too
//
//   void take_key(Gone gone, Entity key) { gone.destroy(key); }
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <cstdint>
#include <kohaku/tilemap/detail/level_parts.hpp>

namespace kohaku {

struct GoneObject {
  Handle<Tilemap> map{};
  std::uint32_t id = 0;  ///< That of its `MapObject`.

  friend constexpr bool operator==(GoneObject, GoneObject) = default;
};
KOHAKU_REFLECT(GoneObject, map, id);

/// A resource. A save with one capacity opens with any that holds its objects.
template <std::size_t Capacity>
struct GoneObjects {
  List<GoneObject, Capacity> objects{};
};

/// As `KOHAKU_REFLECT`, with one name for every capacity.
template <std::size_t Capacity>
constexpr auto kohaku_reflect(detail::Tag<GoneObjects<Capacity>> /*tag*/) {
  return detail::declare("GoneObjects", Member{"objects", &type_of<List<GoneObject, Capacity>>()});
}

/// A parameter of step systems.
class Gone {
 public:
  [[nodiscard]] static Gone from_parameters(World& world, const detail::LevelParts& parts) {
    return {world, parts};
  }

  /// Destroys the entity, and if it is an object of the level, leaves that out from now on. One
  /// more than there is room for ends the run.
  void destroy(Entity entity) const;
  /// For a new game: all of them come back as their levels are loaded.
  void forget() const;

 private:
  Gone(World& world, const detail::LevelParts& parts) : world_(&world), parts_(&parts) {}

  World* world_;
  const detail::LevelParts* parts_;
};

namespace detail {
void gone_objects(App& app, const Storage& list);
}

/// The bundle. It adds `tilemaps` too.
template <std::size_t Capacity>
void gone_objects(App& app) {
  if (app.world().find_resource<GoneObjects<Capacity>>() == nullptr) {
    app.insert_resource(GoneObjects<Capacity>{});
  }
  detail::gone_objects(app, storage_of<GoneObjects<Capacity>, Role::resource>());
}

}  // namespace kohaku
