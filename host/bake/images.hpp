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

/// Of the forms that hold a picture, the packer takes the smallest that is quick enough.
enum class Prefer : std::uint8_t {
  /// Up to half as dear again as the quickest. A palette that saves room stays, since a game may
  /// swap it, and its indices take four bits if they can.
  balance,
  speed,  ///< About as quick as the quickest.
  size,   ///< At any cost.
};

enum class Runs : std::uint8_t {
  /// The image might be turned, which is slow with runs, so they must halve its size. With
  /// `Prefer::balance` it must also have too many colours for `indexed4`.
  if_much_smaller,
  allowed,  ///< The image stays upright, so they are judged like any other form.
  /// For an image that is turned, bent or smoothed, which is slow with runs. The colours of its
  /// clear pixels are kept too, since smoothing shows them.
  never,
};

struct ImageOptions {
  Prefer prefer = Prefer::balance;
  Runs runs = Runs::if_much_smaller;
  /// Rounds the colours. If no pixel is translucent, the form is `rgb565` or `masked_rgb565`.
  bool rgb565 = false;
  Dither dither = Dither::none;  ///< For that rounding.
};

/// The data of an `Image`. Unless the options round its colours, it loses nothing that can be seen.
/// Another asset may hold it at a multiple of 4, and read it with `Image::check` and `Image::read`.
[[nodiscard]] std::string encode_image(const host::Picture& picture,
                                       const ImageOptions& options = {});
/// In that very form, which must be able to hold the picture.
[[nodiscard]] std::string encode_image_as(const host::Picture& picture, ImageFormat format);

[[nodiscard]] Asset image_asset(const std::string& name, const host::Picture& picture,
                                const ImageOptions& options = {});

[[nodiscard]] const char* format_name(ImageFormat format);

}  // namespace kohaku::bake
