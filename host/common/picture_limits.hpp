// What keeps a small file from asking for a great deal of memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <kohaku/host/failure.hpp>
#include <kohaku/pack/image.hpp>
#include <string>

namespace kohaku::host {

inline constexpr std::int64_t most_pixels = std::int64_t{64} << 20U;

/// No zlib stream unpacks to more than this many times its size.
inline constexpr std::size_t deflate_best_ratio = 1032;

/// Throws unless a picture of that size may be made. `what` starts the message.
inline void check_picture_size(std::int64_t width, std::int64_t height, const std::string& what) {
  if (width < 1 || height < 1 || width > Image::largest_side || height > Image::largest_side ||
      width * height > most_pixels) {
    throw Failure(what + " is " + std::to_string(width) + " x " + std::to_string(height) +
                  "; the limit is 1 to 16384 a side and 64 Mi pixels");
  }
}

}  // namespace kohaku::host
