// Decodes the kinds of picture that an asset folder may hold, which are told by their content.
#pragma once

#include <cstdint>
#include <kohaku/host/picture.hpp>
#include <string>
#include <string_view>

namespace kohaku::bake {

enum class PictureFormat : std::uint8_t { unknown, png, bmp, gif, jpeg };

/// The first 32 bytes are enough.
[[nodiscard]] PictureFormat picture_format(std::string_view bytes);

/// A PNG, a BMP, a JPEG, or the first frame of a GIF. `name` starts the message of a failure.
[[nodiscard]] host::Picture decode_picture(std::string_view bytes, const std::string& name);

/// Whether it is a GIF with more than one frame.
[[nodiscard]] bool is_animation(std::string_view bytes, const std::string& name);

}  // namespace kohaku::bake
