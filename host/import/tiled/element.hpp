// A Tiled file as a tree in the shape of TMX, whether it was written as XML or as JSON.
#pragma once

#include <kohaku/pack/color.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/importer.hpp"

namespace kohaku::bake::tiled {

struct Attribute {
  std::string name;
  std::string value;
  std::size_t offset = 0;
};

/// What is asked for wrongly throws a `host::Failure` that says where.
struct Element {
  const Source* source = nullptr;
  std::size_t offset = 0;
  std::string name;
  std::vector<Attribute> attributes{};
  std::vector<Element> children{};
  std::string content{};  ///< Cells that were written one by one stand here as CSV.

  [[nodiscard]] const Attribute* find(std::string_view attribute) const;
  /// The first of that name, or null.
  [[nodiscard]] const Element* child(std::string_view child_name) const;

  // An attribute without a fallback is required.

  [[nodiscard]] std::string text(std::string_view attribute, std::string_view fallback = {}) const;
  [[nodiscard]] double number(std::string_view attribute, double lowest, double highest,
                              std::optional<double> fallback) const;
  [[nodiscard]] int integer(std::string_view attribute, int lowest, int highest,
                            std::optional<int> fallback) const;
  [[nodiscard]] bool flag(std::string_view attribute, bool fallback) const;
  /// As `parse_color` reads it; none if it is absent or empty.
  [[nodiscard]] std::optional<Color> color(std::string_view attribute) const;
  /// From four attributes: `prefix` with "x", "y", "width" and "height". None without the first.
  [[nodiscard]] std::optional<Rect> rect(const std::string& prefix) const;
  /// The index of its value among `names`; 0 if it is absent or empty.
  [[nodiscard]] std::size_t one_of(std::string_view attribute,
                                   const std::vector<std::string>& names) const;
  /// Tiled 1.9 wrote `class` for what is `type` before and since.
  [[nodiscard]] const Attribute* find_class() const;

  [[noreturn]] void fail(const std::string& message) const { source->fail(offset, message); }
  [[noreturn]] void fail_expecting(const Attribute& wrong, const std::string& what) const;
};

[[nodiscard]] std::optional<double> parse_number(std::string_view text);
/// "#RRGGBB" or "#AARRGGBB", with or without the "#".
[[nodiscard]] std::optional<Color> parse_color(std::string_view text);

/// Whether the text starts as XML does.
[[nodiscard]] bool is_xml(const Source& file);
[[nodiscard]] Element read_xml(const Source& file);
/// `root` names the outermost element.
[[nodiscard]] Element read_json(const Source& file, const std::string& root);
/// A "properties" element, from a list of typed properties.
[[nodiscard]] Element read_json_properties(const Node& list);

/// Reads a "map", a "tileset" or a "template", and warns of attributes that Tiled does not have.
[[nodiscard]] Element read_document(Import& import, const Source& file, const std::string& root);

}  // namespace kohaku::bake::tiled
