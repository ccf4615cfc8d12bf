#include "import/image_options.hpp"

namespace kohaku::bake {

void apply_image_options(Import& import, const std::filesystem::path& file,
                         host::Picture& picture) {
  const Source named(file, {});
  const auto found = import.find(file.filename().string() + ".ron", named);
  if (!found) return;
  const Node& options = import.read(*found).ron();
  import.warn_of_unknown_fields(options, {"format", "dither"});
  const Node* format = options.find("format");
  const Node* dither = options.find("dither");
  const bool dithered = dither != nullptr && dither->boolean();
  const bool reduced = format == nullptr ? dithered : format->one_of({"Lossless", "Rgb565"}) == 1;
  if (dithered && !reduced) dither->fail("dithering needs 'format: Rgb565'");
  if (reduced)
    picture = reduced_to_rgb565(std::move(picture), dithered ? Dither::ordered : Dither::none);
}

}  // namespace kohaku::bake
