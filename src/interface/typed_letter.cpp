// Ports report keys and not text, so a key is looked up in the alphabet by its place or its label.
#include "typed_letter.hpp"

#include <algorithm>
#include <array>

#include "name_layout.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// Scan codes, in the order of `Alphabet::keys`.
constexpr std::array<std::uint8_t, 34> letter_places{16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27,
                                                     30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 44,
                                                     45, 46, 47, 48, 49, 50, 51, 52, 53, 41};

/// The capital, for a letter; 0 for a key that types nothing.
char32_t label_of(Key key) {
  const auto counted_from = [&](Key first, char32_t label) {
    return static_cast<char32_t>(label + static_cast<unsigned>(key) - static_cast<unsigned>(first));
  };
  if (key >= Key::a && key <= Key::z) return counted_from(Key::a, U'A');
  if (key >= Key::digit1 && key <= Key::digit9) return counted_from(Key::digit1, U'1');
  if (key >= Key::numpad0 && key <= Key::numpad9) return counted_from(Key::numpad0, U'0');
  switch (key) {
    case Key::digit0: return U'0';
    case Key::space: return U' ';
    case Key::minus: return U'-';
    case Key::period: return U'.';
    case Key::comma: return U',';
    case Key::apostrophe: return U'\'';
    default: return 0;
  }
}

/// For the Latin-1, Greek and Cyrillic capitals. Any other character stays as it is.
char32_t small_letter(char32_t capital) {
  const auto within = [&](char32_t first, char32_t last) {
    return capital >= first && capital <= last;
  };
  if (within(U'Ѐ', U'Џ')) return capital + (U'ѐ' - U'Ѐ');
  const bool has_small =
      within(U'A', U'Z') || within(U'À', U'Þ') || within(U'Α', U'Ω') || within(U'А', U'Я');
  return has_small ? capital + (U'a' - U'A') : capital;
}

std::string_view find_letter(std::string_view letters, char32_t wanted) {
  while (!letters.empty()) {
    const char* start = letters.data();
    if (take_character(letters) == wanted) return {start, letters.data()};
  }
  return {};
}

std::string_view either_case(std::string_view letters, char32_t capital, bool shifted) {
  const std::string_view large = find_letter(letters, capital);
  const std::string_view small = find_letter(letters, small_letter(capital));
  return small.empty() || (shifted && !large.empty()) ? large : small;
}

}  // namespace

std::string_view letter_at(std::string_view text, std::size_t index) {
  for (; index > 0 && !text.empty(); --index) static_cast<void>(take_character(text));
  return text.empty() ? text : take_letter(text);
}

std::string_view typed_letter(const Alphabet& alphabet, const InputEvent& key_down, bool shifted) {
  const auto key = static_cast<Key>(key_down.code);
  const unsigned code = key_down.scan_code != 0 ? key_down.scan_code : usual_scan_code(key);
  const auto place = std::ranges::find(letter_places, code);
  if (place != letter_places.end()) {
    std::string_view own =
        letter_at(alphabet.keys, static_cast<std::size_t>(place - letter_places.begin()));
    if (!own.empty()) return either_case(alphabet.letters, take_character(own), shifted);
  }
  const char32_t label = label_of(key);
  return label == 0 ? std::string_view() : either_case(alphabet.letters, label, shifted);
}

}  // namespace kohaku::detail
