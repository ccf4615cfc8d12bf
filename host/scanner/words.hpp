// Tests of a text against each of several words, which are given with spaces between them.
#pragma once

#include <algorithm>
#include <string_view>

namespace kohaku::scanner {

template <class Test>
bool any_word(std::string_view words, Test test) {
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(' ', start), words.size());
    if (test(words.substr(start, end - start))) return true;
    start = end + 1;
  }
  return false;
}

inline bool is_any(std::string_view text, std::string_view words) {
  return any_word(words, [&](std::string_view word) { return text == word; });
}
inline bool starts_with_any(std::string_view text, std::string_view words) {
  return any_word(words, [&](std::string_view word) { return text.starts_with(word); });
}
inline bool ends_with_any(std::string_view text, std::string_view words) {
  return any_word(words, [&](std::string_view word) { return text.ends_with(word); });
}
inline bool contains_any(std::string_view text, std::string_view words) {
  return any_word(words, [&](std::string_view word) { return text.find(word) != text.npos; });
}

}  // namespace kohaku::scanner
