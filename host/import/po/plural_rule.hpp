// A header's Plural-Forms, as a program for `detail::plural_form`.
#pragma once

#include <cstdint>
#include <string>

#include "import/po/po_file.hpp"

namespace kohaku::bake {

struct PluralRule {
  std::uint8_t forms = 0;  ///< 0 if the file has no rule.
  std::string program{};
};

/// Throws a `PoMistake`.
[[nodiscard]] PluralRule plural_rule_of(const PoFile& file);

}  // namespace kohaku::bake
