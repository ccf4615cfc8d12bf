#include "import/tiled/stacking.hpp"

#include <algorithm>
#include <kohaku/tilemap/level.hpp>

namespace kohaku::bake::tiled {
namespace {

/// A game's own sprites must not vanish under the ground, so a doubt is settled upwards.
std::size_t actors_layer(const std::vector<Content>& layers) {
  const auto index_of = [&](Content content) {
    return static_cast<std::size_t>(std::ranges::find(layers, content) - layers.begin());
  };
  if (index_of(Content::actors) < layers.size()) return index_of(Content::actors);
  for (std::size_t above = layers.size(); above > index_of(Content::tiles); --above) {
    if (layers[above - 1] >= Content::markers) return above - 1;
  }
  return layers.size();
}

/// Numbers the layers on one side of the actors', from the nearest. Neighbours that can share a
/// canvas layer get the same number, and those that can share the actors' get 0.
std::vector<int> levels_of(const std::vector<Content>& outwards) {
  std::vector<int> levels;
  int level = 0;
  Content last = Content::actors;
  for (const Content content : outwards) {
    if (content == Content::shapes || content == Content::markers) {
      levels.push_back(0);
      continue;
    }
    const bool shares = content == last && (content == Content::tiles || level == 0);
    level += shares ? 0 : 1;
    last = content;
    levels.push_back(level);
  }
  return levels;
}

/// The farthest level lies at `edge`, and the others near it, so that a game keeps the layers
/// around 0 for itself. There is room between two levels for the layers of sprites.
std::vector<int> spread(const std::vector<Content>& outwards, int edge) {
  constexpr int widest_gap = 10;
  std::vector<int> levels = levels_of(outwards);
  if (levels.empty()) return levels;
  const auto farthest = std::ranges::max_element(levels);
  const bool ends_in_tiles =
      outwards[static_cast<std::size_t>(farthest - levels.begin())] == Content::tiles;
  const int count = *farthest + (ends_in_tiles ? 0 : 1);
  const int gap = std::clamp(std::abs(edge) / 2 / count, 1, widest_gap);
  for (int& level : levels) {
    if (level != 0)
      level = std::max(std::abs(edge) - (count - level) * gap, 1) * (edge < 0 ? -1 : 1);
  }
  return levels;
}

}  // namespace

std::vector<int> stack_layers(const std::vector<Content>& layers, std::size_t chosen) {
  const auto actors = layers.begin() + static_cast<std::ptrdiff_t>(
                                           chosen < layers.size() ? chosen : actors_layer(layers));
  std::vector<int> stacked =
      spread({std::make_reverse_iterator(actors), layers.rend()}, Level::layer_below);
  std::ranges::reverse(stacked);
  if (actors == layers.end()) return stacked;
  stacked.push_back(0);
  for (const int layer : spread({actors + 1, layers.end()}, Level::layer_above)) {
    stacked.push_back(layer);
  }
  return stacked;
}

}  // namespace kohaku::bake::tiled
