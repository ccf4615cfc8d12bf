#include "break_rules.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace kohaku::detail {
namespace {

using enum BreakClass;

struct Members {
  BreakClass kind;
  std::u16string_view characters;
};

constexpr std::array<Members, 22> members{
    Members{space, u" \t"},
    Members{digit, u"0123456789"},
    Members{opening, u"([{¡¿‚„⁅⁽₍⟨"},
    Members{wide_opening, u"\u2329〈《「『【〔〖〘〚〝﹙﹛﹝（［｛｟｢"},
    Members{closing, u"}\u232A⁆⁾₎⟩、。〉》」』】〕〗〙〛〞〟﹐﹒﹚﹜﹞），．］｝｠｡｣､"},
    Members{parenthesis, u")]"},
    Members{quote, u"\"'«»‘’‛“”‟‹›"},
    Members{exclamation, u"!?﹖﹗！？"},
    Members{separator, u",.:;\u037E⁄"},
    Members{slash, u"/"},
    Members{non_starter, u"‼‽⁇⁈⁉々〜〻〼゛゜ゝゞ゠・ーヽヾ﹔﹕：；･ﾞﾟ"},
    Members{non_starter, u"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"},
    Members{ellipsis, u"․‥…⋯"},
    Members{prefix, u"$+\\£¤¥±№−∓﹩＄￡￥￦"},
    Members{postfix, u"%¢°⁗₧₶₻₾℃℉﹪％￠"},
    Members{hyphen, u"-"},
    Members{break_after, u"|\u00AD\u2010‒–‧\u205F\u3000"},
    Members{break_before, u"´ˈˌ˟\u1FFD"},
    Members{em_dash, u"—"},
    Members{glue, u"\u00A0\u034F\u2007\u2011\u202F"},
    Members{word_joiner, u"\u2060\uFEFF"},
    Members{zero_space, u"\u200B"},
};

struct Range {
  char32_t first;
  char32_t last;
  BreakClass kind;
};

/// For the characters that `members` lacks, in order.
constexpr std::array<Range, 33> ranges{
    Range{0x0000, 0x001F, mark},         // Controls
    Range{0x007F, 0x009F, mark},         // Controls
    Range{0x0300, 0x036F, mark},         // Accents
    Range{0x0483, 0x0489, mark},         // Cyrillic accents
    Range{0x1100, 0x115F, ideograph},    // The first parts of Korean syllables
    Range{0x1160, 0x11FF, mark},         // Their other parts
    Range{0x1DC0, 0x1DFF, mark},         // Accents
    Range{0x2000, 0x200A, break_after},  // Spaces of set widths
    Range{0x200C, 0x200F, mark},         // Joiners, and marks of direction
    Range{0x202A, 0x202E, mark},         // Changes of direction
    Range{0x2030, 0x2037, postfix},      // Per mille, and primes
    Range{0x2066, 0x206F, mark},         // Controls
    Range{0x20A0, 0x20CF, prefix},       // Currencies
    Range{0x20D0, 0x20FF, mark},         // Accents for symbols
    Range{0x2E80, 0x3029, ideograph},    // Radicals and symbols
    Range{0x302A, 0x302F, mark},         // Tone marks
    Range{0x3030, 0x3098, ideograph},    // Hiragana
    Range{0x3099, 0x309A, mark},         // Voicing marks
    Range{0x309B, 0x31EF, ideograph},    // Katakana, Bopomofo and Korean letters
    Range{0x31F0, 0x31FF, non_starter},  // Small katakana
    Range{0x3200, 0x9FFF, ideograph},    // Chinese characters
    Range{0xAC00, 0xD7A3, ideograph},    // Korean syllables
    Range{0xF900, 0xFAFF, ideograph},    // Chinese characters
    Range{0xFE00, 0xFE0F, mark},         // Variation selectors
    Range{0xFE20, 0xFE2F, mark},         // Accents
    Range{0xFE30, 0xFE6F, ideograph},    // Small forms
    Range{0xFF00, 0xFF66, ideograph},    // Full-width forms
    Range{0xFF67, 0xFF70, non_starter},  // Small half-width katakana
    Range{0xFF71, 0xFFE6, ideograph},    // Half-width forms
    Range{0x1F000, 0x1F3FA, ideograph},  // Emoji
    Range{0x1F3FB, 0x1F3FF, mark},       // Their skin tones
    Range{0x1F400, 0x3FFFF, ideograph},  // Emoji, and rare Chinese characters
    Range{0xE0000, 0xE0FFF, mark},       // Tags and variation selectors
};

struct ClassMember {
  char16_t character = 0;
  BreakClass kind = letter;
};

constexpr std::size_t member_count = [] {
  std::size_t count = 0;
  for (const Members& some : members) count += some.characters.size();
  return count;
}();

constexpr std::array<ClassMember, member_count> sorted_members = [] {
  std::array<ClassMember, member_count> all{};
  ClassMember* next = all.data();
  for (const Members& some : members) {
    for (const char16_t character : some.characters) *next++ = {character, some.kind};
  }
  std::sort(all.begin(), all.end(),
            [](ClassMember a, ClassMember b) { return a.character < b.character; });
  return all;
}();

BreakClass class_of(char32_t character) {
  // Most text is made of these, which need no search.
  if (character >= U'a' && character <= U'z') return letter;
  if (character == U' ') return space;
  const auto member =
      std::ranges::lower_bound(sorted_members, character, {}, &ClassMember::character);
  if (member != sorted_members.end() && member->character == character) return member->kind;
  const auto range = std::ranges::lower_bound(ranges, character, {}, &Range::last);
  return range != ranges.end() && range->first <= character ? range->kind : letter;
}

template <BreakClass... Kinds>
constexpr bool is(BreakClass kind) {
  constexpr std::uint32_t set = ((std::uint32_t{1} << static_cast<unsigned>(Kinds)) | ...);
  return (set >> static_cast<unsigned>(kind) & 1U) != 0;
}

// The numbers in the next two functions are those of the algorithm's rules.

bool join_even_over_spaces(BreakClass left, BreakClass right) {
  if (is<word_joiner, closing, parenthesis, exclamation, separator, slash>(right))
    return true;                                                    // 11, 13
  if (is<opening, wide_opening>(left)) return true;                 // 14
  if (left == quote) return is<opening, wide_opening>(right);       // 15
  if (is<closing, parenthesis>(left)) return right == non_starter;  // 16
  return left == em_dash && right == em_dash;                       // 17
}

bool join_as_neighbors(BreakClass left, BreakClass right) {
  if (is<word_joiner, glue, quote, break_before>(left)) return true;              // 11, 12, 19, 21
  if (right == glue) return !is<break_after, hyphen>(left);                       // 12a
  if (is<quote, break_after, hyphen, non_starter, ellipsis>(right)) return true;  // 19, 21, 22
  switch (left) {                                                                 // 23 to 30
    case letter:
    case digit: return is<letter, digit, prefix, postfix, opening>(right);
    case ideograph: return right == postfix;
    case prefix: return is<letter, digit, ideograph, opening, wide_opening>(right);
    case postfix: return is<letter, digit, opening, wide_opening>(right);
    case closing: return is<prefix, postfix>(right);
    case parenthesis: return is<letter, digit, prefix, postfix>(right);
    case separator: return is<letter, digit>(right);
    case hyphen:
    case slash: return right == digit;
    default: return false;
  }
}

}  // namespace

bool BreakRules::may_break_before(char32_t character) {
  constexpr char32_t zero_width_joiner = 0x200D;
  BreakClass kind = class_of(character);
  const bool after_joiner = std::exchange(after_joiner_, character == zero_width_joiner);
  const bool after_space = std::exchange(after_space_, kind == space);
  if (kind == space) return false;
  if (kind == mark) {
    if (!after_space && before_ != zero_space) return false;
    kind = letter;  // It has no character to be a part of.
  }
  const BreakClass before = std::exchange(before_, kind);
  if (kind == zero_space || after_joiner) return false;
  if (before == zero_space) return true;
  if (join_even_over_spaces(before, kind)) return false;
  return after_space || !join_as_neighbors(before, kind);
}

}  // namespace kohaku::detail
