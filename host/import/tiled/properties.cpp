#include "import/tiled/properties.hpp"

#include <algorithm>

#include "bake/utf8.hpp"

namespace kohaku::bake::tiled {

using Type = Property::Type;

namespace {

constexpr std::size_t most_properties = 256;
/// Defaults and templates multiply, so a small file could ask for many.
constexpr std::size_t most_in_map = 1'000'000;
constexpr std::size_t longest_name = 256;
constexpr std::size_t most_flags = 31;

Type type_named(const std::string& name) {
  static const std::map<std::string, Type> types{
      {"untyped", Type::untyped}, {"bool", Type::boolean}, {"int", Type::integer},
      {"float", Type::decimal},   {"color", Type::color},  {"file", Type::file},
      {"object", Type::object},   {"class", Type::record}, {"list", Type::list}};
  const auto found = types.find(name);
  return found != types.end() ? found->second : Type::text;
}

bool is_group(Type type) { return type == Type::record || type == Type::list; }

/// The number that a name stands for, or the bits of names with commas between them.
std::string number_of(const Enumeration& enumeration, const std::string& written) {
  const std::vector<std::string>& values = enumeration.values;
  if (!enumeration.are_flags) {
    const auto found = std::ranges::find(values, written);
    return found != values.end() ? std::to_string(found - values.begin()) : "";
  }
  unsigned bits = 0;
  for (std::size_t bit = 0; bit < std::min(values.size(), most_flags); ++bit) {
    if (("," + written + ",").find("," + values[bit] + ",") != std::string::npos) bits |= 1U << bit;
  }
  return std::to_string(bits);
}

std::string name_of(const Enumeration& enumeration, const std::string& written) {
  const std::vector<std::string>& values = enumeration.values;
  const double number = parse_number(written).value_or(-1);
  if (number < 0 || number > INT32_MAX) return {};
  const auto whole = static_cast<std::size_t>(number);
  if (!enumeration.are_flags) return whole < values.size() ? values[whole] : "";
  std::string names;
  for (std::size_t bit = 0; bit < std::min(values.size(), most_flags); ++bit) {
    if ((whole >> bit & 1U) != 0) names += (names.empty() ? "" : ",") + values[bit];
  }
  return names;
}

}  // namespace

bool spells(std::string_view name, std::string_view word) {
  const auto letters_of = [](std::string_view text) {
    std::string letters = lower_case(std::string(text));
    std::erase_if(letters,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return letters;
  };
  const std::string letters = letters_of(name);
  return letters == letters_of(word) || letters == letters_of(word) + 's';
}

std::optional<bool> says(const PropertyList& list, std::string_view word) {
  for (const Property& property : list) {
    const bool is_true = property.value == "true";
    if ((is_true || property.value == "false") && spells(property.name, word)) return is_true;
  }
  return std::nullopt;
}

const Property* find_property(const PropertyList& list, std::string_view name) {
  const auto found = std::ranges::find(list, name, &Property::name);
  return found != list.end() ? &*found : nullptr;
}

std::string class_of(const Element& owner) {
  // In JSON, the `type` of a map or a layer says what it is.
  if (owner.name != "tile" && owner.name != "object") return owner.text("class");
  const Attribute* type = owner.find_class();
  return type != nullptr ? type->value : "";
}

const Project& PropertyReader::project() {
  if (!project_) project_ = read_project(import_);
  return *project_;
}

PropertyList PropertyReader::defaults_of(const std::string& class_name, const std::string& use) {
  PropertyList defaults;
  if (class_name.empty()) return defaults;
  const auto found = project().classes.find({class_name, use});
  if (found != project().classes.end()) {
    overlay(defaults, found->second, Property::Origin::its_class);
  }
  return defaults;
}

PropertyList PropertyReader::of(const Element& owner) {
  const bool is_layer = owner.name != "map" && owner.name != "tile";
  PropertyList list = defaults_of(class_of(owner), is_layer ? "layer" : owner.name);
  overlay(list, owner);
  return list;
}

void PropertyReader::overlay(PropertyList& list, const Element& owner, Property::Origin origin) {
  const Element* properties = owner.child("properties");
  if (properties == nullptr) return;
  if (properties->children.size() > most_properties) {
    properties->fail("this is over the limit of " + std::to_string(most_properties) +
                     " properties");
  }
  for (const Element& element : properties->children) {
    const std::string name = element.text("name");
    if (name.empty() || name.size() > longest_name) {
      import_.warn(*element.source, element.offset,
                   "a property without a name of 1 to 256 bytes is left out");
      continue;
    }
    const auto place = std::ranges::lower_bound(list, name, {}, &Property::name);
    const bool overrides = place != list.end() && place->name == name;
    Property property = read(element, overrides ? &*place : nullptr, origin);
    property.is_of_tile = owner.name == "tile";
    *(overrides ? place : list.emplace(place)) = std::move(property);
  }
}

Property PropertyReader::read(const Element& element, const Property* overridden,
                              Property::Origin origin) {
  if (++count_ > most_in_map || depth_ > deepest_nesting) {
    element.fail(
        "the map is over the limit of a million properties, or of 64 levels of them; "
        "does a class contain itself?");
  }
  // A text of several lines stands between the tags.
  Property property{&element, element.text("name"),         type_named(element.text("type")),
                    origin,   element.text("propertytype"), element.text("value", element.content)};
  const bool has_default =
      overridden != nullptr && overridden->origin == Property::Origin::its_class;
  // JSON leaves the types of a class's members to the project.
  if (has_default && element.find("guessed") != nullptr &&
      is_group(overridden->type) == is_group(property.type)) {
    property.type = overridden->type;
    property.custom_type = overridden->custom_type;
  }

  ++depth_;
  if (property.type == Type::record) {
    const bool is_same_class = has_default && overridden->type == Type::record &&
                               overridden->custom_type == property.custom_type;
    property.members =
        is_same_class ? overridden->members : defaults_of(property.custom_type, "property");
    overlay(property.members, element, origin);
  } else if (property.type == Type::list) {
    for (const Element& item : element.children) {
      property.members.push_back(read(item, nullptr, Property::Origin::written));
    }
  } else {
    add_alias(property);
    add_asset(property);
  }
  --depth_;
  return property;
}

void PropertyReader::add_alias(Property& property) {
  if (property.custom_type.empty()) return;
  const auto found = project().enumerations.find(property.custom_type);
  if (found == project().enumerations.end()) return;
  property.are_flags = found->second.are_flags;
  property.alias = property.type == Type::integer ? name_of(found->second, property.value)
                                                  : number_of(found->second, property.value);
}

/// A file's path is from the file that holds the property.
void PropertyReader::add_asset(Property& property) {
  const bool is_file = property.type == Type::file;
  const bool may_be_file =
      property.type == Type::untyped && std::filesystem::path(property.value).has_extension();
  if (property.value.empty() || (!is_file && !may_be_file)) return;
  const Source& from = *property.element->source;
  const auto [known, is_new] = assets_.try_emplace({&from, property.value});
  if (is_new) {
    const std::optional<std::filesystem::path> found = import_.find(property.value, from);
    known->second = import_.name_of(found.value_or(from.path().parent_path() / property.value));
    if (!found && is_file) {
      import_.warn(from, property.element->offset,
                   "cannot find the file " + in_quotes(property.value) + " that " +
                       in_quotes(property.name) + " names");
    }
  }
  property.asset = known->second;
}

std::optional<bool> PropertyReader::flag(const PropertyList& list, std::string_view name) {
  const Property* property = find_property(list, name);
  if (property == nullptr) return std::nullopt;
  const std::string value = lower_case(property->value);
  if (value == "true" || value == "1") return true;
  // Every member of a class has a default, so a default of false is nobody's decision.
  if (property->origin == Property::Origin::its_class) return std::nullopt;
  if (value == "false" || value == "0") return false;
  import_.warn(*property->element->source, property->element->offset,
               in_quotes(name) + " has no effect, since it is " + in_quotes(property->value) +
                   " and not true or false");
  return std::nullopt;
}

}  // namespace kohaku::bake::tiled
