// Maps under a zoom that takes the corners of their tiles far beyond the canvas.
#include "tilemap/project.hpp"

namespace kohaku::test {
namespace {

/// Wherever the camera looks at the corner between four pixels of the map, those fill the view.
void expect_four_pixels_at_any_zoom(const std::string& map) {
  Project project;
  project.write("map.tmx", map);
  TestGame game(project.game(show_map));
  game.step();
  const host::Picture plain = game.picture();
  ASSERT_NE(plain.at(9, 9), Color::hex(0xFF00FF));
  for (const Fixed zoom : {300_fx, 7001_fx, 32000_fx}) {
    for (int corner = 7; corner <= 17; ++corner) {
      // A little to the side, so that the place of the edge tells the scale.
      game.resource<Camera>() = {.center = {corner + Fixed::ratio(4, zoom.floor()), corner},
                                 .zoom = zoom};
      game.step();
      const host::Picture close = game.picture();
      for (int i = 0; i < 32 * 24; ++i) {
        const int x = i % 32;
        const int y = i / 32;
        ASSERT_EQ(close.at(x, y), plain.at(corner - (x < 12 ? 1 : 0), corner - (y < 12 ? 1 : 0)))
            << zoom.floor() << " at " << corner << ": " << x << ", " << y;
      }
    }
  }
}

TEST(FarMaps, TilesKeepTheCamerasScale) {
  expect_four_pixels_at_any_zoom(map_text({"123", "312", "231"}));
}

TEST(FarMaps, ATileObjectKeepsItsShape) {
  expect_four_pixels_at_any_zoom(map_text(
      {"...", "...", "..."},
      "<objectgroup><object id='1' gid='1' x='8' y='16' width='8' height='8'/></objectgroup>"));
}

}  // namespace
}  // namespace kohaku::test
