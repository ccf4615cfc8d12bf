#include <kohaku/app/settings.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/reflect/value.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

using Words = SettingList::Words;

void append_decimal(Words& words, std::int64_t number, std::int64_t scale) {
  const std::int64_t size = number < 0 ? -number : number;
  const std::int64_t thousandths = size / scale * 1000 + (size % scale * 1000 + scale / 2) / scale;
  words.append(number < 0 ? "-" : "", thousandths / 1000, thousandths % 1000 != 0 ? "." : "");
  for (std::int64_t rest = thousandths % 1000; rest != 0; rest = rest % 100 * 10)
    words.append(rest / 100);
}

Words in_words(const Type& type, std::int64_t number) {
  Words words;
  if (type.kind == Kind::boolean) words.append(number != 0 ? "true" : "false");
  if (type.kind == Kind::integer) words.append(number);
  if (type.kind == Kind::fixed) append_decimal(words, number, Fixed::raw_one);
  if (type.kind == Kind::angle) append_decimal(words, number * 360, Fixed::raw_one);
  if (type.kind == Kind::duration) append_decimal(words, number, Duration::ticks_per_second);
  if (const char* name = type.name_of(number)) words.append(name);
  return words;
}

bool has_range(const Type& type, const Setting& setting) {
  return (type.kind == Kind::integer || type.kind == Kind::fixed) &&
         setting.highest != Wide::largest();
}

Words allowed_values(const Type& type, const Setting& setting) {
  Words words;
  if (type.kind == Kind::boolean) words.append("true or false");
  if (type.kind == Kind::integer) words.append("a whole number");
  if (type.kind == Kind::fixed) words.append("a number");
  if (type.kind == Kind::angle) words.append("degrees");
  if (type.kind == Kind::duration) words.append("seconds");
  if (type.kind == Kind::text) words.append("text of up to ", type.sequence->capacity, " bytes");
  if (has_range(type, setting)) {
    words.append(" from ");
    append_decimal(words, setting.lowest.raw(), Wide(1).raw());
    words.append(" to ");
    append_decimal(words, setting.highest.raw(), Wide(1).raw());
  }
  for (const Member& named : type.members) {
    const char* joint = &named == &type.members.back() ? " or " : ", ";
    words.append(words.empty() ? "" : joint, named.name);
  }
  return words;
}

bool in_range(const Type& type, const Setting& setting, const void* value) {
  if (!has_range(type, setting)) return true;
  const std::int64_t number = read_number(type, value);
  if (number < INT32_MIN || number > INT32_MAX) return false;
  const auto narrow = static_cast<std::int32_t>(number);
  const Wide wide = type.kind == Kind::fixed ? Wide(Fixed::from_raw(narrow)) : Wide(narrow);
  return wide >= setting.lowest && wide <= setting.highest;
}

}  // namespace

Status SettingList::add(const Type& type, void* record, std::span<const Setting> settings) {
  Status status;
  for (const Setting& setting : settings) {
    const Member* field = type.find(setting.name);
    if (field == nullptr || !(field->type->is_number() || field->type->kind == Kind::text)) {
      detail::report(status, Error::unknown_name, "the setting '", setting.name,
                     "' must be a number, enum or text field of ", type.name);
      break;
    }
    const Type& kind = *field->type;
    void* value = field->in(record);
    const std::int64_t initial = kind.is_number() ? read_number(kind, value) : 0;
    *end_ = arena_.make<Entry>(Entry{setting, &kind, initial, nullptr});
    if (*end_ == nullptr) {
      detail::report(status, Error::out_of_memory, "no memory for the settings");
      break;
    }
    end_ = &(*end_)->next;

    for (const Choice& choice : choices_) {
      if (!equal_ignoring_case(choice.name, setting.name)) continue;
      if (parse_value(kind, value, choice.value) && in_range(kind, setting, value)) continue;
      // The game goes on building itself, so it must not see the wrong value.
      if (kind.is_number()) static_cast<void>(write_number(kind, value, initial));
      detail::report(status, Error::bad_setting, "the setting ", setting.name, " takes ",
                     allowed_values(kind, setting), ", not '", choice.value, "'");
    }
  }
  return status;
}

Status SettingList::check_choices() const {
  for (const Choice& choice : choices_) {
    const Entry* entry = first_;
    while (entry != nullptr && !equal_ignoring_case(entry->setting.name, choice.name))
      entry = entry->next;
    if (entry != nullptr) continue;
    Status status(Error::bad_setting, "there is no setting '", choice.name, "'; this game has",
                  first_ == nullptr ? " none" : "");
    for (entry = first_; entry != nullptr; entry = entry->next) {
      status.append(entry == first_ ? " " : ", ", entry->setting.name);
    }
    return status;
  }
  return {};
}

void SettingList::each(
    FunctionRef<void(const Setting&, std::string_view, std::string_view)> visit) const {
  for (const Entry* entry = first_; entry != nullptr; entry = entry->next) {
    visit(entry->setting, allowed_values(*entry->type, entry->setting),
          in_words(*entry->type, entry->initial));
  }
}

}  // namespace kohaku
