#include "visible_reach.hpp"

#include <algorithm>
#include <kohaku/math/fixed.hpp>

#include "texels.hpp"

namespace kohaku::detail {
namespace {

/// A sprite that stands still is measured in every frame too, so the search must end soon.
constexpr int most_texels_read = 4096;

/// The square of the reach, in halves of a texel. It goes inwards from the top and bottom rows,
/// and in each reads only those texels at the two ends that lie beyond the reach so far.
template <class Shows>
int squared_reach(Size size, int stride, Shows shows) {
  int farthest = 0;
  int ends = (size.width + 1) / 2;
  int unread = most_texels_read;
  for (int row = 0; 2 * row < size.height; ++row) {
    const auto to_corner = [&](int column) {
      const int across = size.width - 2 * column;
      const int down = size.height - 2 * row;
      return across * across + down * down;
    };
    while (ends > 0 && to_corner(ends - 1) <= farthest) --ends;
    if (ends == 0) break;
    if (unread <= 0) return to_corner(0);
    const int top = row * stride;
    const int bottom = (size.height - 1 - row) * stride;
    int left = 0;
    for (int right = size.width - 1; left != ends; ++left, --right) {
      if (shows(top + left) || shows(top + right) || shows(bottom + left) || shows(bottom + right))
        break;
    }
    if (left != ends) farthest = to_corner(left);
    unread -= 4 * left;
  }
  return farthest;
}

int squared_reach(const Image& image, const Rect& source) {
  const auto measure = [&](auto shows) { return squared_reach(source.size(), image.width, shows); };
  const Texture texture{image, source};
  const auto by_alpha = [&](const auto& texels) {
    return measure([&](int index) { return texels.argb(index) >> 24U != 0; });
  };
  if (image.opaque) return source.width * source.width + source.height * source.height;
  switch (image.format) {
    case ImageFormat::indexed8: return by_alpha(Indexed8Texels(texture));
    case ImageFormat::indexed4: return by_alpha(Indexed4Texels(texture));
    case ImageFormat::masked_rgb565:
      return measure([pixels = source_corner<Pixel16>(texture)](int index) {
        return pixels[index] != Image::clear_rgb565;
      });
    case ImageFormat::argb8888:
    case ImageFormat::masked_argb8888: return by_alpha(ArgbTexels(texture));
    default:
      return measure([&](int index) {
        return image.at({source.x + index % image.width, source.y + index / image.width}).a != 0;
      });
  }
}

}  // namespace

int visible_reach(const Image& image, const Rect& source) {
  const auto in_halves = static_cast<std::uint32_t>(squared_reach(image, source));
  return static_cast<int>(integer_sqrt(in_halves * 8 * 8)) + 1;
}

}  // namespace kohaku::detail
