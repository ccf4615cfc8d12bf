#include <array>
#include <bit>
#include <kohaku/text/font.hpp>

namespace kohaku::detail {

char32_t take_character(std::string_view& text) {
  constexpr char32_t replacement = 0xFFFD;
  constexpr std::array<char32_t, 5> lowest_of_length{0, 0, 0x80, 0x800, 0x10000};

  const auto lead = static_cast<std::uint8_t>(text.front());
  text.remove_prefix(1);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return lead;
  if (length == 1 || length > 4) return replacement;

  char32_t character = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    const std::uint8_t next = text.empty() ? 0 : static_cast<std::uint8_t>(text.front());
    if ((next & 0xC0U) != 0x80U) return replacement;
    character = character << 6U | (next & 0x3FU);
    text.remove_prefix(1);
  }
  const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
  const bool exists = character >= lowest_of_length[length] && character <= 0x10FFFF;
  return exists && !is_surrogate ? character : replacement;
}

}  // namespace kohaku::detail
