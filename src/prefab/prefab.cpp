#include <algorithm>
#include <array>
#include <kohaku/prefab/prefab.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Blueprint;
using detail::Form;
using detail::Mistake;
using detail::Node;
using detail::PrefabPart;

namespace {

std::optional<std::size_t> part_named(const Prefab& prefab, std::string_view name) {
  ByteReader in(prefab.parts);
  for (std::size_t i = 0; i < prefab.entity_count; ++i) {
    if (PrefabPart::read(in).name == name) return i;
  }
  return std::nullopt;
}

}  // namespace

Prefab Prefab::read(Bytes data) {
  ByteReader in(data);
  return Prefab{in.text(), in.u8(), in.rest()};
}

bool Prefab::check(Bytes data) {
  const Prefab prefab = read(data);
  if (prefab.entity_count == 0 || prefab.entity_count > most_entities) return false;
  ByteReader in(prefab.parts);
  std::size_t allowed = 0;
  for (std::size_t i = 0; i < prefab.entity_count; ++i) {
    const std::size_t depth = PrefabPart::read(in).depth;
    if (depth > allowed || (depth == 0) != (i == 0)) return false;
    allowed = std::min(depth + 1, deepest);
  }
  return in.ok() && in.rest().empty();
}

Entity Spawner::spawn(Handle<Prefab> prefab, Vec2 position) const {
  const Entity root = commands_.spawn();
  const auto no_objects = [](const Node& /*node*/) { return std::optional<Entity>(); };
  Mistake mistake;
  if (root && !detail::furnish_prefab(commands_, *pack_, root, prefab, {.within = {position}},
                                      no_objects, mistake)) {
    commands_.fail(mistake.located());
  }
  return root;
}

bool detail::furnish_prefab(Commands commands, const Pack& pack, Entity root, Handle<Prefab> prefab,
                            const Blueprint& blueprint, Link link, Mistake& mistake) {
  const Prefab found = pack.get(prefab);
  // All ids come first, so that a field can name an entity further down.
  std::array<Entity, Prefab::most_entities> entities{root};
  for (std::size_t i = 1; i < found.entity_count; ++i) entities[i] = commands.spawn();
  if (!commands.status()) return true;

  const auto link_parts = [&](const Node& node) -> std::optional<Entity> {
    if (node.form == Form::object) return link(node);
    const std::optional<std::size_t> part = part_named(found, node.body);
    return part ? std::optional(entities[*part]) : link(node);
  };
  struct Ancestor {
    Entity entity;
    Transform at;
  };
  std::array<Ancestor, Prefab::deepest + 1> ancestors{};
  ByteReader in(found.parts);
  // NOLINTNEXTLINE(bugprone-too-small-loop-variable): a prefab has at most 64 entities
  for (std::uint8_t i = 0; i < found.entity_count; ++i) {
    const PrefabPart part = PrefabPart::read(in);
    Blueprint own = i == 0 ? blueprint : Blueprint{.sprite_layer = blueprint.sprite_layer};
    own.base = {found.file, part.recipe};
    if (i > 0) {
      own.parent = ancestors[part.depth - 1].entity;
      own.within = ancestors[part.depth - 1].at;
    }
    const std::optional<Transform> at =
        furnish(commands, pack, entities[i], own, link_parts, mistake);
    if (!at) return false;
    ancestors[part.depth] = {entities[i], *at};
    commands.insert(entities[i], FromPrefab{prefab, i});
  }
  return true;
}

bool detail::furnish_object(Commands commands, const Pack& pack, Entity entity,
                            const Blueprint& blueprint, Link link, Mistake& mistake) {
  Nodes nodes = blueprint.overrides.nodes();
  while (const std::optional<Node> node = nodes.next()) {
    if (node->form != Form::prefab) continue;
    const auto prefab = Handle<Prefab>::named(node->body);
    if (pack.find(prefab)) {
      return furnish_prefab(commands, pack, entity, prefab, blueprint, link, mistake);
    }
    mistake = {Status(Error::missing_asset, "there is no prefab '", node->body, "'"),
               nodes.file(),
               node->line,
               Mistake::Wanted::asset,
               node->body,
               &type_of<Handle<Prefab>>()};
    return false;
  }
  return furnish(commands, pack, entity, blueprint, link, mistake).has_value();
}

}  // namespace kohaku
