#include "common/json.hpp"

#include <cmath>
#include <kohaku/host/failure.hpp>
#include <kohaku/reflect/value.hpp>
#include <nlohmann/json.hpp>

#include "common/suggest.hpp"

namespace kohaku::host {
namespace {

/// Raw units to one of what JSON shows; 0 for a kind that is no decimal.
double scale_of(Kind kind) {
  switch (kind) {
    case Kind::fixed: return Fixed::raw_one;
    case Kind::wide: return static_cast<double>(Wide(1).raw());
    case Kind::angle: return Fixed::raw_one / 360.0;
    case Kind::duration: return Duration::ticks_per_second;
    default: return 0;
  }
}

bool read_json_number(const Json& json, const Type& type, void* value) {
  if (type.kind == Kind::enumeration || type.kind == Kind::asset) {
    if (json.is_null()) return type.kind == Kind::asset && write_number(type, value, 0);
    return json.is_string() && parse_value(type, value, json.get<std::string>());
  }
  if (type.kind == Kind::boolean)
    return json.is_boolean() && write_number(type, value, json.get<bool>() ? 1 : 0);
  if (!json.is_number()) return false;
  if (type.kind == Kind::integer && json.is_number_integer()) {
    const auto number = json.get<std::int64_t>();
    const bool fits_sign = number >= 0 || json.is_number_unsigned() != type.is_signed;
    return fits_sign && (number >= 0 || type.is_signed || type.size == 8) &&
           write_number(type, value, number);
  }
  const double raw = json.get<double>() * (type.kind == Kind::integer ? 1 : scale_of(type.kind));
  if (!(std::abs(raw) < 9e18) || (type.kind == Kind::integer && raw != std::floor(raw)))
    return false;
  return write_number(type, value,
                      type.kind == Kind::angle ? std::llround(raw) & 0xFFFF : std::llround(raw));
}

void read_json(const Json& json, const Type& type, void* value, const std::string& path);

bool read_json_record(const Json& json, const Type& type, void* value, const std::string& path) {
  if (type.kind == Kind::entity) {
    if (!json.is_null() && !json.is_number_unsigned()) return false;
    *static_cast<Entity*>(value) =
        json.is_null() ? Entity() : Entity::from_id(json.get<std::uint64_t>());
    return true;
  }
  if (type.kind == Kind::tuple && json.is_array() && json.size() == type.members.size()) {
    std::size_t index = 0;
    for (const Member& field : type.members) {
      read_json(json[index++], *field.type, field.in(value), path + "." + field.name);
    }
    return true;
  }
  if (!json.is_object()) return false;
  for (const auto& [name, part] : json.items()) {
    const Member* field = type.find(name);
    if (field == nullptr) {
      throw Failure(path + " has no field '" + name + "'" + did_you_mean(name, names_of(type)));
    }
    read_json(part, *field->type, field->in(value), path + "." + field->name);
  }
  return true;
}

bool read_json_sequence(const Json& json, const Type& type, void* value, const std::string& path) {
  if (type.kind == Kind::text)
    return json.is_string() && write_text(type, value, json.get<std::string>());
  if (type.kind == Kind::optional) {
    type.sequence->resize(value, json.is_null() ? 0 : 1);
    if (!json.is_null()) read_json(json, *type.element, element_at(type, value, 0), path);
    return true;
  }
  if (!json.is_array() || !type.sequence->resize(value, json.size())) return false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    read_json(json[i], *type.element, element_at(type, value, i),
              path + "[" + std::to_string(i) + "]");
  }
  return true;
}

std::string expected(const Type& type) {
  if (!type.is_sequence()) return std::string("of type ") + type.name;
  const std::string most = std::to_string(type.sequence->capacity);
  if (type.kind == Kind::text) return "text of up to " + most + " bytes";
  return (type.kind == Kind::array ? "a list of exactly " : "a list of up to ") + most;
}

void read_json(const Json& json, const Type& type, void* value, const std::string& path) {
  if (type.is_number() && read_json_number(json, type, value)) return;
  if (type.is_record() && read_json_record(json, type, value, path)) return;
  if (type.is_sequence() && read_json_sequence(json, type, value, path)) return;
  const std::string found =
      json.is_structured() ? std::string("that ") + json.type_name() : dump(json);
  throw Failure(path + " is " + expected(type) + ", and cannot be " + found +
                (json.is_string() ? did_you_mean(json.get<std::string>(), names_of(type)) : ""));
}

/// The library copies nested values by recursion, and searches an object's fields for each new one.
/// Its own hook for such checks makes a list of objects quadratic, so the text is looked at first.
void check_shape(std::string_view text) {
  constexpr std::size_t deepest = 64;
  constexpr int most_fields = 4096;
  std::vector<int> fields{0};  // So far, at each level that is open.
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    quoted = quoted != (letter == '"');
    if (quoted) continue;
    if (letter == '[' || letter == '{') fields.push_back(0);
    if ((letter == ']' || letter == '}') && fields.size() > 1) fields.pop_back();
    if (fields.size() > deepest + 2) throw Failure("the JSON is nested over 64 deep");
    if (letter == ':' && ++fields.back() > most_fields) {
      throw Failure("the JSON has an object of over 4096 fields");
    }
  }
}

}  // namespace

void from_json(const Json& json, const Type& type, void* value) {
  read_json(json, type, value, type.name);
}

Json parse_json(std::string_view text) {
  check_shape(text);
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw Failure("not JSON: " + std::string(message.substr(message.find("] ") + 2)));
  }
}

void from_json_text(std::string_view text, const Type& type, void* value) {
  from_json(parse_json(text), type, value);
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string hash_text(std::uint64_t hash) {
  std::string text(16, '0');
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash >>= 4U) {
    *digit = "0123456789abcdef"[hash & 15U];
  }
  return text;
}

}  // namespace kohaku::host
