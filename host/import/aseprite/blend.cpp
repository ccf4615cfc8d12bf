#include "import/aseprite/blend.hpp"

#include <array>

namespace kohaku::bake::aseprite {
namespace {

template <class Mix>
Color mixed(Color from, Color to, int alpha, Mix mix) {
  const auto channel = [&](int a, int b) { return static_cast<std::uint8_t>(a + mix(b - a)); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          static_cast<std::uint8_t>(alpha)};
}

Color normal(Color below, Color above, int opacity) {
  const int cover = times(above.a, opacity);
  if (cover == 0) return below;
  const int alpha = cover + below.a - times(below.a, cover);
  return mixed(below, above, alpha, [&](int difference) { return difference * cover / alpha; });
}

/// The product shows only as far as there is something below to multiply with.
Color multiply(Color below, Color above, int opacity) {
  const Color product = normal(below, (above * below).with_alpha(above.a), opacity);
  Color result = normal(below, above, opacity);
  for (const int share : {int{below.a}, times(below.a, times(above.a, opacity))}) {
    result =
        mixed(result, product, result.a, [&](int difference) { return times(difference, share); });
  }
  return result;
}

}  // namespace

Blend blend_of(int mode) {
  if (mode == 0) return normal;
  return mode == 1 ? multiply : nullptr;
}

std::string blend_name(int mode) {
  constexpr std::array names{"normal",     "multiply",    "screen",     "overlay",    "darken",
                             "lighten",    "color dodge", "color burn", "hard light", "soft light",
                             "difference", "exclusion",   "hue",        "saturation", "color",
                             "luminosity", "addition",    "subtract",   "divide"};
  const auto index = static_cast<std::size_t>(mode);
  return index < names.size() ? names[index] : "number " + std::to_string(mode);
}

}  // namespace kohaku::bake::aseprite
