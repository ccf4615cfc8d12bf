// An image on the host, to load, paint, bake or compare.
#pragma once

#include <cstddef>
#include <filesystem>
#include <kohaku/math/rect.hpp>
#include <kohaku/pack/color.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace kohaku::host {

class Picture {
 public:
  Picture() = default;
  explicit Picture(Size size, Color fill = Color::clear())
      : size_(size), pixels_(static_cast<std::size_t>(Rect::of(size).area()), fill) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int width() const { return size_.width; }
  [[nodiscard]] int height() const { return size_.height; }

  /// The place must be inside.
  [[nodiscard]] Color& at(int x, int y) { return pixels_[index_of(x, y)]; }
  [[nodiscard]] const Color& at(int x, int y) const { return pixels_[index_of(x, y)]; }
  /// Rows from the top.
  [[nodiscard]] std::vector<Color>& pixels() { return pixels_; }
  [[nodiscard]] const std::vector<Color>& pixels() const { return pixels_; }

  friend bool operator==(const Picture&, const Picture&) = default;

 private:
  [[nodiscard]] std::size_t index_of(int x, int y) const {
    return static_cast<std::size_t>(std::ptrdiff_t{y} * size_.width + x);
  }

  Size size_;
  std::vector<Color> pixels_;
};

/// Any colour type and depth, with the stored values as they are. `name` is for messages.
[[nodiscard]] Picture decode_png(std::string_view bytes, const std::string& name);
[[nodiscard]] std::string encode_png(const Picture& picture);

[[nodiscard]] Picture load_png(const std::filesystem::path& file);
void save_png(const Picture& picture, const std::filesystem::path& file);

}  // namespace kohaku::host
