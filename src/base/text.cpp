#include <cstring>
#include <kohaku/base/detail/old_rules.hpp>
#include <kohaku/base/text.hpp>

namespace kohaku {
namespace detail {
namespace {

/// Divides by ten in three short steps, since a board has no division of 64 bits.
std::uint32_t take_last_digit(std::uint64_t& number) {
  const auto high = static_cast<std::uint32_t>(number >> 32U);
  const std::uint32_t middle = high % 10 << 16U | static_cast<std::uint32_t>(number) >> 16U;
  const std::uint32_t low = middle % 10 << 16U | static_cast<std::uint16_t>(number);
  number = std::uint64_t{high / 10} << 32U | (middle / 10 << 16U | low / 10);
  return low % 10;
}

}  // namespace

std::size_t Piece::write(std::span<char> room) const {
  std::array<char, 20> digits;
  std::string_view text(static_cast<const char*>(data_), size_ < first_form ? size_ : 0);
  if (size_ == terminated) {
    text = static_cast<const char*>(data_);
  } else if (size_ >= first_form) {
    const std::size_t width = (size_ - first_form) / 2;
    std::uint64_t bits = 0;
    std::memcpy(&bits, data_, width);
    const bool is_signed = (size_ - first_form) % 2 != 0 ||
                           (width == sizeof bits && old_rules::text_takes_all_as_signed.applies());
    const std::uint64_t sign_bit = std::uint64_t{1} << (8 * width - 1);
    const bool negative = is_signed && bits >= sign_bit;
    std::uint64_t rest = negative ? 2 * sign_bit - bits : bits;
    std::size_t first = digits.size();
    do {
      digits[--first] = static_cast<char>('0' + take_last_digit(rest));
    } while (rest != 0);
    if (negative) digits[--first] = '-';
    text = {&digits[first], digits.size() - first};
  }
  for (std::size_t i = 0; i < text.size() && i < room.size(); ++i) room[i] = text[i];
  return text.size();
}

namespace {

/// The length of `text` without a last character that lacks some of its bytes.
std::size_t without_cut_character(std::span<const char> text) {
  for (std::size_t back = 1; back <= 3 && back <= text.size(); ++back) {
    const auto byte = static_cast<unsigned char>(text[text.size() - back]);
    if (byte < 0x80) break;
    if (byte < 0xC0) continue;
    const std::size_t length = 2U + (byte >= 0xE0 ? 1U : 0U) + (byte >= 0xF0 ? 1U : 0U);
    return length > back ? text.size() - back : text.size();
  }
  return text.size();
}

/// `number` is the same value, as old rules showed it.
Spelling words_or_number(std::string_view words, std::int64_t number) {
  Spelling text;
  if (old_rules::text_takes_all_as_signed.applies()) {
    text.append(number);
  } else {
    text.append(words);
  }
  return text;
}

}  // namespace

Spelling spell(char value) { return words_or_number({&value, 1}, value); }

Spelling spell(char8_t value) {
  const auto byte = static_cast<char>(value);
  return words_or_number({&byte, 1}, value);
}

bool append(std::span<char> storage, std::uint16_t& size, std::initializer_list<Piece> pieces) {
  for (const Piece& piece : pieces) {
    const std::size_t end = size + piece.write(storage.subspan(size));
    if (end > storage.size()) {
      size = static_cast<std::uint16_t>(without_cut_character(storage));
      return false;
    }
    size = static_cast<std::uint16_t>(end);
  }
  return true;
}

}  // namespace detail

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (lower(a[i]) != lower(b[i])) return false;
  }
  return true;
}

}  // namespace kohaku
