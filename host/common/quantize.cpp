// Splits the group of colours with the largest error at its mean, again and again.
#include "common/quantize.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace kohaku::host {
namespace {

constexpr std::array channels{&Color::r, &Color::g, &Color::b};

struct Counted {
  Color color;
  double weight;
};

struct Group {
  explicit Group(std::span<Counted> members) : colors(members) {
    for (const auto channel : channels) {
      double weight = 0;
      double sum = 0;
      double squares = 0;
      for (const Counted& counted : colors) {
        const double value = counted.color.*channel;
        weight += counted.weight;
        sum += counted.weight * value;
        squares += counted.weight * value * value;
      }
      mean.*channel = static_cast<std::uint8_t>(std::lround(sum / weight));
      if (const double spread = squares - sum * sum / weight; colors.size() > 1 && spread > error) {
        error = spread;
        widest = channel;
        middle = sum / weight;
      }
    }
  }

  std::span<Counted> colors;
  Color mean;
  double error = 0;
  std::uint8_t Color::* widest = &Color::r;
  double middle = 0;
};

}  // namespace

Quantized quantize(std::span<const Color> colors, std::size_t most) {
  if (colors.empty()) return {};
  std::unordered_map<std::uint32_t, std::size_t> places;
  std::vector<Counted> distinct;
  for (const Color color : colors) {
    const auto [place, is_new] = places.emplace(color.argb(), distinct.size());
    if (is_new) distinct.push_back({color, 0});
    ++distinct[place->second].weight;
  }

  std::vector<Group> groups{Group(distinct)};
  while (groups.size() < most) {
    Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
    const std::span<Counted> upper = std::ranges::partition(
        worst.colors,
        [&](const Counted& counted) { return counted.color.*worst.widest <= worst.middle; });
    if (upper.empty() || upper.size() == worst.colors.size()) break;
    worst = Group(worst.colors.first(worst.colors.size() - upper.size()));
    groups.emplace_back(upper);
  }

  Quantized result;
  for (const Group& group : groups) {
    for (const Counted& counted : group.colors)
      places[counted.color.argb()] = result.palette.size();
    result.palette.push_back(group.mean);
  }
  result.indices.reserve(colors.size());
  for (const Color color : colors)
    result.indices.push_back(static_cast<std::uint8_t>(places[color.argb()]));
  return result;
}

}  // namespace kohaku::host
