// Finds out whether a reflection line names every field of a struct, by asking how many
// initialisers the struct, and each of its bases, will take.
#pragma once

#include <cstddef>
#include <kohaku/base/detail/warnings.hpp>
#include <type_traits>
#include <utility>

namespace kohaku::detail {

/// What the type of `&Self::name` tells: the field's type, and which struct declares it.
template <class Pointer>
struct Named;

template <class Field, class Declarer>
struct Named<Field Declarer::*> {
  using Owner = Declarer;
  using Item = std::remove_cv_t<std::remove_all_extents_t<Field>>;
  static constexpr std::size_t size = sizeof(Field);
  /// Without braces, a C array takes an initialiser for each item.
  static constexpr std::size_t items = size / sizeof(Item);
};

// These conversions never run. They have bodies since a std::optional's constructor names them.

struct AnyField {
  template <class T>
  operator T&() const {
    __builtin_trap();
  }
};

/// Initialises a field of one of these types. For any other struct the compiler goes on to that
/// one's fields, which counts those of an anonymous struct; a union stops it.
template <class... Items>
struct FieldAmong {
  template <class T>
    requires(std::is_same_v<std::remove_cv_t<T>, Items> || ...)
  operator T() const {
    __builtin_trap();
  }
  template <class T>
    requires std::is_union_v<T>
  operator T() const = delete;
};

// No pack expands to `{}, {}, {}`, so each count up to 63 has a case of its own.
// clang-format off
#define KOHAKU_DETAIL_CASES_1(count, ...) \
  if constexpr (Count == (count)) more = requires { Part{Bases{}..., __VA_ARGS__}; };
#define KOHAKU_DETAIL_CASES_4(count, ...)                 \
  KOHAKU_DETAIL_CASES_1(count, __VA_ARGS__)               \
  KOHAKU_DETAIL_CASES_1((count) + 1, __VA_ARGS__, {})     \
  KOHAKU_DETAIL_CASES_1((count) + 2, __VA_ARGS__, {}, {}) \
  KOHAKU_DETAIL_CASES_1((count) + 3, __VA_ARGS__, {}, {}, {})
#define KOHAKU_DETAIL_4 {}, {}, {}, {}
#define KOHAKU_DETAIL_16 KOHAKU_DETAIL_4, KOHAKU_DETAIL_4, KOHAKU_DETAIL_4, KOHAKU_DETAIL_4
#define KOHAKU_DETAIL_CASES_16(count, ...)                                          \
  KOHAKU_DETAIL_CASES_4(count, __VA_ARGS__)                                         \
  KOHAKU_DETAIL_CASES_4((count) + 4, __VA_ARGS__, KOHAKU_DETAIL_4)                  \
  KOHAKU_DETAIL_CASES_4((count) + 8, __VA_ARGS__, KOHAKU_DETAIL_4, KOHAKU_DETAIL_4) \
  KOHAKU_DETAIL_CASES_4((count) + 12, __VA_ARGS__, KOHAKU_DETAIL_4, KOHAKU_DETAIL_4, KOHAKU_DETAIL_4)

/// Whether `Part` has more than `Count` fields after its bases.
template <int Count, class Part, class... Bases>
constexpr bool takes_more_than() {
  bool more = false;
  KOHAKU_DETAIL_CASES_16(0, {})
  KOHAKU_DETAIL_CASES_16(16, {}, KOHAKU_DETAIL_16)
  KOHAKU_DETAIL_CASES_16(32, {}, KOHAKU_DETAIL_16, KOHAKU_DETAIL_16)
  KOHAKU_DETAIL_CASES_16(48, {}, KOHAKU_DETAIL_16, KOHAKU_DETAIL_16, KOHAKU_DETAIL_16)
  return more;
}
// clang-format on

template <class... Fields>
struct Naming {
  /// Whether all of `Part` is named. `Bases` are those of its bases that have been looked at.
  template <class Part, class... Bases>
  static constexpr bool covers() {
    if constexpr (std::is_empty_v<Part>) {
      return true;
    } else if constexpr (!std::is_aggregate_v<Part>) {
      return leaves_no_room<Part>();
    } else if constexpr (requires {
                           Part{Exactly<Bases>{}..., NextBase<false, Part, Bases...>{}};
                         }) {
      return requires { Part{Exactly<Bases>{}..., NextBase<true, Part, Bases...>{}}; };
    } else {
      constexpr std::size_t items =
          ((std::is_same_v<typename Fields::Owner, Part> ? Fields::items : 0) + ... + 0);
      // A compiler takes minutes over the items of a large array, so then it counts whole fields.
      if constexpr (items > 128) {
        constexpr int fields = ((std::is_same_v<typename Fields::Owner, Part> ? 1 : 0) + ... + 0);
        return !takes_more_than<fields, Part, Exactly<Bases>...>();
      } else {
        return takes_exactly<Part, Bases...>(std::make_index_sequence<items>{});
      }
    }
  }

 private:
  template <class Part, class Field>
  static constexpr std::size_t size_within =
      std::is_base_of_v<typename Field::Owner, Part> ? Field::size : 0;

  /// A base with a constructor cannot be counted, but it may be too large for what is named.
  template <class Part>
  static constexpr bool leaves_no_room() {
    constexpr std::size_t unit = alignof(Part);
    return (((size_within<Part, Fields> + unit - 1) / unit * unit) + ... + 0) >= sizeof(Part);
  }

  template <class Base>
  struct Exactly {
    operator Base() const;
  };

  /// Initialises the base after `Bases`; if `Whole`, only when it and all after it are named.
  template <bool Whole, class Part, class... Bases>
  struct NextBase {
    template <class T>
    static constexpr bool accepts() {
      if constexpr (!std::is_base_of_v<T, Part> || std::is_same_v<T, Part> ||
                    (std::is_base_of_v<T, Bases> || ...)) {
        return false;
      } else if constexpr (Whole) {
        return covers<T>() && covers<Part, Bases..., T>();
      } else {
        return true;
      }
    }

    template <class T>
      requires(accepts<T>())
    operator T() const;
    // Deleted, not absent, or the compiler would try the first field of `T` instead.
    template <class T>
      requires(!accepts<T>())
    operator T() const = delete;
  };

  template <std::size_t>
  using Item = FieldAmong<typename Fields::Item...>;

  template <class Part, class... Bases, std::size_t... Index>
  static constexpr bool takes_exactly(std::index_sequence<Index...> /*items*/) {
    return requires { Part{Exactly<Bases>{}..., Item<Index>{}...}; } && !requires {
      Part{Exactly<Bases>{}..., Item<Index>{}..., AnyField{}};
    } && !requires { Part{Exactly<Bases>{}..., Item<Index>{}..., {}}; };
  }
};

/// Warns if a field is left out. What is no aggregate is refused later, for that reason, and a line
/// that names parts of fields, as in `position.x`, cannot be counted.
template <class T, class... Pointers>
constexpr bool names_every_field() {
  // Two branches, since the second test must not be compiled for these types.
  // NOLINTNEXTLINE(bugprone-branch-clone)
  if constexpr (!std::is_aggregate_v<T> || (std::is_pointer_v<Pointers> || ...)) {
    return true;
  } else if constexpr (!std::is_union_v<T> && Naming<Named<Pointers>...>::template covers<T>()) {
    return true;
  } else {
    warn_of_a_field_left_out<T>();
    return false;
  }
}

}  // namespace kohaku::detail
