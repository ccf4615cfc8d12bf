// Images as the pack holds them, for importers.
#pragma once

#include <cstdint>
#include <kohaku/bake/pack_writer.hpp>
#include <string>

namespace kohaku::bake {

inline constexpr std::int64_t most_pixels = std::int64_t{64} << 20U;

/// The data of an `Image`, in the most compact form that loses nothing that can be seen. Another
/// asset may hold it at a multiple of 4, and read it with `Image::check` and `Image::read`.
[[nodiscard]] std::string encode_image(const host::Picture& picture);
[[nodiscard]] Asset image_asset(const std::string& name, const host::Picture& picture);

[[nodiscard]] const char* format_name(ImageFormat format);

/// Throws unless a picture of that size may be made. `what` starts the message.
void check_picture_size(std::int64_t width, std::int64_t height, const std::string& what);

}  // namespace kohaku::bake
