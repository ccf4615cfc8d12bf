// Puts many small pictures into one. Equal ones are kept once.
#pragma once

#include <kohaku/host/picture.hpp>
#include <map>
#include <string>
#include <vector>

namespace kohaku::bake {

/// The smallest rectangle that holds every pixel that is not clear.
[[nodiscard]] Rect visible_bounds(const host::Picture& picture);

class Atlas {
 public:
  struct Layout {
    host::Picture picture;
    std::vector<Rect> places;  ///< By the numbers that `add` gave.
  };

  /// `what` starts the message if it grows too large.
  explicit Atlas(std::string what) : what_(std::move(what)) {}

  /// Takes that part of the picture; for an empty part, one clear pixel.
  std::size_t add(const host::Picture& picture, const Rect& part);
  [[nodiscard]] Layout arrange() const;

 private:
  std::string what_;
  std::vector<host::Picture> pieces_;
  std::multimap<std::uint64_t, std::size_t> by_hash_;
  std::int64_t pixels_ = 0;
};

}  // namespace kohaku::bake
