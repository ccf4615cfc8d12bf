// The modes are those of the W3C's "Compositing and Blending", and three of arithmetic.
#include "import/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace kohaku::bake::aseprite {
namespace {

constexpr int full = UINT8_MAX;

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

/// The mode's colour shows only as far as there is something below to blend with.
Color shown_over(Color below, Color above, Color of_mode, int opacity) {
  const Color blended = normal(below, of_mode.with_alpha(above.a), opacity);
  Color result = normal(below, above, opacity);
  for (const int share : {int{below.a}, times(below.a, times(above.a, opacity))}) {
    result =
        mixed(result, blended, result.a, [&](int difference) { return times(difference, share); });
  }
  return result;
}

// The modes that work on each channel by itself.

int screen(int below, int above) { return below + above - times(below, above); }
int darken(int below, int above) { return std::min(below, above); }
int lighten(int below, int above) { return std::max(below, above); }
int difference(int below, int above) { return std::abs(below - above); }
int exclusion(int below, int above) { return below + above - 2 * times(below, above); }
int addition(int below, int above) { return std::min(below + above, full); }
int subtract(int below, int above) { return std::max(below - above, 0); }

int divide(int below, int above) {
  if (below == 0) return 0;
  return below >= above ? full : (below * full + above / 2) / above;
}
int color_dodge(int below, int above) { return divide(below, full - above); }
int color_burn(int below, int above) { return full - divide(full - below, above); }

int hard_light(int below, int above) {
  return 2 * above < full ? times(below, 2 * above) : screen(below, 2 * above - full);
}
// NOLINTNEXTLINE(readability-suspicious-call-argument): it is hard light with the layers swapped.
int overlay(int below, int above) { return hard_light(above, below); }

int soft_light(int below, int above) {
  const double base = below / double{full};
  const double light = 2 * (above / double{full}) - 1;
  const double brightest = base > 0.25 ? std::sqrt(base) : ((16 * base - 12) * base + 4) * base;
  const double change = light > 0 ? light * (brightest - base) : light * base * (1 - base);
  return static_cast<int>(std::lround((base + change) * full));
}

template <int (*Mode)(int, int)>
Color by_channel(Color below, Color above, int opacity) {
  const auto channel = [](int a, int b) { return static_cast<std::uint8_t>(Mode(a, b)); };
  return shown_over(
      below, above,
      {channel(below.r, above.r), channel(below.g, above.g), channel(below.b, above.b)}, opacity);
}

// The modes that take hue, saturation and luminosity from different layers.

/// Red, green and blue from 0 to 1.
using Shares = std::array<double, 3>;

double luminosity_of(const Shares& rgb) { return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]; }
double saturation_of(const Shares& rgb) { return std::ranges::max(rgb) - std::ranges::min(rgb); }

Shares with_saturation_of(const Shares& model, Shares rgb) {
  const double lowest = std::ranges::min(rgb);
  const double own = saturation_of(rgb);
  for (double& share : rgb) share = own > 0 ? (share - lowest) * saturation_of(model) / own : 0;
  return rgb;
}

/// A channel that would leave its range draws all three towards the grey of that luminosity.
Shares with_luminosity_of(const Shares& model, Shares rgb) {
  const double shift = luminosity_of(model) - luminosity_of(rgb);
  for (double& share : rgb) share += shift;
  const double gray = luminosity_of(rgb);
  const auto [lowest, highest] = std::ranges::minmax(rgb);
  for (double& share : rgb) {
    if (lowest < 0 && gray > lowest) share = gray + (share - gray) * gray / (gray - lowest);
    if (highest > 1 && highest > gray)
      share = gray + (share - gray) * (1 - gray) / (highest - gray);
  }
  return rgb;
}

Shares hue(const Shares& below, const Shares& above) {
  return with_luminosity_of(below, with_saturation_of(below, above));
}
Shares saturation(const Shares& below, const Shares& above) {
  return with_luminosity_of(below, with_saturation_of(above, below));
}
Shares color(const Shares& below, const Shares& above) { return with_luminosity_of(below, above); }
Shares luminosity(const Shares& below, const Shares& above) {
  return with_luminosity_of(above, below);
}

template <Shares (*Mode)(const Shares&, const Shares&)>
Color by_color(Color below, Color above, int opacity) {
  const auto shares = [](Color of) {
    return Shares{of.r / double{full}, of.g / double{full}, of.b / double{full}};
  };
  const auto channel = [](double share) {
    return static_cast<std::uint8_t>(std::clamp(share, 0.0, 1.0) * full);
  };
  const Shares rgb = Mode(shares(below), shares(above));
  return shown_over(below, above, {channel(rgb[0]), channel(rgb[1]), channel(rgb[2])}, opacity);
}

}  // namespace

Blend blend_of(int mode) {
  constexpr auto modes = std::to_array<Blend>(
      {normal, by_channel<times>, by_channel<screen>, by_channel<overlay>, by_channel<darken>,
       by_channel<lighten>, by_channel<color_dodge>, by_channel<color_burn>, by_channel<hard_light>,
       by_channel<soft_light>, by_channel<difference>, by_channel<exclusion>, by_color<hue>,
       by_color<saturation>, by_color<color>, by_color<luminosity>, by_channel<addition>,
       by_channel<subtract>, by_channel<divide>});
  const auto index = static_cast<std::size_t>(mode);
  return index < modes.size() ? modes[index] : nullptr;
}

}  // namespace kohaku::bake::aseprite
