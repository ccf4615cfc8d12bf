// One line that tells the engine a type's fields, or an enumeration's values.
//
//   enum class Side { left, right };
//   KOHAKU_REFLECT(Side, left, right);
//
//   struct Paddle { Side side; Fixed speed; };
//   KOHAKU_REFLECT(Paddle, side, speed);
//
// It stands after the type, in the same namespace. A field may be a bool, an integer, Fixed, Wide,
// Angle, Duration, Entity, a Handle, Text<N>, a reflected type, or an array, std::optional or
// List<T, N> of those. Anything else, or a field left out, does not compile.
#pragma once

#include <cstddef>
#include <kohaku/math/box.hpp>
#include <kohaku/math/random.hpp>
#include <kohaku/math/rect.hpp>
#include <kohaku/reflect/detail/describe.hpp>
#include <kohaku/reflect/detail/for_each.hpp>
#include <kohaku/reflect/type.hpp>

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are names, not expressions
#define KOHAKU_REFLECT(Name, ...)                                                          \
  [[maybe_unused]] constexpr auto kohaku_reflect(::kohaku::detail::Tag<Name> kohaku_tag) { \
    return []<class Self>(::kohaku::detail::Tag<Self>) {                                   \
      if constexpr (::std::is_enum_v<Self>) {                                              \
        return ::kohaku::detail::declare(                                                  \
            #Name KOHAKU_DETAIL_FOR_EACH(KOHAKU_DETAIL_VALUE, __VA_ARGS__));               \
      } else {                                                                             \
        static_assert(                                                                     \
            !::std::is_aggregate_v<Self> || !requires {                                    \
              Self{{} KOHAKU_DETAIL_FOR_EACH(KOHAKU_DETAIL_BRACES, __VA_ARGS__)};          \
            }, "KOHAKU_REFLECT leaves out a field of " #Name ". Name every field.");       \
        return ::kohaku::detail::declare(                                                  \
            #Name KOHAKU_DETAIL_FOR_EACH(KOHAKU_DETAIL_FIELD, __VA_ARGS__));               \
      }                                                                                    \
    }(kohaku_tag);                                                                         \
  }                                                                                        \
  static_assert(true)

#define KOHAKU_DETAIL_BRACES(name) \
  , {}
#define KOHAKU_DETAIL_VALUE(name) \
  , ::kohaku::Member { #name, nullptr, static_cast<::std::int32_t>(Self::name) }
#define KOHAKU_DETAIL_FIELD(name)                                                    \
  , ::kohaku::Member {                                                               \
    #name, &::kohaku::detail::type_table<decltype(Self::name)>, offsetof(Self, name) \
  }
// NOLINTEND(bugprone-macro-parentheses)

namespace kohaku {

/// The description of any type that a field may have.
template <class T>
[[nodiscard]] constexpr const Type& type_of() {
  return detail::type_table<std::remove_cv_t<T>>;
}

namespace detail {
template <>
inline constexpr Kind declared_kind<Vec2> = Kind::tuple;
template <>
inline constexpr Kind declared_kind<Point> = Kind::tuple;
template <>
inline constexpr Kind declared_kind<Size> = Kind::tuple;
template <>
inline constexpr Kind declared_kind<Rect> = Kind::tuple;
}  // namespace detail

KOHAKU_REFLECT(Vec2, x, y);
KOHAKU_REFLECT(Box, min, max);
KOHAKU_REFLECT(Point, x, y);
KOHAKU_REFLECT(Size, width, height);
KOHAKU_REFLECT(Rect, x, y, width, height);
KOHAKU_REFLECT(Random, state);

}  // namespace kohaku
