// What each kind of term in a query matches, and what it hands to the visitor.
#pragma once

#include <kohaku/ecs/detail/column.hpp>
#include <type_traits>

namespace kohaku {

/// The entity need not have `T`. The visitor gets a pointer, null where it has none.
template <class T>
struct Optional {};

/// The entity must have `T`, which the visitor does not get. Made for tags.
template <class T>
struct With {};

/// The entity must not have `T`.
template <class T>
struct Without {};

namespace detail {

/// The visitor gets a copy of `T`, blended between the last two steps.
template <class T>
struct Shown {};

/// A column with its addresses at hand, so that a loop need not load them again and again.
struct Source {
  const Column* column;
  std::byte* values;
  Bits present;
};

template <class T>
struct Term {
  static_assert(!std::is_reference_v<T> && !std::is_pointer_v<T>,
                "Name a query's components without & or *: Query<const Ball, Optional<Spin>>.");
  using Component = std::remove_const_t<T>;
  static constexpr bool passed = true;
  static constexpr bool writes = !std::is_const_v<T>;
  static Word matching(Word present) { return present; }
  static T& fetch(Source source, std::size_t slot, Fixed /*share*/) {
    return reinterpret_cast<T*>(source.values)[slot];
  }
};

template <class T>
struct Term<Optional<T>> : Term<T> {
  static Word matching(Word /*present*/) { return full_word; }
  static T* fetch(Source source, std::size_t slot, Fixed share) {
    const bool present = source.present.has(static_cast<std::uint32_t>(slot));
    return present ? &Term<T>::fetch(source, slot, share) : nullptr;
  }
};

template <class T>
struct Term<With<T>> : Term<const T> {
  static constexpr bool passed = false;
};

template <class T>
struct Term<Without<T>> : Term<With<T>> {
  static Word matching(Word present) { return ~present; }
};

template <class T>
struct Term<Shown<T>> : Term<const T> {
  static decltype(auto) fetch(Source source, std::size_t slot, Fixed share) {
    if constexpr (Interpolated<T>) {
      return source.column->template blended_at<T>(static_cast<std::uint32_t>(slot), share);
    } else {
      return Term<const T>::fetch(source, slot, share);
    }
  }
};

/// The read-only, blended form of a term.
template <class T>
struct ForView : std::type_identity<Shown<std::remove_const_t<T>>> {};
template <class T>
struct ForView<Optional<T>> : std::type_identity<Optional<const T>> {};
template <class T>
struct ForView<With<T>> : std::type_identity<With<T>> {};
template <class T>
struct ForView<Without<T>> : std::type_identity<Without<T>> {};

}  // namespace detail
}  // namespace kohaku
