// A PNG that no other file uses becomes an `Image`.
#include "bake/images.hpp"
#include "import/image_options.hpp"
#include "import/render.hpp"

namespace kohaku::bake {
namespace {

Claim claim(const Source& file) {
  return claim_if(file.bytes().starts_with("\x89PNG"), file, {".png"});
}

host::Picture decode(const Source& file) {
  return host::decode_png(file.bytes(), file.path().string());
}

void bake(Import& import) {
  const host::Picture picture = decode(import.source());
  import.add(image_asset(import.name(), picture, image_options(import, import.source().path())));
}

Facts inspect(Import& import) {
  const host::Picture picture = decode(import.source());
  const std::string data = encode_image(picture);
  const Image image = Image::read(bytes_of(data));
  return {{"kind", "image"},
          {"size", std::vector{picture.width(), picture.height()}},
          {"opaque", image.opaque},
          {"baked_as", format_name(image.format)},
          {"baked_bytes", data.size()}};
}

host::Picture draw(Import& import, const Pack& pack, int frame) {
  check_frame(import.source(), frame, 1);
  const Image image = pack.get(Handle<Image>::named(import.name()));
  return draw_picture(image.size(), pack, [&](Canvas& canvas) { canvas.image(image, {}); });
}

const host::Registered<Importer> registered({"PNG image", claim, bake, inspect, draw});

}  // namespace
}  // namespace kohaku::bake
