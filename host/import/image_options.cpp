#include "import/image_options.hpp"

namespace kohaku::bake {
namespace {

namespace fs = std::filesystem;

constexpr const char* folder_options = "images.options.ron";

/// Lays the fields of the file of that name beside `neighbor`, if there is one, over `options`.
void read_over(ImageOptions& options, Import& import, const std::string& name,
               const fs::path& neighbor) {
  const auto found = import.find(name, Source(neighbor, {}));
  if (!found) return;
  const Node& fields = import.read(*found).ron();
  import.warn_of_unknown_fields(fields, {"prefer", "format", "dither", "runs"});
  if (const Node* prefer = fields.find("prefer")) {
    options.prefer = static_cast<Prefer>(prefer->one_of({"Balance", "Speed", "Size"}));
  }
  if (const Node* runs = fields.find("runs")) {
    options.runs = runs->boolean() ? Runs::allowed : Runs::never;
  }
  const Node* format = fields.find("format");
  if (format != nullptr) options.rgb565 = format->one_of({"Lossless", "Rgb565"}) == 1;
  if (const Node* dither = fields.find("dither")) {
    options.dither = dither->boolean() ? Dither::ordered : Dither::none;
    if (!dither->boolean()) return;
    if (format != nullptr && !options.rgb565) dither->fail("dithering needs 'format: Rgb565'");
    options.rgb565 = true;
  }
}

}  // namespace

ImageOptions image_options(Import& import, const fs::path& file) {
  ImageOptions options;
  fs::path folder = import.root();
  read_over(options, import, folder_options, folder / folder_options);
  // A picture outside the asset folder takes the options of the asset folder itself.
  for (const fs::path& inner : fs::path(import.name_of(file)).parent_path()) {
    if (inner == "..") break;
    folder /= inner;
    read_over(options, import, folder_options, folder / folder_options);
  }
  read_over(options, import, file.filename().string() + ".ron", file);
  return options;
}

}  // namespace kohaku::bake
