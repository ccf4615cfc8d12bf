#include "bake/utf8.hpp"

#include <unicode/unistr.h>
#include <unicode/utf8.h>

namespace kohaku::bake {

std::optional<char32_t> take_code_point(std::string_view& text) {
  const UChar32 code = icu::UnicodeString::fromUTF8(text.substr(0, U8_MAX_LENGTH)).char32At(0);
  // ICU gives U+FFFD for bad bytes, and the text may also hold that character itself.
  const bool is_bad = code == 0xFFFD && !text.starts_with("\uFFFD");
  text.remove_prefix(is_bad ? 1 : U8_LENGTH(code));
  return is_bad ? std::nullopt : std::optional(static_cast<char32_t>(code));
}

void append_code_point(std::string& text, char32_t code) {
  icu::UnicodeString(static_cast<UChar32>(code)).toUTF8String(text);
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

}  // namespace kohaku::bake
