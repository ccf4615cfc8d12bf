#include <kohaku/reflect/value.hpp>
#include <kohaku/tilemap/properties.hpp>

namespace kohaku {

const Properties::Record* Properties::named(std::string_view name) const {
  if (size() == 0) return nullptr;
  for (const Record& property : (*map_)[table_]) {
    if (map_->text(property.name) == name) return &property;
  }
  return nullptr;
}

const Properties::Record* Properties::numbered(std::size_t index) const {
  return index < size() ? &(*map_)[table_][index] : nullptr;
}

std::string_view Properties::name_at(std::size_t index) const {
  return index < size() ? map_->text(numbered(index)->name) : std::string_view();
}

bool detail::read_enumeration(const MapHeader& map, const PropertyRecord& property,
                              const Type& type, void* value) {
  if (parse_value(type, value, map.text(property.text))) return true;
  return property.reads(PropertyRecord::as_position) &&
         set_by_position(type, value, property.whole);
}

}  // namespace kohaku
