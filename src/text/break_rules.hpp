// Where a line may end, by Unicode's line-breaking algorithm (UAX #14, version 15.0), for Latin,
// Greek, Cyrillic, Chinese, Japanese and Korean. The letters of other scripts count as Latin ones.
#pragma once

#include <cstdint>

namespace kohaku::detail {

/// The algorithm's classes of characters, with its names for them. Those that act alike are one.
enum class BreakClass : std::uint8_t {
  letter,        ///< AL
  digit,         ///< NU
  ideograph,     ///< ID, and Korean syllables and emoji
  opening,       ///< OP
  wide_opening,  ///< OP, of East Asian width
  closing,       ///< CL
  parenthesis,   ///< CP: a closing one, which a word may follow, as in "(s)he".
  quote,         ///< QU
  exclamation,   ///< EX
  separator,     ///< IS
  slash,         ///< SY
  non_starter,   ///< NS and CJ
  ellipsis,      ///< IN
  prefix,        ///< PR
  postfix,       ///< PO
  hyphen,        ///< HY
  break_after,   ///< BA
  break_before,  ///< BB
  em_dash,       ///< B2
  glue,          ///< GL
  word_joiner,   ///< WJ
  zero_space,    ///< ZW
  space,         ///< SP
  mark,          ///< CM, and whatever else is a part of the character before it
};

/// Follows one line from its start.
class BreakRules {
 public:
  /// Takes the line's next character. The answer for its first one means nothing.
  [[nodiscard]] bool may_break_before(char32_t character);

 private:
  BreakClass before_ = BreakClass::zero_space;  ///< Of the last character that is no space or mark.
  bool after_space_ = false;
  bool after_joiner_ = false;
};

}  // namespace kohaku::detail
