#include <algorithm>
#include <array>
#include <kohaku/gfx/detail/world_image.hpp>
#include <kohaku/scene/draw_sheet.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

/// The four lines that part a nine-slice along one axis, in the image and in the view.
struct Cuts {
  std::array<int, 4> pixels;
  std::array<Fixed, 4> places;
};

Cuts cuts_of(std::array<int, 4> pixels, Fixed low, Fixed high, Fixed scale) {
  pixels[1] = std::clamp(pixels[1], pixels[0], pixels[3]);
  pixels[2] = std::clamp(pixels[2], pixels[1], pixels[3]);
  const int first = pixels[1] - pixels[0];
  const int last = pixels[3] - pixels[2];
  if (first + last != 0) scale = min(scale, (high - low) / (first + last));
  return {pixels, {low, low + scale * first, high - scale * last, high}};
}

void draw_nine(Canvas& canvas, const Image& image, const Rect& source, const Rect& center,
               const Box& box, const NineSliceStyle& style) {
  if (source.empty() || box.max.x <= box.min.x || box.max.y <= box.min.y) return;
  const Fixed scale = max(style.scale, 0);
  const Cuts across =
      cuts_of({source.x, center.x, center.right(), source.right()}, box.min.x, box.max.x, scale);
  const Cuts down =
      cuts_of({source.y, center.y, center.bottom(), source.bottom()}, box.min.y, box.max.y, scale);
  for (std::size_t y = 0; y < 3; ++y) {
    for (std::size_t x = 0; x < 3; ++x) {
      const Rect part =
          Rect::between(across.pixels[x], down.pixels[y], across.pixels[x + 1], down.pixels[y + 1]);
      const Box target{{across.places[x], down.places[y]},
                       {across.places[x + 1], down.places[y + 1]}};
      if (part.empty() || target.size().x <= 0 || target.size().y <= 0) continue;
      // `Canvas::stretch` would link the painters of every form of image.
      detail::stretch_image(canvas, image, {.source = part, .tint = style.tint}, target.center(),
                            detail::FarPoint::of(target.size()), {});
    }
  }
}

}  // namespace

void draw_frame(Canvas& canvas, Handle<Sheet> sheet, int frame, Vec2 position,
                const FrameStyle& style) {
  const Sheet found = canvas.pack().get(sheet);
  const SheetFrame shown = found.frame(frame);
  const ImageStyle part{.source = shown.source,
                        .pivot = shown.pivot,
                        .rotation = style.rotation,
                        .flips = {shown.flip_x, shown.flip_y},
                        .tint = style.tint};
  detail::draw_image(canvas, found.image(), part, position, detail::FarPoint::of(style.scale), {});
}

void draw_nine_slice(Canvas& canvas, Handle<Image> image, int border, const Box& box,
                     const NineSliceStyle& style) {
  const Image found = canvas.pack().get(image);
  const Rect all = found.bounds();
  // At least a pixel is left to stretch.
  const int kept = std::max(std::min(border, (std::min(all.width, all.height) - 1) / 2), 0);
  draw_nine(canvas, found, all, Rect::between(kept, kept, all.width - kept, all.height - kept), box,
            style);
}

void draw_nine_slice(Canvas& canvas, Handle<Sheet> sheet, std::string_view slice, const Box& box,
                     const NineSliceStyle& style) {
  const Sheet found = canvas.pack().get(sheet);
  const std::optional<SheetSlice> marked = found.find_slice(slice);
  if (!marked)
    panic(Status(Error::unknown_name, "the sheet has no slice '", slice, "' in its first frame"));
  const SheetFrame frame = found.frame(0);
  const Rect bounds =
      marked->bounds.moved(frame.source.x + frame.whole.x, frame.source.y + frame.whole.y);
  const Rect center = marked->center.empty() ? bounds : marked->center.moved(bounds.x, bounds.y);
  draw_nine(canvas, found.image(), bounds.intersection(frame.source), center, box, style);
}

}  // namespace kohaku
