#include "run/world_difference.hpp"

#include <kohaku/ecs/detail/internals.hpp>
#include <kohaku/host/memory.hpp>
#include <vector>

namespace kohaku::host {
namespace {

using Found = std::optional<WorldDifference>;

/// A snapshot, opened beside the world that it was taken of.
class Copy {
 public:
  Copy(const World& original, Bytes snapshot) : world_(arena_, memory_.limits()) {
    // By name alone, a restore could pick another game's type in a program that has several.
    for (const Role role : {Role::component, Role::resource, Role::event}) {
      original.each_storage(role,
                            [&](const Storage& of) { detail::Internals::column(world_, of); });
    }
    world_.fail(world_.restore(snapshot));
  }

  [[nodiscard]] const World& world() const { return world_; }

 private:
  GenerousMemory memory_;
  Arena arena_{memory_.block()};
  World world_;
};

/// Either value may be null, for one that is missing.
Found compare(const Type& type, const void* a, const void* b, const std::string& path) {
  if (a == nullptr || b == nullptr) return a == b ? Found() : WorldDifference{path};
  if (type.is_number()) {
    if (read_number(type, a) == read_number(type, b)) return {};
    return WorldDifference{path, {static_cast<const char*>(a), type.size}};
  }
  for (const Member& field : type.members) {
    if (Found found = compare(*field.type, field.in(a), field.in(b), path + "." + field.name)) {
      return found;
    }
  }
  if (type.is_record()) return {};
  if (type.sequence->size(a) != type.sequence->size(b)) return WorldDifference{path};
  for (std::size_t i = 0; i < type.sequence->size(a); ++i) {
    const bool is_indexed = type.kind == Kind::array || type.kind == Kind::list;
    const std::string inner = is_indexed ? path + "[" + std::to_string(i) + "]" : path;
    if (Found found =
            compare(*type.element, element_at(type, a, i), element_at(type, b, i), inner)) {
      return found;
    }
  }
  return {};
}

Found compare_entities(const World& a, const World& b) {
  Found found;
  const auto compare_entity = [&](Entity entity) {
    if (found) return;
    a.each_storage(Role::component, [&](const Storage& of) {
      if (!found) found = compare(*of.type, a.get(entity, of), b.get(entity, of), of.type->name);
    });
    if (!found && a.alive(entity) != b.alive(entity)) found = WorldDifference{"the life"};
    if (found) found->place += " of entity " + std::to_string(entity.id());
  };
  a.each_entity(compare_entity);
  b.each_entity(compare_entity);
  return found;
}

Found compare_events(const World& a, const World& b, const Storage& of) {
  const auto events_in = [&](const World& world) {
    std::vector<const void*> events;
    world.each_event(of, [&](const void* event, bool /*is_input*/) { events.push_back(event); });
    return events;
  };
  const std::vector<const void*> first = events_in(a);
  const std::vector<const void*> second = events_in(b);
  const std::string name = of.type->name;
  if (first.size() != second.size()) return WorldDifference{"the number of " + name + " events"};
  Found found;
  for (std::size_t i = 0; i < first.size() && !found; ++i) {
    found = compare(*of.type, first[i], second[i], "the event " + name);
  }
  return found;
}

}  // namespace

std::optional<WorldDifference> first_difference(const World& world, Bytes first, Bytes second) {
  const Copy first_copy(world, first);
  const Copy second_copy(world, second);
  const World& a = first_copy.world();
  const World& b = second_copy.world();
  if (a.hash() == b.hash()) return {};

  Found found = compare_entities(a, b);
  a.each_storage(Role::event, [&](const Storage& of) {
    if (!found) found = compare_events(a, b, of);
  });
  a.each_storage(Role::resource, [&](const Storage& of) {
    if (!found) found = compare(*of.type, a.find_resource(of), b.find_resource(of), of.type->name);
  });
  return found.value_or(WorldDifference{"the next id of an entity"});
}

}  // namespace kohaku::host
