#pragma once

#include <kohaku/reflect/reflect.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace kohaku::host {

/// Counts insertions, deletions, changes and swaps of neighbours, whatever the letter case.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

/// "; did you mean 'vsync'?" for the known name nearest to `wrong`; empty if none is near.
[[nodiscard]] std::string did_you_mean(std::string_view wrong,
                                       const std::vector<std::string>& known);

/// Those of a struct's fields, or of an enum's values.
[[nodiscard]] std::vector<std::string> names_of(const Type& type);

}  // namespace kohaku::host
