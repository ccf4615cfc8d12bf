// Images as the pack holds them, for importers.
#pragma once

#include <cstdint>
#include <kohaku/bake/pack_writer.hpp>
#include <string>

#include "common/picture_limits.hpp"

namespace kohaku::bake {

using host::check_picture_size;
using host::deflate_best_ratio;
using host::most_pixels;

enum class Coding : std::uint8_t {
  /// It may use runs, and lose the colours of clear pixels.
  smallest,
  /// For an image that is turned, bent or smoothed, which is slow with runs and shows those
  /// colours.
  plain,
};

/// The data of an `Image`, in a compact form that loses nothing that can be seen. Another asset may
/// hold it at a multiple of 4, and read it with `Image::check` and `Image::read`.
[[nodiscard]] std::string encode_image(const host::Picture& picture,
                                       Coding coding = Coding::smallest);
[[nodiscard]] Asset image_asset(const std::string& name, const host::Picture& picture,
                                Coding coding = Coding::smallest);

[[nodiscard]] const char* format_name(ImageFormat format);

}  // namespace kohaku::bake
