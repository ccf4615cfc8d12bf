#include "bake/utf8.hpp"

#include <array>
#include <bit>

namespace kohaku::bake {
namespace {

/// The first character that needs so many bytes after its first.
constexpr std::array<char32_t, 4> first_with_extra{0, 0x80, 0x800, 0x10000};

}  // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const auto extra = static_cast<std::size_t>(std::countl_one(lead) - 1);
  if (extra == 0 || extra >= first_with_extra.size() || extra > text.size()) return std::nullopt;
  char32_t code = lead & 0x3FU >> extra;
  for (const char letter : text.substr(0, extra)) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte & 0xC0U) != 0x80) return std::nullopt;
    code = code << 6U | (byte & 0x3FU);
  }
  if (code < first_with_extra[extra] || !is_code_point(code)) return std::nullopt;
  text.remove_prefix(extra);
  return code;
}

void append_code_point(std::string& text, char32_t code) {
  std::size_t extra = first_with_extra.size() - 1;
  while (code < first_with_extra[extra]) --extra;
  text += static_cast<char>((extra == 0 ? 0 : 0xFF80U >> extra) | code >> (6 * extra));
  while (extra-- > 0) text += static_cast<char>(0x80U | (code >> (6 * extra) & 0x3FU));
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

}  // namespace kohaku::bake
