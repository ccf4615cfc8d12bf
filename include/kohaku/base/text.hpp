// Text of fixed capacity, which can live in a component, and formatting without a heap.
//
//   Text<16> label = "Score ";
//   label.append(12);
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

namespace kohaku {

namespace detail {

/// A word or a number on its way into a text.
class Piece {
 public:
  template <std::convertible_to<std::string_view> Words>
  constexpr Piece(const Words& words) : words_(words) {}
  template <std::integral Integer>
  constexpr Piece(Integer number) : number_(static_cast<std::int64_t>(number)), is_number_(true) {}

  /// Writes what fits of the piece, and returns its whole length.
  [[nodiscard]] std::size_t write(std::span<char> room) const;

 private:
  std::string_view words_;
  std::int64_t number_ = 0;
  bool is_number_ = false;
};

/// Appends to the first `size` bytes of `storage`. False if the end had to be cut.
bool append(std::span<char> storage, std::uint16_t& size, std::initializer_list<Piece> pieces);

/// The longest start of `text` that has at most `limit` bytes and splits no UTF-8 character.
constexpr std::size_t whole_characters(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return text.size();
  while (limit > 0 && (static_cast<unsigned char>(text[limit]) & 0xC0U) == 0x80U) --limit;
  return limit;
}

}  // namespace detail

/// Up to `Capacity` bytes of UTF-8. A literal that is too long does not compile; other text is cut
/// between characters, which `assign` and `append` report by returning false.
template <std::size_t Capacity>
class Text {
  static_assert(Capacity > 0 && Capacity <= UINT16_MAX);

 public:
  constexpr Text() = default;
  template <std::size_t Size>
  constexpr Text(const char (&literal)[Size]) {
    static_assert(Size - 1 <= Capacity, "This text is too long: raise the N of its Text<N>.");
    assign(literal);
  }
  constexpr explicit Text(std::string_view text) { assign(text); }

  constexpr bool assign(std::string_view text) {
    size_ = static_cast<std::uint16_t>(detail::whole_characters(text, Capacity));
    for (std::size_t i = 0; i < size_; ++i) bytes_[i] = text[i];
    return size_ == text.size();
  }

  /// Appends any mix of text and integers.
  template <class... Pieces>
  bool append(const Pieces&... pieces) {
    return detail::append(bytes_, size_, {detail::Piece(pieces)...});
  }

  constexpr void clear() { size_ = 0; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr std::string_view view() const { return {bytes_.data(), size_}; }
  constexpr operator std::string_view() const { return view(); }

  constexpr bool operator==(const Text& other) const { return view() == other.view(); }
  template <std::convertible_to<std::string_view> Other>
  constexpr bool operator==(const Other& other) const {
    return view() == std::string_view(other);
  }

 private:
  std::uint16_t size_ = 0;
  std::array<char, Capacity> bytes_{};
};

/// Compares ASCII letters without regard to case.
[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);

}  // namespace kohaku
