// Warnings that are raised inside the engine's headers, for mistakes that must go on compiling.
#pragma once

// Compilers hide warnings in an installed library's headers. The line marker says that this is not
// one of those, and the pragma lets the marker pass -Wpedantic. It gives the next line's number.
#pragma GCC system_header
# 8 __FILE__

#pragma GCC diagnostic push
// They stay warnings under -Werror.
#pragma GCC diagnostic warning "-Wdeprecated-declarations"

namespace kohaku::detail {

template <class T>
[[deprecated(
    "KOHAKU_REFLECT leaves out a field of this type, so the hash, saves and traces miss it. Name "
    "every field, inherited ones too, and use std::optional or separate fields for a union.")]]
constexpr void a_field_is_left_out() {}

template <class T>
constexpr void warn_of_a_field_left_out() {
  a_field_is_left_out<T>();
}

#define KOHAKU_DETAIL_CONSTANT_WRAPS                                                              \
  "This constant is out of range, and wraps round: a Fixed holds -32768 to 32767. Divide before " \
  "you multiply, or use Fixed::ratio(), product() or Wide."

#if defined(__GNUC__) && !defined(__clang__)

// GCC instantiates a constexpr function early only if a constant's evaluation reaches it. The rest
// wait for the end of the file and go in order of first mention, so `mark_end` is ahead of
// `warn_if_constant`, which can thus tell the two cases apart. It warns once a file.
#pragma GCC diagnostic ignored "-Wnon-template-friend"

struct EndOfFile {
  friend auto is_marked(EndOfFile);
};
template <class>
struct EndMark {
  friend auto is_marked(EndOfFile) {}
};
template <class End>
void mark_end() {
  static_cast<void>(EndMark<End>{});
}
inline void mention_mark_end() { mark_end<EndOfFile>(); }

template <class>
[[deprecated(KOHAKU_DETAIL_CONSTANT_WRAPS)]] constexpr void a_constant_wraps() {}

template <class End = EndOfFile>
constexpr void warn_if_constant() {
  if constexpr (!requires { is_marked(End{}); }) a_constant_wraps<End>();
}

// The rest, such as a field's default, become constants only in the optimiser. It warns where a
// call to this is left, so the call must be neither inlined nor found to do nothing.
#pragma GCC diagnostic warning "-Wattribute-warning"

[[gnu::warning(KOHAKU_DETAIL_CONSTANT_WRAPS), gnu::noipa]] inline void a_folded_constant_wraps() {}

[[gnu::always_inline]] constexpr void warn_if_folded_out_of_range(long long raw) {
  if (__builtin_constant_p(raw) && raw != static_cast<int>(raw) &&
      !__builtin_is_constant_evaluated()) {
    a_folded_constant_wraps();
  }
}

#else

// Clang has an attribute for it: see KOHAKU_DETAIL_WARN_UNLESS.
constexpr void warn_if_constant() {}
constexpr void warn_if_folded_out_of_range(long long /*raw*/) {}

#endif

}  // namespace kohaku::detail

#pragma GCC diagnostic pop
