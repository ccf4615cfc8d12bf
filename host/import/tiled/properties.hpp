// Turns an object's class and custom properties into the recipe of its entity.
#pragma once

#include "import/recipe_writer.hpp"
#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {

class PropertyWriter {
 public:
  explicit PropertyWriter(Import& import) : import_(import), writer_(import) {}

  /// `owners` are the object's tile, its template and itself, as far as it has them. The later
  /// override the earlier.
  [[nodiscard]] std::string recipe_of(const std::vector<const Element*>& owners);
  [[nodiscard]] std::string map_file() const { return writer_.file_name(import_.source()); }

 private:
  std::string node_of(const Element& property, std::string_view name);
  std::string value_of(const Element& property, std::string_view name);
  std::string asset_named_by(const Element& property);
  std::string node(detail::Form form, const Element& at, std::string_view name,
                   std::string_view body);

  Import& import_;
  RecipeWriter writer_;
};

}  // namespace kohaku::bake::tiled
