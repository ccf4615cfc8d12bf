#include "bake/near_misses.hpp"

#include <algorithm>
#include <set>

#include "common/suggest.hpp"

namespace kohaku::bake {

using detail::Form;
using Names = std::vector<std::string>;

namespace {

/// Short names are all near each other, and a long one has room for two slips.
std::size_t slips_allowed_in(std::string_view name) {
  constexpr std::size_t shortest = 4;
  constexpr std::size_t shortest_with_two = 9;
  if (name.size() < shortest) return 0;
  return name.size() < shortest_with_two ? 1 : 2;
}

/// Whether the name is one slip from the right one, and not its plural or a numbered kind of it.
bool is_misspelling(std::string_view name, std::string_view right) {
  const auto stem = [](std::string_view word) {
    return word.substr(0, word.find_last_not_of("s0123456789") + 1);
  };
  return host::edit_distance(name, right) == 1 && stem(name) != stem(right);
}

/// The fields that a property of this object can set by their bare names.
Names field_names(const World& world, Entity entity) {
  Names names{"prefab"};
  world.each_storage(Role::component, [&](const Storage& storage) {
    const Type* type = storage.type;
    const bool is_on_all = type == &type_of<MapObject>() || type == &type_of<Transform>() ||
                           type == &type_of<FromPrefab>();
    if (is_on_all || world.get(entity, storage) == nullptr) return;
    for (const Member& member : type->members) names.emplace_back(member.name);
  });
  return names;
}

std::optional<NearMiss> near_miss_of(const detail::Node& node, const Names& known,
                                     const std::string& problem) {
  const auto distance = [&](const std::string& name) {
    return host::edit_distance(node.name, name);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest == known.end() || distance(*nearest) > slips_allowed_in(node.name)) {
    return std::nullopt;
  }
  return NearMiss{{},
                  node.line,
                  problem + " '" + std::string(node.name) + "'; did you mean '" + *nearest + "'?",
                  !is_misspelling(node.name, *nearest)};
}

std::optional<NearMiss> near_miss_of(const detail::Node& node, const Names& components,
                                     const Names& fields) {
  const auto has_it = [&](const Names& names) {
    return std::ranges::find(names, node.name) != names.end();
  };
  if (node.inherited || node.form == Form::prefab || has_it(components) || has_it(fields)) {
    return std::nullopt;
  }
  const bool is_on = node.form == Form::word && node.body == "true";
  const bool is_switch = is_on || (node.form == Form::word && node.body == "false");
  if (node.form == Form::record || is_switch) {
    if (auto miss = near_miss_of(node, components, "the game has no component")) return miss;
  }
  // Fields have short and common names, so many a property is near one by chance.
  auto miss = near_miss_of(node, fields, "no component of this object has a field");
  if (miss) miss->is_only_a_doubt = true;
  return miss;
}

}  // namespace

Names component_names() {
  Names names;
  each_storage([&](const Storage& storage) {
    if (storage.role == Role::component) names.emplace_back(storage.type->name);
  });
  std::ranges::sort(names);
  return names;
}

std::vector<NearMiss> find_near_misses(const World& world, const Tilemap& map) {
  const detail::MapHeader& records = map.records();
  const Names components = component_names();
  std::vector<NearMiss> misses;
  std::set<const char*> seen;  // Equal recipes are stored once.
  world.each<const MapObject>([&](Entity entity, const MapObject& spawned) {
    const detail::ObjectRecord* object = detail::find_object(records, spawned.id);
    if (object == nullptr || !seen.insert(records.text(object->recipe).data()).second) return;
    const Names fields = field_names(world, entity);
    detail::Nodes nodes(records.text(object->recipe), records.text(records.file));
    while (const std::optional<detail::Node> node = nodes.next()) {
      if (const auto miss = near_miss_of(*node, components, fields)) {
        misses.emplace_back(*miss).file = nodes.file();
      }
    }
  });
  return misses;
}

}  // namespace kohaku::bake
