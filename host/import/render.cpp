#include "import/render.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>

#include "bake/images.hpp"

namespace kohaku::bake {

host::Picture draw_picture(Size size, const Pack& pack, const std::function<void(Canvas&)>& draw) {
  check_picture_size(size.width, size.height, "the picture to draw");
  std::vector<std::uint64_t> memory(std::size_t{1} << 12U);
  DrawList list;
  const auto describe = [&] {
    list = DrawList(std::as_writable_bytes(std::span(memory)));
    Canvas canvas(pack);
    canvas.begin(list, {.canvas = size});
    draw(canvas);
    return list.finish();
  };
  if (!describe()) {
    memory.resize(list.bytes_needed() / sizeof memory[0] + 1);
    host::require(describe());
  }

  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(Rect::of(size).area()));
  list.paint({pixels.data(), size.width, Rect::of(size), PixelFormat::argb8888}, Color::clear());
  host::Picture picture(size);
  std::ranges::transform(pixels, picture.pixels().begin(), Color::from_argb);
  return picture;
}

host::Picture render(Import& import, int frame) {
  const Importer& importer = importer_of(import.source());
  if (importer.render == nullptr) {
    import.source().fail(std::string("this kind of file (") + importer.name +
                         ") has no picture to draw");
  }
  if (importer.bake != nullptr) importer.bake(import);
  PackWriter writer;
  for (Asset& asset : import.result().assets) writer.add(std::move(asset));
  const std::string bytes = writer.bytes();
  Pack pack;
  host::require(pack.open(bytes_of(bytes)));
  return importer.render(import, pack, frame);
}

void check_frame(const Source& file, int frame, int count) {
  if (frame < 0 || frame >= count) {
    file.fail(
        "there is no frame " + std::to_string(frame) + "; " +
        (count == 1 ? "its only frame is 0" : "its frames are 0 to " + std::to_string(count - 1)));
  }
}

}  // namespace kohaku::bake
