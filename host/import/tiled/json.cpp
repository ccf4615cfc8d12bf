// Puts Tiled's JSON into the shape of its XML.
#include <algorithm>
#include <cmath>

#include "import/recipe_writer.hpp"
#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {
namespace {

using Kind = Node::Kind;

constexpr std::string_view cell_characters = "0123456789, \t\n";

/// The text with its arrays of cells made blank. A large map has millions, which are better read
/// straight from the text than made into nodes.
std::string without_cells(std::string text) {
  constexpr std::string_view key = "\"data\"";
  for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
    const std::size_t open = text.find_first_not_of(" \t\n:", at + key.size());
    if (open == std::string::npos || text[open] != '[') continue;
    const std::size_t close = text.find_first_not_of(cell_characters, open + 1);
    if (close == std::string::npos || text[close] != ']') continue;
    for (std::size_t i = open + 1; i < close; ++i) {
      if (text[i] != '\n') text[i] = ' ';
    }
  }
  return text;
}

bool is_scalar(const Node& node) { return node.kind != Kind::map && node.kind != Kind::list; }

std::string spelling_of(const Node& scalar) {
  if (scalar.kind == Kind::number) return plain_decimal(scalar.value);
  if (scalar.kind == Kind::boolean) return scalar.boolean() ? "true" : "false";
  return scalar.name;
}

/// Of a bare value, whose type the file does not say.
std::string likely_type(const Node& scalar) {
  if (scalar.kind == Kind::boolean) return "bool";
  if (scalar.kind == Kind::number)
    return scalar.value == std::floor(scalar.value) ? "int" : "float";
  const bool is_color = scalar.name.size() == 9 && scalar.name.starts_with('#') &&
                        scalar.name.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
  return is_color ? "color" : "untyped";
}

class JsonReader {
 public:
  explicit JsonReader(const Source& file) : file_(file) {}

  [[nodiscard]] Element convert(const Node& node, const std::string& name) const {
    Element element = begin(node.fields(), name);
    for (std::size_t i = 0; i < node.keys.size(); ++i) {
      const std::string& key = node.keys[i].name;
      const Node& value = node.items[i];
      const bool belongs_to_child =
          key == "transparentcolor" || key == "encoding" || key == "compression";
      if (value.kind == Kind::none || belongs_to_child) continue;
      if (!add_children(element, node, key, value) && is_scalar(value)) {
        element.attributes.push_back({key, spelling_of(value), node.keys[i].offset});
      }
    }
    add_old_tile_properties(element, node);
    return element;
  }

  /// A list of typed properties; or, in a class and in old files, an object of bare values.
  [[nodiscard]] Element properties_of(const Node& node) const {
    Element properties = begin(node, "properties");
    if (node.kind != Kind::map) {
      for (const Node& item : node.list()) properties.children.push_back(typed_property(item));
      return properties;
    }
    for (std::size_t i = 0; const Node& key : node.keys) {
      Element property{&file_, key.offset, "property", {{"name", key.name, key.offset}}};
      const Node& value = node.items[i++];
      property.attributes.push_back({"guessed", "true", key.offset});
      if (is_scalar(value)) property.attributes.push_back({"type", likely_type(value), key.offset});
      properties.children.push_back(with_value(std::move(property), value));
    }
    return properties;
  }

 private:
  [[nodiscard]] Element begin(const Node& node, const std::string& name) const {
    return {&file_, node.offset, name};
  }

  static void copy(Element& to, const std::string& attribute, const Node& from,
                   std::string_view key) {
    if (const Node* value = from.find(key)) {
      to.attributes.push_back({attribute, spelling_of(*value), value->offset});
    }
  }

  bool add_children(Element& element, const Node& node, const std::string& key,
                    const Node& value) const {
    std::vector<Element>& children = element.children;
    if (key == "layers") {
      for (const Node& layer : value.list()) {
        const std::string& type = layer.at("type").text();
        children.push_back(convert(layer, type == "tilelayer" ? "layer" : type));
      }
    } else if (key == "tilesets" || key == "objects" || key == "tiles") {
      add_each(element, value, key.substr(0, key.size() - 1));
    } else if (key == "animation") {
      add_each(children.emplace_back(begin(value, key)), value, "frame");
    } else if (key == "tileoffset" || key == "objectgroup" || key == "object" || key == "tileset") {
      children.push_back(convert(value, key));
    } else if (key == "text") {
      children.push_back(begin(value, key));
    } else if (key == "image") {
      Element& image = children.emplace_back(begin(value, key));
      copy(image, "source", node, "image");
      copy(image, "trans", node, "transparentcolor");
    } else if (key == "data" && element.name == "chunk") {
      element.content = cells_of(value);
    } else if (key == "data" || key == "chunks") {
      children.push_back(data_of(node, key, value));
    } else if (key == "polygon" || key == "polyline") {
      children.push_back(points_of(value, key));
    } else if (key == "properties") {
      children.push_back(properties_of(value));
    } else {
      return false;
    }
    return true;
  }

