#include "common/suggest.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace kohaku::host {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return std::tolower(static_cast<unsigned char>(a[i - 1])) ==
           std::tolower(static_cast<unsigned char>(b[j - 1]));
  };
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const std::vector<std::size_t> two_above = std::move(above);
    above = row;
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

std::string did_you_mean(std::string_view wrong, const std::vector<std::string>& known) {
  wrong = wrong.substr(0, 64);
  std::size_t least = wrong.size() / 2 + 2;
  const std::string* nearest = nullptr;
  for (const std::string& name : known) {
    if (const std::size_t distance = edit_distance(wrong, name); distance < least) {
      least = distance;
      nearest = &name;
    }
  }
  return nearest == nullptr ? "" : "; did you mean '" + *nearest + "'?";
}

std::vector<std::string> names_of(const Type& type) {
  std::vector<std::string> names;
  for (const Member& member : type.members) names.emplace_back(member.name);
  return names;
}

}  // namespace kohaku::host
