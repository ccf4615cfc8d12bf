// Custom properties as Tiled shows them: with what they inherit, and typed by the project.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/tiled/project.hpp"

namespace kohaku::bake::tiled {

struct Property {
  enum class Type : std::uint8_t {
    text,
    untyped,  ///< A text in JSON whose type nothing says, so it may be a file or an unset colour.
    boolean,
    integer,
    decimal,
    color,
    file,
    object,
    record,
    list,
  };
  /// Each overrides those before it.
  enum class Origin : std::uint8_t { its_class, plain_tile, written };

  const Element* element = nullptr;
  std::string name{};
  Type type = Type::text;
  Origin origin = Origin::written;
  std::string custom_type{};  ///< The name of its class or enumeration.
  std::string value{};        ///< As it is written.
  std::string asset{};        ///< The name of the asset that its file would become.
  /// Of an enumeration: the name where the number is written, and the number where the name is.
  std::string alias{};
  bool are_flags = false;
  bool is_of_tile = false;
  std::vector<Property> members{};  ///< Of a record or a list.
};

/// In the order of their names, as Tiled writes them, so that neither notation's order matters.
using PropertyList = std::vector<Property>;

/// Null if there is none of that name.
[[nodiscard]] const Property* find_property(const PropertyList& list, std::string_view name);

/// Whether the name is that word, in any letter case, with or without its '_', or in the plural.
[[nodiscard]] bool spells(std::string_view name, std::string_view word);
/// A property that `spells` the word, and is true or false. Any other is the game's own.
[[nodiscard]] std::optional<bool> says(const PropertyList& list, std::string_view word);

class PropertyReader {
 public:
  explicit PropertyReader(Import& import) : import_(import) {}

  /// No `.tiled-project` is then looked for.
  void ignore_project() { project_.emplace(); }

  /// The defaults of the class, which may be empty or unknown. `use` is as in `Project::classes`.
  [[nodiscard]] PropertyList defaults_of(const std::string& class_name, const std::string& use);
  /// Adds the owner's own properties to the list, or overrides those that it has.
  void overlay(PropertyList& list, const Element& owner,
               Property::Origin origin = Property::Origin::written);
  /// The properties of a map, a layer or a tile.
  [[nodiscard]] PropertyList of(const Element& owner);

  /// A property that is true or false. One that is neither counts as absent, with a warning.
  [[nodiscard]] std::optional<bool> flag(const PropertyList& list, std::string_view name);

 private:
  const Project& project();
  Property read(const Element& element, const Property* overridden, Property::Origin origin);
  void add_alias(Property& property);
  void add_asset(Property& property);

  Import& import_;
  std::optional<Project> project_;
  std::map<std::pair<const Source*, std::string>, std::string> assets_;
  std::size_t count_ = 0;
  std::size_t depth_ = 0;
};

/// The class of a map, a layer, a tile or an object; empty if it has none.
[[nodiscard]] std::string class_of(const Element& owner);

}  // namespace kohaku::bake::tiled
