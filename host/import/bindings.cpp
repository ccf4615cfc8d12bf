// Amethyst's bindings files become `Bindings`.
#include <algorithm>
#include <kohaku/input/bindings.hpp>

#include "bake/raw.hpp"
#include "import/binding_forms.hpp"

namespace kohaku::bake {
namespace {

constexpr std::size_t most_name_bytes = UINT16_MAX;
constexpr std::size_t most_bindings = 4096;

/// The axes or the actions of a file.
template <class Binding>
struct Section {
  std::vector<std::string> names;
  std::vector<detail::PackedBinding<Binding>> entries;
};

class BindingsFile {
 public:
  explicit BindingsFile(Import& import) : import_(import) {
    const Node& root = import.source().ron().unwrapped();
    import.warn_of_unknown_fields(root, {"axes", "actions"});
    if (const Node* map = root.find("axes")) axes_ = read_section(*map, read_axis);
    if (const Node* map = root.find("actions")) actions_ = read_section(*map, read_action);
  }

  [[nodiscard]] std::string data() const {
    std::string data;
    append_raw(data, detail::BindingsHeader{static_cast<std::uint32_t>(axes_.entries.size()),
                                            static_cast<std::uint32_t>(actions_.entries.size())});
    append_raw(data, std::span(axes_.entries));
    append_raw(data, std::span(actions_.entries));
    return data + names_;
  }

  [[nodiscard]] Facts facts() const {
    return {{"kind", "bindings"}, {"axes", axes_.names}, {"actions", actions_.names}};
  }

 private:
  template <class Binding>
  Section<Binding> read_section(const Node& map,
                                std::vector<Binding> (*read)(Import&, const Node&)) {
    Section<Binding> section;
    for (std::size_t i = 0; i < map.fields().keys.size(); ++i) {
      const Node& key = map.keys[i];
      const std::string name = name_of(key);
      if (std::ranges::find(section.names, name) == section.names.end()) {
        section.names.push_back(name);
      } else {
        import_.warn(key, in_quotes(name) + " is named again; both of its bindings count");
      }
      std::vector<Binding> bindings = read(import_, map.items[i]);
      // A name with nothing bound to it still exists.
      if (bindings.empty()) bindings.emplace_back();

      if (names_.size() + name.size() > most_name_bytes ||
          section.entries.size() + bindings.size() > most_bindings) {
        key.fail("a file may have 4,096 bindings of each kind, and 65,535 bytes of names");
      }
      for (const Binding& binding : bindings) {
        section.entries.push_back({static_cast<std::uint16_t>(names_.size()),
                                   static_cast<std::uint16_t>(name.size()), binding});
      }
      names_ += name;
    }
    return section;
  }

  /// Amethyst's typed bindings may carry a player, as in `Vertical(0)`. That is then its name.
  static std::string name_of(const Node& key) {
    if (key.kind == Node::Kind::number) return std::to_string(key.integer());
    if (key.kind != Node::Kind::tuple || key.name.empty()) return key.text();
    std::string name = key.name + '(';
    for (const Node& item : key.items) {
      name += (&item == key.items.data() ? "" : ", ") + name_of(item);
    }
    return name + ')';
  }

  Import& import_;
  std::string names_;
  Section<AxisBinding> axes_;
  Section<Chord> actions_;
};

Claim claim(const Source& file) {
  const Node* root = file.try_ron();
  if (root == nullptr || file.try_json() != nullptr) return Claim::none;
  const Node& record = root->unwrapped();
  if (root->name == "Bindings" || (record.has("axes") && record.has("actions"))) {
    return Claim::by_content;
  }
  // Another tool's file may have a list of actions, but bindings are found by name.
  const auto has_map = [&](std::string_view field) {
    const Node* found = record.find(field);
    return found != nullptr && found->kind == Node::Kind::map;
  };
  return has_map("axes") || has_map("actions") ? Claim::by_likeness : Claim::none;
}

void bake(Import& import) {
  std::string data = BindingsFile(import).data();
  const AssetKind kind{Bindings::tag, "kohaku::Bindings", "kohaku/input/bindings.hpp"};
  import.add({import.name(), kind, std::move(data)});
}

Facts inspect(Import& import) { return BindingsFile(import).facts(); }

const host::Registered<Importer> registered({"bindings file", claim, bake, inspect});

}  // namespace
}  // namespace kohaku::bake
