// What can be done with any reflected value. None of it sees padding, byte order or the size that
// an integer happens to have on one target.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <kohaku/base/hash.hpp>
#include <kohaku/reflect/type.hpp>
#include <optional>
#include <string_view>

namespace kohaku {

void hash_value(Hasher& hasher, const Type& type, const void* value);

/// Compact and without names: every number a signed varint, fields in order, and a length before
/// each list, optional and text.
void encode_value(ByteWriter& out, const Type& type, const void* value);

/// Reads what `encode_value` wrote. What does not fit the type fails the reader.
void decode_value(ByteReader& in, const Type& type, void* value);

/// A decimal such as "-1.25", times `scale` (at most 2^32), to the nearest integer.
[[nodiscard]] std::optional<std::int64_t> parse_decimal(std::string_view text, std::int64_t scale);

/// Sets a number or a text from what a person would type: `true`, `12`, `0.5`, degrees, seconds or
/// the name of an enumeration's value. False, and nothing changes, if it is none of the type's.
[[nodiscard]] bool parse_value(const Type& type, void* value, std::string_view text);

namespace detail {
/// Sets an enumeration to its value at `position` in the list of them. False if it has fewer.
[[nodiscard]] bool set_by_position(const Type& type, void* value, std::int64_t position);
}  // namespace detail

}  // namespace kohaku
