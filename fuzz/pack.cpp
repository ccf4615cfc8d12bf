// The pack reader. The checksum is put right, so that damage reaches the assets, and whatever opens
// is drawn.
#include <array>
#include <cstring>
#include <kohaku/display/display.hpp>
#include <kohaku/text/font.hpp>

#include "importing.hpp"

using namespace kohaku;

namespace {

void put_checksum_right(std::string& bytes) {
  constexpr std::size_t checked_from = offsetof(detail::PackHeader, count);
  detail::PackHeader header{};
  if (bytes.size() < sizeof header) return;
  std::memcpy(&header, bytes.data(), sizeof header);
  header.size = std::clamp<std::uint32_t>(header.size, sizeof header,
                                          static_cast<std::uint32_t>(bytes.size()));
  header.crc = crc32(bytes_of(bytes).first(header.size).subspan(checked_from));
  std::memcpy(bytes.data(), &header, sizeof header);
}

void draw(const Pack& pack, const Image& image, ImageStyle style) {
  constexpr Size size{24, 24};
  alignas(8) std::array<std::byte, 2048> memory{};
  DrawList list(memory);
  Canvas canvas(pack);
  canvas.begin(list, {.canvas = size});
  canvas.image(image, {8, 8}, style);
  canvas.stretch(image, {{0, 0}, {size.width, size.height}}, style);
  style.rotation = 30_deg;
  style.smooth = true;
  canvas.image(image, {8, 8}, style);
  if (!list.finish()) __builtin_trap();
  for (const PixelFormat format :
       {PixelFormat::rgb565, PixelFormat::xrgb8888, PixelFormat::argb8888}) {
    std::vector<std::byte> pixels(
        static_cast<std::size_t>(Rect::of(size).area() * bytes_per_pixel(format)));
    list.paint({pixels.data(), size.width, Rect::of(size), format}, Color::black());
  }
  static_cast<void>(image.at({image.width - 1, image.height - 1}));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string bytes(data, data + size);
  put_checksum_right(bytes);
  Pack pack;
  if (!pack.open(bytes_of(bytes))) return 0;
  for (std::size_t index = 0; index < pack.size(); ++index) {
    detail::PackEntry entry{};
    std::memcpy(&entry, &bytes[sizeof(detail::PackHeader) + index * sizeof entry], sizeof entry);
    if (const auto image = pack.find(Handle<Image>{entry.id})) draw(pack, *image, {});
    if (const auto font = pack.find(Handle<Font>{entry.id})) {
      if (font->measure("AVA To-do \u00E9\u4E2D", 40).width < 0) __builtin_trap();
    }
    if (const auto display = pack.find(Handle<Display>{entry.id})) {
      static_cast<void>(crc32(bytes_of(display->title)));
    }
    if (const auto sheet = pack.find(Handle<Sheet>{entry.id})) {
      fuzz::play(*sheet);
      const SheetFrame frame = sheet->frame(sheet->frame_count());
      draw(pack, sheet->image(),
           {.source = frame.source, .pivot = frame.pivot, .flips = {frame.flip_x, frame.flip_y}});
    }
  }
  return 0;
}
