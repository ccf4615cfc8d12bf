#include "import/tiled/properties.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

namespace kohaku::bake::tiled {

using detail::Form;

namespace {

constexpr std::size_t most_properties = 256;
constexpr std::size_t longest_name = 256;

/// A text of several lines stands between the tags.
std::string written_value(const Element& property) {
  return property.text("value", property.content);
}

std::string rgba_text(Color color) {
  std::array<char, 10> text{};
  static_cast<void>(std::snprintf(text.data(), text.size(), "#%02x%02x%02x%02x", color.r, color.g,
                                  color.b, color.a));
  return text.data();
}

/// In the order of their names, as Tiled writes them, so that neither notation's order matters.
std::map<std::string, const Element*> merged_properties(const std::vector<const Element*>& owners) {
  std::map<std::string, const Element*> merged;
  for (const Element* owner : owners) {
    const Element* properties = owner->child("properties");
    if (properties == nullptr) continue;
    if (properties->children.size() > most_properties) {
      properties->fail("this is over the limit of " + std::to_string(most_properties) +
                       " properties");
    }
    for (const Element& property : properties->children) {
      const std::string name = property.text("name");
      if (name.empty() || name.size() > longest_name)
        property.fail("a property needs a name of 1 to 256 bytes");
      // A tile's `solid` is for the layers that it is painted on.
      if (owner->name != "tile" || name != "solid") merged[name] = &property;
    }
  }
  return merged;
}

}  // namespace

std::string PropertyWriter::recipe_of(const std::vector<const Element*>& owners) {
  std::string recipe;
  const Source* file = &import_.source();
  const auto append = [&](const Element& from, const std::string& stored) {
    if (std::exchange(file, from.source) != from.source) recipe += writer_.file_mark(*file);
    recipe += stored;
  };
  const auto typed = std::find_if(owners.rbegin(), owners.rend(), [](const Element* owner) {
    return owner->find_class() != nullptr;
  });
  if (typed != owners.rend()) {
    const Attribute& type = *(*typed)->find_class();
    append(**typed, writer_.node(Form::record, *(*typed)->source, type.offset, type.value, {}));
  }
  for (const auto& [name, property] : merged_properties(owners)) {
    if (name != "prefab") {
      append(*property, node_of(*property, name));
    } else if (const std::string prefab = asset_named_by(*property); !prefab.empty()) {
      append(*property, node(Form::prefab, *property, {}, prefab));
    }
  }
  return recipe;
}

/// "Walker.pace.x" is a field of a field of a component.
std::string PropertyWriter::node_of(const Element& property, std::string_view name) {
  const std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) return value_of(property, name);
  return node(Form::record, property, name.substr(0, dot), node_of(property, name.substr(dot + 1)));
}

std::string PropertyWriter::value_of(const Element& property, std::string_view name) {
  const std::string type = property.text("type");
  const std::string value = written_value(property);
  std::string body;
  if (type == "class") {
    for (const auto& [field, member] : merged_properties({&property}))
      body += value_of(*member, field);
    return node(Form::record, property, name, body);
  }
  if (type == "list") {
    for (const Element& item : property.children) body += value_of(item, {});
    return node(Form::list, property, name, body);
  }
  if (type == "color") {
    return node(Form::word, property, name,
                rgba_text(property.color("value").value_or(Color::clear())));
  }
  if (type == "object")
    return node(value == "0" ? Form::none : Form::object, property, name, value);
  if (type == "file") return node(Form::word, property, name, asset_named_by(property));
  const std::optional<double> number = type == "float" ? parse_number(value) : std::nullopt;
  return node(Form::word, property, name, number ? plain_decimal(*number) : value);
}

/// A file's path is from the file that holds the property; any other text is an asset's name.
std::string PropertyWriter::asset_named_by(const Element& property) {
  std::string value = written_value(property);
  if (property.text("type") != "file" || value.empty()) return value;
  return import_.name_of(import_.resolve(value, *property.source, property.offset));
}

std::string PropertyWriter::node(Form form, const Element& at, std::string_view name,
                                 std::string_view body) {
  return writer_.node(form, *at.source, at.offset, name, body);
}

}  // namespace kohaku::bake::tiled
