// Checks a pack's translations against a program's phrases.
#pragma once

#include <string>
#include <vector>

#include "bake/phrases.hpp"

namespace kohaku::bake {

struct TranslationFinding {
  Pack::Entry catalog;  ///< Empty for a finding in the game's own code.
  bool is_error;
  /// "file:line: what is wrong", where the file is in the asset folder.
  std::string message;
};

/// Nothing if there are no phrases.
[[nodiscard]] std::vector<TranslationFinding> check_translations(const Pack& pack,
                                                                 const Phrases& phrases,
                                                                 const TextPlaces& places);

}  // namespace kohaku::bake
