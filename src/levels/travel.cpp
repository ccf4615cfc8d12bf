#include <kohaku/levels/travel.hpp>
#include <kohaku/tilemap/detail/level_parts.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Destination;

namespace {

void leave(World& world) {
  if (!world.resource<Level>().map) world.resource<Destination>() = {};
  // A const query destroys at once, and so needs no room for commands.
  std::as_const(world).each<With<InLevel>>([&](Entity entity) { world.destroy(entity); });
}

Status unknown_entry(const Tilemap& map, std::string_view name) {
  Status status(Error::unknown_name, map.records().text(map.records().file),
                " has no object named '", name, "'");
  const char* lead = "; it has '";
  for (std::size_t i = 0; i < map.object_count(); ++i) {
    const std::string_view other = map.object(i).name;
    if (!other.empty()) status.append(std::exchange(lead, ", '"), other, "'");
  }
  return status;
}

void arrive(World& world, const Tilemap& map) {
  const Destination destination = std::exchange(world.resource<Destination>(), {});
  // The game may have set `Level::next` since.
  if (destination.map != world.resource<Level>().map || destination.entry.empty()) return;
  const std::optional<PlacedObject> entry = map.find_object(destination.entry.view());
  if (!entry) return world.fail(unknown_entry(map, destination.entry));
  world.each<Transform, With<Traveller>>([&](Transform& at) { at.teleport(entry->center); });
}

}  // namespace

void Travel::go_to(Handle<Tilemap> map, std::string_view entry) const {
  if (!destination_->entry.assign(entry)) {
    panic(Status(Error::out_of_range, "an entry's name has up to 30 bytes; shorten '", entry, "'"));
  }
  destination_->map = level_->next = map;
}

void travelling(App& app) {
  app.add(tilemaps);
  if (app.world().find_resource<Level>() == nullptr) app.insert_resource(Level{});
  app.insert_resource(Destination{});
  if (auto* parts = app.services().find<detail::LevelParts>()) {
    parts->leave = leave;
    parts->arrive = arrive;
  }
}

}  // namespace kohaku
