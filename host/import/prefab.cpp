// A RON file that lists components becomes a `Prefab`. Whether the game has them is checked once it
// is linked; see bake/trial.hpp.
#include <kohaku/prefab/prefab.hpp>
#include <set>

#include "import/recipe_writer.hpp"

namespace kohaku::bake {
namespace {

using detail::Form;
using Kind = Node::Kind;

class PrefabReader {
 public:
  explicit PrefabReader(Import& import) : import_(import), writer_(import) {
    read_entity(import.source().ron().unwrapped(), 0);
  }

  [[nodiscard]] std::string data() const {
    std::string data;
    append_text(data, writer_.file_name(import_.source()));
    return data + static_cast<char>(count_) + parts_;
  }
  [[nodiscard]] Facts facts() const {
    return {{"kind", "prefab"},
            {"entities", count_},
            {"components", std::vector(components_.begin(), components_.end())}};
  }

 private:
  void read_entity(const Node& entity, std::size_t depth) {
    import_.warn_of_unknown_fields(entity, {"name", "components", "children"});
    if (++count_ > Prefab::most_entities) {
      entity.fail("a prefab has at most " + std::to_string(Prefab::most_entities) + " entities");
    }
    if (depth > Prefab::deepest) {
      entity.fail("a prefab has at most " + std::to_string(Prefab::deepest) +
                  " levels of children");
    }
    const Node* name = entity.find("name");
    if (name != nullptr && !names_.insert(name->text()).second) {
      name->fail("another entity is already named " + in_quotes(name->text()));
    }
    const Node* children = entity.find("children");
    // With neither, a misspelt `components` would give an empty entity and only a warning.
    const Node* components = children != nullptr && entity.keys.size() == (name != nullptr ? 2 : 1)
                                 ? nullptr
                                 : &entity.at("components");
    parts_ += static_cast<char>(depth);
    append_text(parts_, name != nullptr ? name->text() : "");
    append_text(parts_, components != nullptr ? recipe_of(*components) : "");
    if (children == nullptr) return;
    for (const Node& child : children->list()) read_entity(child.unwrapped(), depth + 1);
  }

  std::string recipe_of(const Node& components) {
    std::string recipe;
    std::set<std::string> seen;
    for (const Node& component : components.list()) {
      if (component.name.empty() || component.kind == Kind::text) {
        component.fail_expecting("a component, such as Coin(value: 5)");
      }
      if (!seen.insert(component.name).second) {
        component.fail("this entity already has " + in_quotes(component.name));
      }
      recipe +=
          component.kind == Kind::word
              ? writer_.node(Form::record, *component.source, component.offset, component.name, {})
              : writer_.value(component.unwrapped(), component.name, component);
    }
    components_.merge(seen);
    return recipe;
  }

  Import& import_;
  RecipeWriter writer_;
  std::string parts_;
  std::size_t count_ = 0;
  std::set<std::string> names_;
  std::set<std::string> components_;
};

Claim claim(const Source& file) {
  const Node* root = file.try_ron();
  // Amethyst's prefabs have this field. They hold its own components, which no game here has.
  if (root != nullptr && root->unwrapped().has("entities") &&
      !root->unwrapped().has("components")) {
    return Claim::none;
  }
  if (root != nullptr && root->name == "Prefab") return Claim::by_content;
  if (root != nullptr && (root->has("components") || root->has("children"))) {
    return file.try_json() == nullptr ? Claim::by_likeness : Claim::none;
  }
  // Unity's prefabs have the same extension.
  if (file.bytes().starts_with("%YAML")) return Claim::none;
  return claim_if(false, file, {".prefab"});
}

void bake(Import& import) {
  // Apart, since g++ 12 destroys a nested aggregate twice if a later initialiser throws.
  std::string data = PrefabReader(import).data();
  import.add({import.name(),
              {Prefab::tag, "kohaku::Prefab", "kohaku/prefab/prefab.hpp"},
              std::move(data)});
}

Facts inspect(Import& import) { return PrefabReader(import).facts(); }

const host::Registered<Importer> registered({"prefab", claim, bake, inspect});

}  // namespace
}  // namespace kohaku::bake
