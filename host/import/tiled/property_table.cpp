#include "import/tiled/property_table.hpp"

#include <cmath>

namespace kohaku::bake::tiled {

using detail::PropertyRecord;
using Type = Property::Type;

namespace {

void add_number(PropertyRecord& record, double number) {
  if (number == std::floor(number) && number >= INT32_MIN && number <= INT32_MAX) {
    record.whole = static_cast<std::int32_t>(number);
    record.readings |= PropertyRecord::as_integer;
  }
  const double raw = std::round(number * Fixed::raw_one);
  if (raw >= INT32_MIN && raw <= INT32_MAX) {
    record.number = Fixed::from_raw(static_cast<std::int32_t>(raw));
    record.readings |= PropertyRecord::as_number;
  }
}

}  // namespace

/// Before Tiled 0.16 every property was a text, so a value reads as whatever it spells.
PropertyRecord PropertyTable::record_of(const Property& property) {
  PropertyRecord record{.name = data_.add_text(property.name)};
  if (property.type == Type::record || property.type == Type::list) {
    record.members = add(property.members);
    record.readings = PropertyRecord::as_members;
    return record;
  }
  const bool is_integer = property.type == Type::integer;
  const bool has_alias = !property.alias.empty();
  const std::string& text = has_alias && is_integer ? property.alias : property.value;
  record.text = data_.add_text(text);
  std::optional<double> number = parse_number(property.value);
  if (!number) number = parse_number(property.alias);
  if (number) add_number(record, *number);
  if (is_integer && !property.are_flags) record.readings |= PropertyRecord::as_position;
  if (text == "true" || text == "false") {
    record.whole = text == "true" ? 1 : 0;
    record.readings |= PropertyRecord::as_flag;
  }
  const std::optional<Color> color = parse_color(text);
  if (color && (property.type == Type::color || text.starts_with('#'))) {
    record.color = *color;
    record.readings |= PropertyRecord::as_color;
  }
  const bool is_text = property.type == Type::text || property.type == Type::untyped;
  if (!property.asset.empty()) {
    record.asset = name_hash(property.asset);
  } else if (is_text && !text.empty()) {
    record.asset = name_hash(text);
  }
  return record;
}

detail::PropertyTable PropertyTable::add(const PropertyList& list) {
  if (list.empty()) return {};
  std::vector<PropertyRecord> records;
  records.reserve(list.size());
  for (const Property& property : list) records.push_back(record_of(property));
  std::string bytes;
  append_raw(bytes, std::span<const PropertyRecord>(records));
  const auto [known, is_new] = known_.try_emplace(std::move(bytes));
  if (is_new) {
    known->second = {static_cast<std::uint32_t>(records_.size()),
                     static_cast<std::uint32_t>(records.size())};
    records_.insert(records_.end(), records.begin(), records.end());
  }
  return known->second;
}

detail::PropertyTable PropertyTable::finish() {
  start_ = data_.next_offset();
  for (PropertyRecord& record : records_) record.members = placed(record.members);
  return data_.add(records_);
}

detail::PropertyTable PropertyTable::placed(detail::PropertyTable added) const {
  if (added.count == 0) return {};
  return {start_ + added.offset * std::uint32_t{sizeof(PropertyRecord)}, added.count};
}

}  // namespace kohaku::bake::tiled