  void add_each(Element& parent, const Node& items, const std::string& name) const {
    // Before Tiled 1.2, tiles were an object with their ids as keys.
    const bool keyed = items.kind == Kind::map;
    for (std::size_t i = 0; const Node& item : keyed ? items.items : items.list()) {
      Element& child = parent.children.emplace_back(convert(item, name));
      if (keyed) child.attributes.push_back({"id", items.keys[i++].name, item.offset});
    }
  }

  void add_old_tile_properties(Element& tileset, const Node& node) const {
    const Node* all = node.find("tileproperties");
    if (all == nullptr) return;
    std::map<std::string, std::size_t> by_id;
    for (std::size_t i = 0; i < tileset.children.size(); ++i)
      by_id[tileset.children[i].text("id")] = i;
    for (std::size_t i = 0; const Node& id : all->fields().keys) {
      const auto [place, is_new] = by_id.emplace(id.name, tileset.children.size());
      if (is_new)
        tileset.children.push_back({&file_, id.offset, "tile", {{"id", id.name, id.offset}}});
      tileset.children[place->second].children.push_back(properties_of(all->items[i++]));
    }
  }

  [[nodiscard]] std::string cells_of(const Node& data) const {
    if (data.kind == Kind::text) return data.name;
    std::string cells;
    for (const Node& cell : data.list()) cells += plain_decimal(cell.number()) + ',';
    const std::size_t open = file_.text().find('[', data.offset);
    if (!cells.empty() || open == std::string::npos) return cells;
    const std::size_t close = file_.text().find_first_not_of(cell_characters, open + 1);
    return file_.text().substr(open + 1, close - open - 1);
  }

  [[nodiscard]] Element data_of(const Node& layer, const std::string& key,
                                const Node& value) const {
    Element data = begin(value, "data");
    copy(data, "encoding", layer, "encoding");
    copy(data, "compression", layer, "compression");
    if (key == "chunks") {
      add_each(data, value, "chunk");
    } else {
      data.content = cells_of(value);
    }
    return data;
  }

  [[nodiscard]] Element points_of(const Node& points, const std::string& name) const {
    std::string text;
    for (const Node& point : points.list()) {
      text +=
          plain_decimal(point.at("x").number()) + ',' + plain_decimal(point.at("y").number()) + ' ';
    }
    return {&file_, points.offset, name, {{"points", text, points.offset}}};
  }

  [[nodiscard]] Element typed_property(const Node& item) const {
    Element property = begin(item.fields(), "property");
    copy(property, "name", item, "name");
    copy(property, "type", item, "type");
    // A project spells it otherwise than a map.
    copy(property, "propertytype", item,
         item.has("propertyType") ? "propertyType" : "propertytype");
    const Node* value = item.find("value");
    return value != nullptr ? with_value(std::move(property), *value) : property;
  }

  [[nodiscard]] Element with_value(Element property, const Node& value) const {
    if (is_scalar(value)) {
      property.attributes.push_back({"value", spelling_of(value), value.offset});
      return property;
    }
    property.attributes.push_back(
        {"type", value.kind == Kind::map ? "class" : "list", value.offset});
    if (value.kind == Kind::map) {
      property.children.push_back(properties_of(value));
    } else {
      for (const Node& item : value.items) property.children.push_back(typed_property(item));
    }
    return property;
  }

  const Source& file_;
};

}  // namespace

Element read_json_properties(const Node& list) {
  return JsonReader(*list.source).properties_of(list);
}

Element read_json(const Source& file, const std::string& root) {
  const Source lighter(file.path(), without_cells(file.text()));
  return JsonReader(file).convert(lighter.json(), root);
}

}  // namespace kohaku::bake::tiled
