#include "import/image_options.hpp"

namespace kohaku::bake {

Coding apply_image_options(Import& import, const std::filesystem::path& file,
                           host::Picture& picture) {
  const auto found = import.find(file.filename().string() + ".ron", Source(file, {}));
  if (!found) return Coding::smallest;
  const Node& options = import.read(*found).ron();
  import.warn_of_unknown_fields(options, {"format", "dither", "runs"});
  const Node* format = options.find("format");
  const bool dithered = options.flag("dither", false);
  const bool reduced = format == nullptr ? dithered : format->one_of({"Lossless", "Rgb565"}) == 1;
  if (dithered && !reduced) options.at("dither").fail("dithering needs 'format: Rgb565'");
  if (reduced) {
    picture = reduced_to_rgb565(std::move(picture), dithered ? Dither::ordered : Dither::none);
  }
  return options.flag("runs", true) ? Coding::smallest : Coding::plain;
}

}  // namespace kohaku::bake
