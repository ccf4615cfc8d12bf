#include <kohaku/port/detail/json_writer.hpp>
#include <kohaku/text/font.hpp>
#include <utility>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

void JsonWriter::flush() {
  ok_ = ok_ && sink_.write(bytes_of({buffer_.data(), size_}));
  size_ = 0;
}

void JsonWriter::put(char letter) {
  if (size_ == buffer_.size()) flush();
  buffer_[size_++] = letter;
}

void JsonWriter::put(std::string_view letters) {
  for (const char letter : letters) put(letter);
}

void JsonWriter::put_digits(std::uint64_t number, unsigned base, int at_least) {
  if (number >= base || at_least > 1) put_digits(number / base, base, at_least - 1);
  put("0123456789abcdef"[number % base]);
}

void JsonWriter::begin_value() {
  if (std::exchange(needs_comma_, true)) put(',');
}

void JsonWriter::open(char bracket) {
  begin_value();
  put(bracket);
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  put(bracket);
  needs_comma_ = true;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  put(':');
  needs_comma_ = false;
  return *this;
}

void JsonWriter::bare(std::string_view letters) {
  begin_value();
  put(letters);
}

void JsonWriter::text(std::string_view text) {
  bare("\"");
  while (!text.empty()) {
    const char* first = text.data();
    const char32_t character = take_character(text);
    if (character < ' ' || character == U'\uFFFD') {
      put("\\u");
      put_digits(character, 16, 4);
      continue;
    }
    if (character == '"' || character == '\\') put('\\');
    put({first, text.data()});
  }
  put('"');
}

void JsonWriter::hash(std::uint64_t hash) {
  bare("\"");
  put_digits(hash, 16, 16);
  put('"');
}

void JsonWriter::natural(std::uint64_t number) {
  begin_value();
  put_digits(number, 10, 1);
}

void JsonWriter::ratio(std::int64_t numerator, std::int64_t denominator, int most_decimals) {
  bare(numerator < 0 ? "-" : "");
  const auto divisor = static_cast<std::uint64_t>(denominator);
  auto rest = static_cast<std::uint64_t>(numerator);
  if (numerator < 0) rest = 0 - rest;
  put_digits(rest / divisor, 10, 1);
  for (int place = 0; place < most_decimals && rest % divisor != 0; ++place) {
    if (place == 0) put('.');
    rest = rest % divisor * 10;
    put_digits(rest / divisor, 10, 1);
  }
}

bool JsonWriter::end_line() {
  put('\n');
  flush();
  needs_comma_ = false;
  return ok_;
}

}  // namespace kohaku::detail
