// A picture that no other file uses becomes an `Image`.
#include "bake/images.hpp"
#include "bake/pictures.hpp"
#include "import/file_kinds.hpp"
#include "import/image_options.hpp"
#include "import/render.hpp"

namespace kohaku::bake {
namespace {

Claim claim(const Source& file) {
  return claim_if(picture_format(file.bytes()) != PictureFormat::unknown, file,
                  {".png", ".bmp", ".gif"});
}

bool is_secondary(const Source& file) {
  return picture_format(file.bytes()) != PictureFormat::png && file.extension() != ".png";
}

host::Picture decode(const Source& file) {
  try {
    return decode_picture(file.bytes(), file.path().string());
  } catch (const host::Failure& failure) {
    // The decoder lacks some codings of JPEG, and cannot tell those from damage.
    if (picture_format(file.bytes()) != PictureFormat::jpeg) throw;
    pass_over(file, failure);
  }
}

void bake(Import& import) {
  const host::Picture picture = decode(import.source());
  if (is_animation(import.source().bytes(), import.source().path().string())) {
    import.warn("only its first frame is baked; save it from Aseprite to have a sheet");
  }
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

const host::Registered<Importer> registered({"image", claim, bake, inspect, draw, is_secondary});

}  // namespace
}  // namespace kohaku::bake
