#include <kohaku/base/text.hpp>

namespace kohaku {
namespace detail {

std::size_t Piece::write(std::span<char> room) const {
  std::array<char, 20> digits{};
  std::string_view text = words_;
  if (is_number_) {
    const auto bits = static_cast<std::uint64_t>(number_);
    std::uint64_t rest = number_ < 0 ? 0 - bits : bits;
    std::size_t first = digits.size();
    do {
      digits[--first] = static_cast<char>('0' + rest % 10);
      rest /= 10;
    } while (rest != 0);
    if (number_ < 0) digits[--first] = '-';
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

}  // namespace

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
