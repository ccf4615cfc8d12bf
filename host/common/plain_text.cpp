#include <cstdint>

#include "common/files.hpp"

namespace kohaku::host {
namespace {

void append_utf8(std::string& text, std::uint32_t code) {
  const unsigned extra =
      (code >= 0x80 ? 1U : 0U) + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  const std::uint32_t lead = extra == 0 ? 0 : 0xFF80U >> extra;
  text += static_cast<char>(lead | code >> (6 * extra));
  for (unsigned rest = extra; rest-- > 0;)
    text += static_cast<char>(0x80U | (code >> (6 * rest) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) {
    const std::uint32_t first = static_cast<unsigned char>(bytes[at]);
    const std::uint32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8U | second : second << 8U | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    std::uint32_t code = unit(at);
    if ((code & 0xFC00U) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00U) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
    }
    append_utf8(text, (code & 0x1FF800U) == 0xD800 ? 0xFFFD : code);
  }
  return text;
}

/// Without a mark, UTF-16 shows by the zero halves of its first two characters.
bool has_zeros_at(std::string_view bytes, std::size_t first) {
  return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0 && bytes[1 - first] != 0;
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  std::string converted;
  const bool big_endian = bytes.starts_with("\xFE\xFF") || has_zeros_at(bytes, 0);
  if (big_endian || bytes.starts_with("\xFF\xFE") || has_zeros_at(bytes, 1)) {
    converted = from_utf16(bytes, big_endian);
    bytes = converted;
  }
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // DOS's end-of-file mark

  std::string text;
  text.reserve(bytes.size());
  bool after_return = false;
  for (const char letter : bytes) {
    if (letter != '\n' || !after_return) text += letter == '\r' ? '\n' : letter;
    after_return = letter == '\r';
  }
  return text;
}

}  // namespace kohaku::host
