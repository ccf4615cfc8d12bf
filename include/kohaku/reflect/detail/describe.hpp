// Builds a `Type` at compile time, and says plainly why a type cannot have one.
#pragma once

#include <array>
#include <kohaku/base/list.hpp>
#include <kohaku/base/text.hpp>
#include <kohaku/math/angle.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/reflect/type.hpp>
#include <new>
#include <optional>
#include <type_traits>

namespace kohaku::detail {

/// Lets argument-dependent lookup find the reflection line in the type's own namespace.
template <class T>
struct Tag {};

template <class T>
constexpr Type describe();

template <class T>
inline constexpr Type type_table = describe<T>();

/// What a reflection line yields.
template <std::size_t Count>
struct Declaration {
  const char* name;
  std::array<Member, Count> members;
};

template <class T>
concept Declared = requires { kohaku_reflect(Tag<T>{}); };

template <class T>
inline constexpr auto declaration = kohaku_reflect(Tag<T>{});

/// Specialised for the engine's own types that are written in a special way.
template <class T>
inline constexpr Kind declared_kind = std::is_enum_v<T> ? Kind::enumeration : Kind::structure;

constexpr const char* bare_name(const char* name) {
  for (const char* at = name; *at != '\0'; ++at) {
    if (*at == ':') name = at + 1;
  }
  return name;
}

template <class T>
constexpr Type basic_type(const char* name, Kind kind, bool is_signed = false) {
  return {.name = name,
          .kind = kind,
          .is_signed = is_signed,
          .alignment = alignof(T),
          .size = sizeof(T),
          .construct = [](void* room) { new (room) T{}; }};
}

template <class T, class Element, std::size_t Capacity>
struct ArrayAccess {
  static constexpr Kind kind = Kind::array;
  using Item = Element;
  static constexpr Sequence table{Capacity, [](const void*) { return Capacity; },
                                  [](const void* array) { return array; },
                                  [](void*, std::size_t size) { return size == Capacity; }};
};

template <class T>
struct SequenceAccess;

template <class T, std::size_t N>
struct SequenceAccess<T[N]> : ArrayAccess<T[N], T, N> {};

template <class T, std::size_t N>
struct SequenceAccess<std::array<T, N>> : ArrayAccess<std::array<T, N>, T, N> {};

template <class T, std::size_t N>
struct SequenceAccess<List<T, N>> {
  static constexpr Kind kind = Kind::list;
  using Item = T;
  using Self = List<T, N>;
  static constexpr Sequence table{
      N, [](const void* list) { return static_cast<const Self*>(list)->size(); },
      [](const void* list) -> const void* { return static_cast<const Self*>(list)->data(); },
      [](void* list, std::size_t size) { return static_cast<Self*>(list)->resize(size); }};
};

template <class T>
struct SequenceAccess<std::optional<T>> {
  static constexpr Kind kind = Kind::optional;
  using Item = T;
  using Self = std::optional<T>;
  static constexpr Sequence table{
      1, [](const void* self) -> std::size_t { return *static_cast<const Self*>(self) ? 1 : 0; },
      [](const void* self) -> const void* {
        const Self& optional = *static_cast<const Self*>(self);
        return optional ? &*optional : nullptr;
      },
      [](void* self, std::size_t size) {
        Self& optional = *static_cast<Self*>(self);
        if (size == 0) optional.reset();
        if (size == 1 && !optional) optional.emplace();
        return size <= 1;
      }};
};

template <std::size_t N>
struct SequenceAccess<Text<N>> {
  static constexpr Kind kind = Kind::text;
  using Item = std::uint8_t;
  using Self = Text<N>;
  static constexpr Sequence table{
      N, [](const void* text) { return static_cast<const Self*>(text)->size(); },
      [](const void* text) -> const void* { return static_cast<const Self*>(text)->view().data(); },
      [](void* self, std::size_t size) {
        // Assigning a text its own bytes only sets the length.
        Self& text = *static_cast<Self*>(self);
        const char* first_byte = text.view().data();
        return size <= N && text.assign({first_byte, size});
      }};
};

template <std::size_t Count>
constexpr bool names_differ(const std::array<Member, Count>& members) {
  for (std::size_t i = 0; i < Count; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (members[i].value == members[j].value) return false;
    }
  }
  return true;
}

template <class T>
constexpr Type describe_declared() {
  Type type = basic_type<T>(bare_name(declaration<T>.name), declared_kind<T>);
  type.members = declaration<T>.members;
  if constexpr (std::is_enum_v<T>) {
    type.is_signed = std::is_signed_v<std::underlying_type_t<T>>;
  } else {
    static_assert(std::is_aggregate_v<T> && std::is_trivially_copyable_v<T>,
                  "A reflected type must be a plain struct: public fields, and no constructor, "
                  "destructor or virtual function.");
    static_assert(names_differ(declaration<T>.members),
                  "KOHAKU_REFLECT names a field twice. Name each field once.");
  }
  return type;
}

template <class T>
constexpr Type describe() {
  static_assert(!std::is_floating_point_v<T>,
                "A float or double gives different results on different targets. Use Fixed.");
  static_assert(!std::is_pointer_v<T> && !std::is_reference_v<T>,
                "A pointer cannot be snapshotted. Use an Entity, a Handle, an index or a Text<N>.");
  static_assert(!std::is_same_v<T, char>,
                "A char is signed on some targets only. Use std::uint8_t, or Text<N> for text.");
  if constexpr (std::is_same_v<T, bool>) {
    return basic_type<T>("bool", Kind::boolean);
  } else if constexpr (std::is_integral_v<T>) {
    return basic_type<T>("integer", Kind::integer, std::is_signed_v<T>);
  } else if constexpr (std::is_same_v<T, Fixed>) {
    return basic_type<T>("Fixed", Kind::fixed, true);
  } else if constexpr (std::is_same_v<T, Wide>) {
    return basic_type<T>("Wide", Kind::wide, true);
  } else if constexpr (std::is_same_v<T, Angle>) {
    return basic_type<T>("Angle", Kind::angle);
  } else if constexpr (std::is_same_v<T, Duration>) {
    return basic_type<T>("Duration", Kind::duration, true);
  } else if constexpr (requires { T::asset_kind; }) {
    Type type = basic_type<T>("Handle", Kind::asset);
    type.asset_kind = T::asset_kind;
    return type;
  } else if constexpr (requires { SequenceAccess<T>::kind; }) {
    Type type = basic_type<T>("sequence", SequenceAccess<T>::kind);
    type.element = &type_table<typename SequenceAccess<T>::Item>;
    type.sequence = &SequenceAccess<T>::table;
    return type;
  } else if constexpr (Declared<T>) {
    return describe_declared<T>();
  } else {
    static_assert(std::is_trivially_copyable_v<T>,
                  "This type owns memory, so it cannot be snapshotted. Use List<T, N> for a vector "
                  "and Text<N> for a string.");
    static_assert(
        std::is_floating_point_v<T> || std::is_pointer_v<T> || !std::is_trivially_copyable_v<T>,
        "This type has no reflection line. Add KOHAKU_REFLECT(Type, every, field) after "
        "it, in the same namespace.");
    return {};
  }
}

template <class... Members>
constexpr Declaration<sizeof...(Members)> declare(const char* name, Members... members) {
  return {name, {members...}};
}

}  // namespace kohaku::detail
