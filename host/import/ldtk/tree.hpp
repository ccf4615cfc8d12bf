// Builds the elements of a map from LDtk's values. Each keeps the place of the value that it stands
// for, so that a message about it names the right line.
#pragma once

#include <concepts>
#include <kohaku/math/rect.hpp>
#include <string>
#include <vector>

#include "import/recipe_writer.hpp"
#include "import/tiled/element.hpp"

namespace kohaku::bake::ldtk {

using tiled::Element;

/// An attribute's name and value.
struct Setting {
  Setting(std::string key, std::string text) : name(std::move(key)), value(std::move(text)) {}
  template <std::integral Integer>
  Setting(std::string key, Integer number) : Setting(std::move(key), std::to_string(+number)) {}
  Setting(std::string key, double number) : Setting(std::move(key), plain_decimal(number)) {}

  std::string name;
  std::string value;
};

inline void set(Element& element, std::initializer_list<Setting> settings) {
  for (const Setting& setting : settings) {
    element.attributes.push_back({setting.name, setting.value, element.offset});
  }
}

/// Sets `prefix` followed by "x", "y", "width" and "height".
inline void set_rect(Element& element, const std::string& prefix, const Rect& rect) {
  set(element, {{prefix + "x", rect.x},
                {prefix + "y", rect.y},
                {prefix + "width", rect.width},
                {prefix + "height", rect.height}});
}

[[nodiscard]] inline Element element_at(const Node& place, std::string name,
                                        std::initializer_list<Setting> settings = {}) {
  Element element{place.source, place.offset, std::move(name)};
  set(element, settings);
  return element;
}

[[nodiscard]] inline Element property_at(const Node& place, const std::string& name,
                                         const char* type, const std::string& value) {
  return element_at(place, "property", {{"name", name}, {"type", type}, {"value", value}});
}

inline void add_properties(Element& owner, std::vector<Element> properties) {
  if (properties.empty()) return;
  owner.children.push_back({owner.source, owner.offset, "properties", {}, std::move(properties)});
}

}  // namespace kohaku::bake::ldtk
