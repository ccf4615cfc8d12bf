#include "import/tiled/image_store.hpp"

#include <algorithm>

#include "bake/images.hpp"
#include "import/image_options.hpp"

namespace kohaku::bake::tiled {
namespace {

/// A map may be zoomed, which is slow with runs, so they are used only if the author asks.
Asset tile_image_asset(const std::string& name, const host::Picture& picture,
                       ImageOptions options) {
  Asset asset = image_asset(name, picture, options);
  const ImageFormat form = Image::read(bytes_of(asset.data)).format;
  const bool has_runs = form == ImageFormat::runs_indexed8 || form == ImageFormat::runs_argb8888;
  if (!has_runs || options.runs == Runs::allowed || options.prefer == Prefer::size) return asset;
  options.runs = Runs::never;
  return image_asset(name, picture, options);
}

std::string keyed(const std::string& name, std::optional<Color> key) {
  return key ? name + " without " + std::to_string(key->with_alpha(0).argb()) : name;
}

}  // namespace

const BakedImage& ImageStore::of_file(const std::filesystem::path& file, std::optional<Color> key) {
  const std::string name = import_.name_of_picture(file);
  const BakedImage* known = find(keyed(name, key));
  return known != nullptr ? *known : add(name, import_.read_picture(file), file, key);
}

const BakedImage& ImageStore::add(const std::string& name, host::Picture picture,
                                  const std::filesystem::path& origin, std::optional<Color> key) {
  if (key) std::ranges::replace(picture.pixels(), key->with_alpha(UINT8_MAX), Color::clear());
  const std::string whole = keyed(name, key);
  import_.add(tile_image_asset(whole, picture, image_options(import_, origin)));
  return images_[whole] = {whole, Handle<Image>::named(whole), std::move(picture)};
}

const BakedImage* ImageStore::find(const std::string& name) const {
  const auto found = images_.find(name);
  return found != images_.end() ? &found->second : nullptr;
}

}  // namespace kohaku::bake::tiled
