#pragma once

#include <kohaku/interface/name_entry.hpp>

namespace kohaku::detail {

/// The letter of the alphabet that a key types; empty if none.
[[nodiscard]] std::string_view typed_letter(const Alphabet& alphabet, const InputEvent& key_down,
                                            bool shifted);

/// Empty if the text has fewer.
[[nodiscard]] std::string_view letter_at(std::string_view text, std::size_t index);

}  // namespace kohaku::detail
