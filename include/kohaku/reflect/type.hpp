// What the engine knows about a type at run time. `KOHAKU_REFLECT` fills these tables in; the hash,
// traces, saves, settings, prefabs and the inspector all read them.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace kohaku {

struct Type;

enum class Kind : std::uint8_t {
  // Numbers: use `read_number` and `write_number`.
  boolean,
  integer,
  fixed,        ///< The number is `Fixed::raw()`.
  wide,         ///< `Wide::raw()`
  angle,        ///< `Angle::raw()`
  duration,     ///< `Duration::ticks()`
  enumeration,  ///< `members` has the names.
  asset,        ///< The hash of the asset's name; `asset_kind` says of what kind.
  // Records: use `members`.
  structure,
  tuple,  ///< Written without its field names, as `[x, y]`.
  entity,
  // Sequences: use `element` and `sequence`.
  array,
  list,
  optional,
  text,  ///< Its elements are bytes.
};

/// A field of a record, or a named value of an enumeration.
struct Member {
  const char* name = nullptr;
  const Type* type = nullptr;  ///< Null for a named value.
  std::int32_t value = 0;      ///< The field's offset in bytes, or the named value.

  [[nodiscard]] const void* in(const void* record) const {
    return static_cast<const std::byte*>(record) + value;
  }
  [[nodiscard]] void* in(void* record) const { return static_cast<std::byte*>(record) + value; }
};

struct Sequence {
  std::size_t capacity;
  std::size_t (*size)(const void* sequence);
  /// The elements lie side by side from here.
  const void* (*first)(const void* sequence);
  /// False if the sequence cannot have that size.
  bool (*resize)(void* sequence, std::size_t size);
};

struct Type {
  const char* name = "";
  Kind kind = Kind::structure;
  bool is_signed = false;
  std::uint16_t alignment = 1;
  std::uint32_t size = 0;
  std::uint32_t asset_kind = 0;
  std::span<const Member> members{};
  const Type* element = nullptr;
  const Sequence* sequence = nullptr;
  /// Puts the type's default value into raw memory.
  void (*construct)(void* room) = nullptr;

  [[nodiscard]] constexpr bool is_number() const { return kind < Kind::structure; }
  [[nodiscard]] constexpr bool is_sequence() const { return kind >= Kind::array; }
  [[nodiscard]] constexpr bool is_record() const { return !is_number() && !is_sequence(); }

  /// The member of that name, or null.
  [[nodiscard]] const Member* find(std::string_view member_name) const;
  /// The name of an enumeration's value, or null.
  [[nodiscard]] const char* name_of(std::int64_t value) const;
};

[[nodiscard]] std::int64_t read_number(const Type& type, const void* value);
/// False, and nothing changes, if the type cannot hold the number.
[[nodiscard]] bool write_number(const Type& type, void* value, std::int64_t number);

[[nodiscard]] const void* element_at(const Type& type, const void* sequence, std::size_t index);
[[nodiscard]] void* element_at(const Type& type, void* sequence, std::size_t index);

[[nodiscard]] std::string_view read_text(const Type& type, const void* value);
/// False, and nothing changes, if the text is too long.
[[nodiscard]] bool write_text(const Type& type, void* value, std::string_view text);

}  // namespace kohaku
