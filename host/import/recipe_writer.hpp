// Writes the nodes of a recipe; see kohaku/prefab/detail/recipe.hpp.
#pragma once

#include <kohaku/prefab/detail/recipe.hpp>
#include <string>

#include "import/importer.hpp"

namespace kohaku::bake {

/// As `ByteWriter::text` does.
void append_text(std::string& data, std::string_view text);

/// As `parse_decimal` reads it: without an exponent.
[[nodiscard]] std::string plain_decimal(double number);

class RecipeWriter {
 public:
  explicit RecipeWriter(const Import& import) : import_(import) {}

  /// The node for what stands at that place.
  [[nodiscard]] std::string node(detail::Form form, const Source& file, std::size_t offset,
                                 std::string_view name, std::string_view body);
  /// The node for a value of a RON or JSON file. `place` is where its name stands.
  [[nodiscard]] std::string value(const Node& written, std::string_view name, const Node& place);
  /// Says that the nodes after it are from that file.
  [[nodiscard]] std::string file_mark(const Source& file);
  /// Its path in the asset folder, so that a pack is the same wherever it is baked.
  [[nodiscard]] std::string file_name(const Source& file) const;

 private:
  const Import& import_;
};

}  // namespace kohaku::bake
