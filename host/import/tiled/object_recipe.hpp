// Turns an object's class and custom properties into the recipe of its entity.
#pragma once

#include "import/recipe_writer.hpp"
#include "import/tiled/properties.hpp"

namespace kohaku::bake::tiled {

class ObjectRecipeWriter {
 public:
  explicit ObjectRecipeWriter(Import& import) : import_(import), writer_(import) {}

  /// `classed` is the element that gives the object its class, or null.
  [[nodiscard]] std::string recipe_of(const Element* classed, const PropertyList& properties);
  [[nodiscard]] std::string map_file() const { return writer_.file_name(import_.source()); }

 private:
  std::string node_of(const Property& property, std::string_view name);
  std::string value_of(const Property& property, std::string_view name);
  std::string spellings_of(const Property& property);
  std::string node(detail::Form form, const Property& property, std::string_view name,
                   std::string_view body);

  Import& import_;
  RecipeWriter writer_;
  const Element* outermost_ = nullptr;  ///< Of the object's own property that is being written.
};

}  // namespace kohaku::bake::tiled
