// The sky is flat bands, which cost a board far less than a picture would. Its colours are the
// map's properties.
#include "screens.hpp"

namespace torii {
namespace {

struct SkyColor {
  std::string_view property;
  Color at_dawn;
};
constexpr std::array<SkyColor, 3> sky_colors{{{"sky_top", Color::hex(0x6FA3C8)},
                                              {"sky_middle", Color::hex(0xF5C9A0)},
                                              {"sky_low", Color::hex(0xFFE9A8)}}};
constexpr int bands = 12;
constexpr Fixed left = -wing;
constexpr Fixed right = view.width + wing;

void draw_sky(const Level& level, const Ending* ending, Canvas& canvas) {
  if (!level.map) return;
  const Properties map = canvas.pack().get(level.map).properties();
  const Fixed dawn = ending != nullptr ? ending->dawn : 0;
  const auto color = [&](std::size_t index) {
    const SkyColor& named = sky_colors[index];
    return lerp(map.find<Color>(named.property).value_or(ink), named.at_dawn, dawn);
  };
  const std::array colors{color(0), color(1), color(2)};
  const int horizon = map.find<int>("haze_from").value_or(view.height);

  canvas.layer(Level::layer_below - 1);
  constexpr int height = view.height / bands;
  for (int band = 0; band < bands && band * height < horizon; ++band) {
    const Fixed way = Fixed::ratio(2 * band, bands - 1);
    const Color shade =
        way < 1 ? lerp(colors[0], colors[1], way) : lerp(colors[1], colors[2], way - 1);
    canvas.fill({{left, band * height}, {right, std::min((band + 1) * height, horizon)}}, shade);
  }
  if (dawn > 0) canvas.image(assets::art_sun, {view.width / 2 - 24, lerp(200, 90, dawn)});
  canvas.fill({{left, horizon}, {right, view.height}}, map.find<Color>("haze").value_or(ink));
}

/// A window may be wider than the wings, or higher than the view.
void draw_borders(Canvas& canvas) {
  const Box all = canvas.visible();
  canvas.layer(1300);
  canvas.fill({all.min, {left, all.max.y}}, ink);
  canvas.fill({{right, all.min.y}, all.max}, ink);
  canvas.fill({all.min, {all.max.x, 0}}, ink);
  canvas.fill({{all.min.x, view.height}, all.max}, ink);
}

}  // namespace

void sky(App& app) {
  app.on_frame("draw_sky", draw_sky);
  app.on_frame("draw_borders", draw_borders);
}

}  // namespace torii
