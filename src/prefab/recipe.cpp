// Works out which components a blueprint names, and builds each from all that is said about it.
#include <algorithm>
#include <kohaku/base/detail/old_rules.hpp>
#include <kohaku/prefab/detail/recipe.hpp>
#include <kohaku/scene/parent.hpp>
#include <kohaku/scene/sprite.hpp>

#include "assign.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

std::optional<Node> Nodes::next() {
  while (!in_.rest().empty()) {
    const std::uint8_t form = in_.u8();
    const Node node{static_cast<Form>(form % Node::inherited_bit),
                    static_cast<std::uint32_t>(in_.varint()), in_.text(), in_.text(),
                    form >= Node::inherited_bit};
    if (!in_.ok()) break;
    if (node.inherited && old_rules::objects_inherit_less.applies()) continue;
    if (node.form != Form::file) return node;
    file_ = node.body;
  }
  return std::nullopt;
}

namespace {

/// The nodes of a blueprint's base, then those of its overrides.
class Entries {
 public:
  explicit Entries(const Blueprint& blueprint)
      : nodes_(blueprint.base.nodes()), overrides_(blueprint.overrides) {}

  [[nodiscard]] std::optional<Node> next() {
    std::optional<Node> node = nodes_.next();
    if (!node && !overriding_) {
      overriding_ = true;
      nodes_ = overrides_.nodes();
      node = nodes_.next();
    }
    return node;
  }
  [[nodiscard]] std::string_view file() const { return nodes_.file(); }
  [[nodiscard]] bool overriding() const { return overriding_; }

 private:
  Nodes nodes_;
  Recipe overrides_;
  bool overriding_ = false;
};

/// Whether `combined` surely stays within the range of `Fixed`.
bool can_combine(const Transform& outer, const Transform& inner) {
  const auto size = [](Fixed value) {
    return std::max<std::int64_t>(value.raw(), -std::int64_t{value.raw()});
  };
  const auto largest = [&](Vec2 v) { return std::max(size(v.x), size(v.y)); };
  const std::int64_t scale = largest(outer.scale);
  const std::int64_t reach =
      (size(inner.position.x) * scale >> 16) + (size(inner.position.y) * scale >> 16);
  constexpr std::int64_t limit = Fixed(32767).raw();
  return largest(outer.position) + reach <= limit && (largest(inner.scale) * scale >> 16) <= limit;
}

class Furnisher {
 public:
  Furnisher(Commands commands, const Pack& pack, const Blueprint& blueprint, Link link,
            Mistake& mistake)
      : commands_(commands),
        blueprint_(blueprint),
        mistake_(mistake),
        assignment_(pack, link, mistake) {}

  std::optional<Transform> furnish(Entity entity) {
    Transform at;
    if (!fill(transform, &at)) return std::nullopt;
    if (!can_combine(blueprint_.within, at)) return too_far();
    if (blueprint_.parent) commands_.insert(entity, Parent{blueprint_.parent, at});
    at = combined(blueprint_.within, at);
    commands_.insert(entity, at);
    return insert_the_rest(entity) ? std::optional(at) : std::nullopt;
  }

 private:
  static constexpr const Storage& transform = storage_of<Transform, Role::component>();

