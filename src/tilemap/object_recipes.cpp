#include "object_recipes.hpp"

#include <kohaku/app/detail/any_pack.hpp>
#include <kohaku/gfx/detail/painters.hpp>
#include <kohaku/reflect/value.hpp>
#include <kohaku/tilemap/level.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

Entity entity_of_object(const World& world, std::int64_t id) {
  Entity found;
  world.each<const MapObject>([&](Entity entity, const MapObject& object) {
    if (object.id == id) found = entity;
  });
  return found;
}

bool furnish_in_map(World& world, const Pack& pack, Entity entity, const Blueprint& blueprint,
                    Mistake& mistake) {
  const auto link = [&](const Node& node) -> std::optional<Entity> {
    const std::optional<std::int64_t> id = parse_decimal(node.body, 1);
    return id ? std::optional(entity_of_object(world, *id)) : std::nullopt;
  };
  return furnish_object(Commands(world), pack, entity, blueprint, link, mistake);
}

constexpr ObjectRecipes recipes{furnish_in_map};

}  // namespace

const ObjectRecipes* object_recipes() { return &recipes; }

void expect_any_pack() { link_all_painters(); }

}  // namespace kohaku::detail
