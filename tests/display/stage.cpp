#include "stage.hpp"

namespace kohaku::test {
namespace {

constexpr std::uint16_t width = 37;
constexpr std::uint16_t height = 11;

Color any_color(Random& random) {
  const Color color = Color::from_argb(random.next());
  const std::array<std::uint8_t, 4> alphas{0, 255, 255, color.a};
  return color.with_alpha(alphas[random.below(4)]);
}

}  // namespace

Images::Images(Random& random) {
  for (int i = 0; i < width * height; ++i) {
    narrow.push_back(random.next());
    wide.push_back(any_color(random).argb());
    solid.push_back(random.next() | 0xFF000000);
    indices.push_back(random.below(20));
  }
  for (int i = 0; i < 20; ++i) palette.emplace_back(any_color(random));
  const auto add = [&](const void* pixels, ImageFormat format, bool opaque) {
    all.push_back(
        {.pixels = pixels, .width = width, .height = height, .format = format, .opaque = opaque});
  };
  add(narrow.data(), ImageFormat::rgb565, true);
  add(wide.data(), ImageFormat::argb8888, false);
  add(solid.data(), ImageFormat::argb8888, true);
  add(indices.data(), ImageFormat::indexed8, false);
  all.back().palette = palette.data();
  all.back().palette_size = palette.size();
  for (const PaletteEntry entry : palette)
    solid_palette.emplace_back(entry.color().with_alpha(255));
  all.push_back(all.back());
  all.back().palette = solid_palette.data();
  all.back().opaque = true;
}

Figure::Figure(Random& random)
    : kind(random.between(0, 8)),
      key(random.below(40)),
      layer(random.between(-1, 1)),
      place(random.inside({{-15, -15}, {115, 95}})),
      size(random.inside({{-5, -5}, {50, 40}})),
      angle(random.chance(0.5) ? 90_deg * random.between(0, 3) : random.angle()),
      color(any_color(random)),
      options(random.next()) {}

void Figure::draw(Canvas& canvas, const Images& images) const {
  const auto has = [&](int bit) { return (options >> bit & 1U) != 0; };
  const Image& image = images.all[(options >> 20) % images.all.size()];
  const ImageStyle style{.source = has(1) ? Rect{3, 2, 9, 7} : Rect(),
                         .pivot = {4, 3},
                         .scale = has(2) ? size / 16 : Vec2{1, 1},
                         .rotation = angle,
                         .flips = {has(3), has(4), has(5)},
                         .tint = has(6) ? color : Color::white(),
                         .smooth = has(0)};
  if (!has(7) || !has(8)) canvas.key(key);
  canvas.layer(layer);
  canvas.unclip();
  if (has(9) && has(10)) canvas.clip(Box::around(place, {25, 17}));
  if (has(11) && has(12) && has(13)) return draw_far(canvas, image, style);
  const Fixed thickness = Fixed::ratio(options >> 28, 3);
  switch (kind) {
    case 0: return canvas.fill(Box::at(place, size), color);
    case 1: return canvas.outline(Box::at(place, size), color, thickness);
    case 2:
      return canvas.line(place, place + rotated(size, angle) * (has(1) ? 90 : 1), color,
                         {thickness, has(0)});
    case 3: return canvas.ellipse(place, size / 2, color, {has(1) ? thickness : 0, has(0)});
    case 4: return canvas.circle(place, size.x, color, {has(1) ? thickness : 0, has(0)});
    case 5: return canvas.image(image, place, style);
    case 6: return canvas.image(image, place);
    case 7: return canvas.stretch(image, Box::at(place, size), style);
    default: break;
  }
  std::array<Rib, 4> ribs;
  for (int i = 0; i < 4; ++i) {
    const Vec2 middle = place + direction(angle * i) * (size.x / 3 * i);
    const Vec2 side = direction(angle * i + 90_deg) * (size.y / 4);
    ribs[i] = {middle - side, middle + side, {13 * i - 1, -1}, {13 * i, 12}};
  }
  canvas.strip(image, ribs, style);
}

void Figure::draw_far(Canvas& canvas, const Image& image, ImageStyle style) const {
  constexpr int far = 30000;
  const Vec2 way = direction(angle) * far;
  const Box box{place, {far, far}};
  const Fixed width = (options >> 14 & 1U) != 0 ? size.x : size.x * 100;
  style.scale = {size.x * 600, size.y};
  switch (kind) {
    case 0: return canvas.fill(box, color);
    case 1: return canvas.outline(box, color, width);
    case 2: return canvas.line(place - way, place + way, color, {width, style.smooth});
    case 3: return canvas.ellipse(place, {far, size.y}, color, {width / 8, style.smooth});
    case 4: return canvas.circle(place + way, far, color, {width, style.smooth});
    case 5:
    case 6: return canvas.image(image, place, style);
    case 7: return canvas.stretch(image, box, style);
    default: break;
  }
  canvas.strip(image,
               std::array{Rib{place - way, place + size - way, {0, 0}, {0, 11}},
                          Rib{place, place + size, {20, 0}, {20, 11}},
                          Rib{place + perpendicular(way), place + way, {37, 0}, {37, 11}}},
               style);
}

}  // namespace kohaku::test
