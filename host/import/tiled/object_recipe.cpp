#include "import/tiled/object_recipe.hpp"

#include <array>
#include <cstdio>
#include <utility>

namespace kohaku::bake::tiled {

using detail::Form;
using Type = Property::Type;

namespace {

std::string rgba_text(Color color) {
  std::array<char, 10> text{};
  static_cast<void>(std::snprintf(text.data(), text.size(), "#%02x%02x%02x%02x", color.r, color.g,
                                  color.b, color.a));
  return text.data();
}

bool is_inherited(const Property& property) { return property.origin != Property::Origin::written; }

std::string marked_if_inherited(const Property& property, std::string node) {
  if (is_inherited(property)) {
    node[0] = static_cast<char>(static_cast<std::uint8_t>(node[0]) | detail::Node::inherited_bit);
  }
  return node;
}

}  // namespace

std::string ObjectRecipeWriter::recipe_of(const Element* classed, const PropertyList& properties) {
  std::string recipe;
  const Source* file = &import_.source();
  const auto append = [&](const Element& from, const std::string& stored) {
    if (std::exchange(file, from.source) != from.source) recipe += writer_.file_mark(*file);
    recipe += stored;
  };
  if (classed != nullptr) {
    const Attribute& type = *classed->find_class();
    append(*classed, writer_.node(Form::record, *classed->source, type.offset, type.value, {}));
  }
  // The later of two nodes wins, so a default `hp` must come before a written `Enemy.hp`.
  for (const bool inherited : {true, false}) {
    for (const Property& property : properties) {
      // A tile's `solid` is for the layers that it is painted on.
      const bool is_of_cells = property.name == "solid" && property.is_of_tile;
      if (is_inherited(property) != inherited || is_of_cells) continue;
      outermost_ = property.element;
      const std::string& prefab = property.asset.empty() ? property.value : property.asset;
      if (property.name != "prefab") {
        append(*outermost_, marked_if_inherited(property, node_of(property, property.name)));
      } else if (!prefab.empty()) {
        append(*outermost_,
               marked_if_inherited(property, node(Form::prefab, property, {}, prefab)));
      }
    }
  }
  return recipe;
}

/// "Walker.pace.x" is a field of a field of a component.
std::string ObjectRecipeWriter::node_of(const Property& property, std::string_view name) {
  const std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) return value_of(property, name);
  return node(Form::record, property, name.substr(0, dot), node_of(property, name.substr(dot + 1)));
}

std::string ObjectRecipeWriter::value_of(const Property& property, std::string_view name) {
  const std::string& value = property.value;
  std::string members;
  for (const Property& member : property.members) {
    members += marked_if_inherited(member, value_of(member, member.name));
  }
  switch (property.type) {
    case Type::record: return node(Form::record, property, name, members);
    case Type::list: return node(Form::list, property, name, members);
    case Type::object: return node(value == "0" ? Form::none : Form::object, property, name, value);
    case Type::file: return node(Form::word, property, name, property.asset);
    case Type::color:
      return node(Form::word, property, name,
                  rgba_text(parse_color(value).value_or(Color::clear())));
    case Type::decimal: {
      const std::optional<double> number = parse_number(value);
      return node(Form::word, property, name, number ? plain_decimal(*number) : value);
    }
    default: break;
  }
  const std::string others = spellings_of(property);
  if (others.empty()) return node(Form::word, property, name, value);
  return node(Form::choice, property, name, node(Form::word, property, {}, value) + others);
}

/// What else the written value may mean. Only the field that takes it can tell.
std::string ObjectRecipeWriter::spellings_of(const Property& property) {
  std::string nodes;
  const auto add = [&](Form form, const std::string& body) {
    if (!body.empty()) nodes += node(form, property, {}, body);
  };
  add(Form::word, property.alias);
  add(Form::word, property.asset);
  if (property.type == Type::integer && !property.are_flags) add(Form::position, property.value);
  if (property.type == Type::untyped && property.value.empty()) {
    add(Form::word, rgba_text(Color::clear()));
  }
  return nodes;
}

std::string ObjectRecipeWriter::node(Form form, const Property& property, std::string_view name,
                                     std::string_view body) {
  // A message names the file of the outermost node, so the line must be of that file too.
  const Element& at =
      property.element->source == outermost_->source ? *property.element : *outermost_;
  return writer_.node(form, *at.source, at.offset, name, body);
}

}  // namespace kohaku::bake::tiled
