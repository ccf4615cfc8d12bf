#include <kohaku/base/text.hpp>
#include <kohaku/math/angle.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/reflect/value.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

std::optional<std::int64_t> parse_boolean(std::string_view text) {
  for (const char* yes : {"true", "on", "yes", "1"}) {
    if (equal_ignoring_case(text, yes)) return 1;
  }
  for (const char* no : {"false", "off", "no", "0"}) {
    if (equal_ignoring_case(text, no)) return 0;
  }
  return std::nullopt;
}

std::optional<std::int64_t> parse_name(const Type& type, std::string_view text) {
  for (const Member& named : type.members) {
    if (equal_ignoring_case(text, named.name)) return named.value;
  }
  return std::nullopt;
}

std::optional<std::int64_t> parse_integer(const Type& type, std::string_view text) {
  if (text.find('.') != std::string_view::npos) return std::nullopt;
  const auto number = parse_decimal(text, 1);
  return number && *number < 0 && !type.is_signed ? std::nullopt : number;
}

std::optional<std::int64_t> parse_degrees(std::string_view text) {
  constexpr std::int64_t turn = std::int64_t{360} * Fixed::raw_one;
  const auto raw = parse_decimal(text, Fixed::raw_one);
  if (!raw) return std::nullopt;
  return Angle::from_degrees(Fixed::from_raw(static_cast<std::int32_t>(*raw % turn))).raw();
}

std::optional<std::int64_t> parse_number(const Type& type, std::string_view text) {
  switch (type.kind) {
    case Kind::boolean: return parse_boolean(text);
    case Kind::integer: return parse_integer(type, text);
    case Kind::fixed: return parse_decimal(text, Fixed::raw_one);
    case Kind::wide: return parse_decimal(text, std::int64_t{1} << 32);
    case Kind::angle: return parse_degrees(text);
    case Kind::duration: return parse_decimal(text, Duration::ticks_per_second);
    case Kind::enumeration: return parse_name(type, text);
    case Kind::asset: return text.empty() ? 0 : name_hash(text);
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<std::int64_t> parse_decimal(std::string_view text, std::int64_t scale) {
  constexpr std::int64_t finest = 1'000'000'000;
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || text == ".") return std::nullopt;

  std::int64_t whole = 0;
  std::int64_t fraction = 0;
  std::int64_t unit = 0;  // 0 until the point, then what `fraction` counts in
  for (const char letter : text) {
    const int digit = letter - '0';
    if (letter == '.' && unit == 0) {
      unit = 1;
    } else if (digit < 0 || digit > 9) {
      return std::nullopt;
    } else if (unit == 0) {
      if (whole > (INT64_MAX - digit) / 10) return std::nullopt;
      whole = whole * 10 + digit;
    } else if (unit < finest) {
      fraction = fraction * 10 + digit;
      unit *= 10;
    }
  }
  const std::int64_t part = unit == 0 ? 0 : (fraction * scale + unit / 2) / unit;
  if (whole > (INT64_MAX - part) / scale) return std::nullopt;
  return (negative ? -1 : 1) * (whole * scale + part);
}

bool detail::set_by_position(const Type& type, void* value, std::int64_t position) {
  return static_cast<std::uint64_t>(position) < type.members.size() &&
         parse_value(type, value, type.members[static_cast<std::size_t>(position)].name);
}

bool parse_value(const Type& type, void* value, std::string_view text) {
  if (type.kind == Kind::text) return write_text(type, value, text);
  const auto number = parse_number(type, text);
  return number && write_number(type, value, *number);
}

}  // namespace kohaku
