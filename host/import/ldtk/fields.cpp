#include "import/ldtk/fields.hpp"

#include <kohaku/base/hash.hpp>

#include "import/ldtk/values.hpp"

namespace kohaku::bake::ldtk {
namespace {

class FieldReader {
 public:
  FieldReader(LevelDraft& draft, const PointGrid& grid) : draft_(draft), grid_(grid) {}

  void add(const Node& field, std::vector<Element>& properties) {
    const Node* value = field.fields().find("__value");
    if (value == nullptr) return;
    const std::string& name = field.at("__identifier").text();
    const Node& written_type = field.at("__type");
    constexpr std::string_view array_start = "Array<";
    std::string_view type = written_type.text();
    const bool is_array = type.starts_with(array_start) && type.ends_with('>');
    if (is_array) type = type.substr(array_start.size(), type.size() - array_start.size() - 1);

    const auto add_as = [&](const std::string& label, const auto& convert) {
      Element property =
          is_array ? element_at(*value, "property", {{"type", "list"}}) : convert(*value);
      for (const Node& item : is_array ? value->list() : std::span<const Node>()) {
        property.children.push_back(item.kind == Node::Kind::none ? nothing(item) : convert(item));
        property.children.back().name = "item";
      }
      set(property, {{"name", label}});
      properties.push_back(std::move(property));
    };
    add_as(name, [&](const Node& item) { return value_of(item, type); });

    // An `Entity` exists only in its own level, so a reference into another is also given as the
    // name of that map and the object's id.
    const auto leaves_level = [&](const Node& item) {
      const Level* level = item.kind != Node::Kind::none ? level_of(item) : nullptr;
      return level != nullptr && level != &draft_.level;
    };
    if (type != "EntityRef" ||
        std::ranges::none_of(is_array ? value->list() : std::span(value, 1), leaves_level)) {
      return;
    }
    add_as(name + "_map", [&](const Node& item) {
      const Level* level = level_of(item);
      return plain(item, "string", level != nullptr ? level->map : "");
    });
    add_as(name + "_id", [&](const Node& item) { return plain(item, "int", id_of(item)); });
  }

 private:
  static Element plain(const Node& place, const char* type, const std::string& value) {
    return element_at(place, "property", {{"type", type}, {"value", value}});
  }
  static Element record(const Node& place, std::vector<Element> members) {
    Element property = element_at(place, "property", {{"type", "class"}});
    add_properties(property, std::move(members));
    return property;
  }
  /// A map has no null but the reference to no object.
  static Element nothing(const Node& place) { return plain(place, "object", "0"); }

  static std::string id_of(const Node& reference) {
    return std::to_string(object_id_of(reference.at("entityIid").text()));
  }
  /// Null if what it referred to was deleted.
  [[nodiscard]] const Level* level_of(const Node& reference) const {
    return draft_.resources.project().find_level(text_of(reference, "levelIid"));
  }

  Element value_of(const Node& value, std::string_view type) {
    if (type == "Int") return plain(value, "int", plain_decimal(value.number()));
    if (type == "Float") return plain(value, "float", plain_decimal(value.number()));
    if (type == "Bool") return plain(value, "bool", value.boolean() ? "true" : "false");
    if (type == "Color") return plain(value, "color", value.text());
    if (type == "FilePath") return plain(value, "file", path_of(value));
    if (type == "Point") return point(value);
    if (type == "Tile") return tile(value);
    if (type == "EntityRef") {
      return level_of(value) == &draft_.level ? plain(value, "object", id_of(value))
                                              : nothing(value);
    }
    // What remains are texts and the values of enumerations.
    return plain(value, "string", value.text());
  }

  /// LDtk's path is from the project's file, and a map's from the file that it stands in.
  [[nodiscard]] std::string path_of(const Node& value) const {
    Import& import = draft_.resources.import();
    if (value.source == &import.source()) return value.text();
    const auto file = import.find(value.text(), import.source());
    if (!file) return value.text();
    const auto whole = [](const auto& path) {
      return std::filesystem::absolute(path).lexically_normal();
    };
    return whole(*file).lexically_relative(whole(value.source->path()).parent_path());
  }

  /// The middle of its cell, in the level's pixels.
  [[nodiscard]] Element point(const Node& value) const {
    const auto member = [&](const char* name, const char* cell, int origin) {
      const double pixel = origin + (integer_of(value, cell) + 0.5) * grid_.side;
      return property_at(value, name, "float", plain_decimal(pixel));
    };
    return record(value, {member("x", "cx", grid_.origin.x), member("y", "cy", grid_.origin.y)});
  }

  Element tile(const Node& value) {
    const auto member = [&](const char* name, int number) {
      return property_at(value, name, "int", std::to_string(number));
    };
    Resources& resources = draft_.resources;
    const tiled::BakedImage* image =
        resources.image_of(resources.project().find_tileset(value.find("tilesetUid")), false);
    const Rect rect = tile_rect_of(value);
    return record(value, {property_at(value, "image", "string", image ? image->name : ""),
                          member("x", rect.x), member("y", rect.y), member("width", rect.width),
                          member("height", rect.height)});
  }

  LevelDraft& draft_;
  const PointGrid& grid_;
};

}  // namespace

std::uint32_t object_id_of(const std::string& iid) {
  // This leaves room above for the ids that are given to entities whose hashes are equal.
  constexpr std::uint32_t highest = 2'000'000'000;
  return name_hash(iid) % highest + 1;
}

std::vector<Element> properties_of(LevelDraft& draft, const Node& owner, const PointGrid& grid) {
  std::vector<Element> properties;
  FieldReader reader(draft, grid);
  for (const Node& field : list_of(owner, "fieldInstances")) reader.add(field, properties);
  return properties;
}

}  // namespace kohaku::bake::ldtk
