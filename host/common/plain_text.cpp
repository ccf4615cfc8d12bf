#include <unicode/unistr.h>

#include <cstdint>

#include "common/files.hpp"

namespace kohaku::host {
namespace {

/// Null for UTF-8, which is left as it is, so that a reader can say where it is not valid.
const char* wide_encoding_of(std::string_view bytes) {
  // Without a byte-order mark, UTF-16 shows by the zero halves of its first two characters.
  if (bytes.size() >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0) return "UTF-16BE";
  if (bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) return "UTF-16LE";
  return bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE") ? "UTF-16" : nullptr;
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  std::string converted;
  if (const char* encoding = wide_encoding_of(bytes)) {
    const auto whole_units = static_cast<std::int32_t>(bytes.size() / 2 * 2);
    bytes = icu::UnicodeString(bytes.data(), whole_units, encoding).toUTF8String(converted);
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