  bool insert_the_rest(Entity entity) {
    Entries entries(blueprint_);
    while (const std::optional<Node> node = entries.next()) {
      if (node->form == Form::prefab) continue;
      const Storage* component = component_named(node->name);
      if (component == nullptr) {
        if (!entries.overriding()) return unknown(*node, entries);
      } else if (component != &transform && is_first_mention(*node) && !is_left_out(*node)) {
        if (!insert(entity, *component)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] const Storage* component_named(std::string_view name) const {
    const Storage* found = commands_.find_storage(Role::component, name_hash(name));
    return found != nullptr && name == found->type->name ? found : nullptr;
  }

  [[nodiscard]] bool is_first_mention(const Node& wanted) const {
    Entries entries(blueprint_);
    while (const std::optional<Node> node = entries.next()) {
      if (node->name == wanted.name) return node->name.data() == wanted.name.data();
    }
    return false;
  }

  /// In Tiled, a property that is just `true` or `false` adds a component or leaves it out.
  static bool is_switch(const Node& node, std::string_view position) {
    return node.form == Form::word && node.body == position;
  }

  [[nodiscard]] bool is_left_out(const Node& component) const {
    Nodes overrides = blueprint_.overrides.nodes();
    while (const std::optional<Node> node = overrides.next()) {
      const bool is_outranked = node->inherited && !component.inherited;
      if (node->name == component.name && is_switch(*node, "false") && !is_outranked) return true;
    }
    return false;
  }

  /// A field that stands by itself belongs to the first component that has one of its name.
  [[nodiscard]] const Storage* owner_of(const Node& field) const {
    Entries entries(blueprint_);
    while (const std::optional<Node> node = entries.next()) {
      const Storage* component = component_named(node->name);
      if (component != nullptr && component->type->find(field.name) != nullptr) return component;
    }
    return nullptr;
  }

  static bool is_sprite(const Storage& component) { return component.type == &type_of<Sprite>(); }

  /// Not inlined, so that the room on the stack is given back after each component.
  [[gnu::noinline]] bool insert(Entity entity, const Storage& component) {
    void* value = __builtin_alloca(component.type->size + 1);
    component.type->construct(value);
    if (!fill(component, value)) return false;
    if (is_sprite(component) && !old_rules::objects_inherit_less.applies()) {
      std::int16_t& layer = static_cast<Sprite*>(value)->layer;
      layer = static_cast<std::int16_t>(
          std::clamp<int>(layer + blueprint_.sprite_layer, INT16_MIN, INT16_MAX));
    }
    commands_.insert(entity, component, value);
    return true;
  }

  /// Inherited values rank lowest, even below a prefab's, so the others are set again after them.
  bool fill(const Storage& component, void* value) {
    assignment_.takes_inherited = true;
    assignment_.met_inherited = false;
    if (!apply(component, value)) return false;
    assignment_.takes_inherited = false;
    return !assignment_.met_inherited || apply(component, value);
  }

  bool apply(const Storage& component, void* value) {
    const Type& type = *component.type;
    Entries entries(blueprint_);
    while (const std::optional<Node> node = entries.next()) {
      bool suited = true;
      if (node->name == type.name) {
        suited = is_switch(*node, "true") || (node->inherited && is_switch(*node, "false")) ||
                 assignment_.set(type, value, *node, node->name);
      } else if (entries.overriding() && type.find(node->name) != nullptr &&
                 owner_of(*node) == &component) {
        suited = assignment_.set_field(type, value, *node);
      }
      if (!mistake_.status && mistake_.file.empty()) mistake_.file = entries.file();
      if (!suited && !node->inherited) return false;
    }
    return true;
  }

  std::nullopt_t too_far() {
    Entries entries(blueprint_);
    std::optional<Node> node = entries.next();
    while (node && node->name != transform.type->name) node = entries.next();
    mistake_ = {Status(Error::overflow, "this Transform goes beyond the limit of 32767"),
                node ? entries.file() : blueprint_.base.file, node ? node->line : 1};
    return std::nullopt;
  }

  bool unknown(const Node& node, const Entries& entries) {
    mistake_ = {Status(Error::unknown_name, "the game has no component '", node.name, "'"),
                entries.file(), node.line, Mistake::Wanted::component, node.name};
    return false;
  }

  Commands commands_;
  const Blueprint& blueprint_;
  Mistake& mistake_;
  Assignment assignment_;
};

}  // namespace

std::optional<Transform> furnish(Commands commands, const Pack& pack, Entity entity,
                                 const Blueprint& blueprint, Link link, Mistake& mistake) {
  return Furnisher(commands, pack, blueprint, link, mistake).furnish(entity);
}

}  // namespace kohaku::detail
