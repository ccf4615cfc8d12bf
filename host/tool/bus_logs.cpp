#include "tool/bus_logs.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <kohaku/math/rect.hpp>
#include <kohaku/port/detail/bus_log.hpp>
#include <optional>
#include <vector>

#include "common/json.hpp"

namespace kohaku::tool {
namespace {

constexpr int magic_size = 4;
constexpr int largest_side = 8192;

/// The axis along which a bus log's panel scrolls; nothing if the file is no bus log.
std::optional<ScrollAxis> axis_of(const std::string& file) {
  std::error_code ignored;
  // A pipe is read only once.
  if (!std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
  std::string start(magic_size, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), magic_size);
  for (const ScrollAxis axis : {ScrollAxis::none, ScrollAxis::x, ScrollAxis::y}) {
    if (start == detail::bus_log_magic(axis)) return axis;
  }
  return std::nullopt;
}

class BusLog {
 public:
  explicit BusLog(const std::string& name) : name_(name), file_(name, std::ios::binary) {
    const std::optional<ScrollAxis> axis = axis_of(name);
    if (!axis) throw host::Failure(name + " is not a bus log, as the other file is");
    axis_ = *axis;
    file_.ignore(magic_size);
    size_ = {u16(), u16()};
    require(size_.width <= largest_side && size_.height <= largest_side);
  }

  /// False at the end.
  bool next_frame() {
    if (file_.peek() == std::ifstream::traits_type::eof()) return false;
    std::int64_t entries = u16();
    entries += std::int64_t{u16()} << 16U;
    has_changed_ = entries != 0;
    for (; entries > 0; --entries) {
      const Rect entry{u16(), u16(), u16(), u16()};
      if (entry.height == 0 && axis_ != ScrollAxis::none) {
        take_scroll({entry.x, entry.y, entry.width});
      } else {
        read_window(entry);
      }
    }
    return true;
  }

  [[nodiscard]] bool has_changed() const { return has_changed_; }
  /// Works out the picture from the panel's memory and its scroll.
  void show() {
    make_room();
    picture_ = memory_;
    if (scroll_.offset != 0) scroll_picture();
  }

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const std::vector<char>& picture() const { return picture_; }
  [[nodiscard]] std::string describe(std::size_t pixel) const {
    const auto byte = [&](std::size_t i) { return std::uint64_t{std::uint8_t(picture_[i])}; };
    return name_ + ": " + host::hash_text(byte(2 * pixel) << 8U | byte(2 * pixel + 1)).substr(12);
  }

 private:
  /// A header alone, which may name any size, takes no memory.
  void make_room() { memory_.resize(2 * static_cast<std::size_t>(Rect::of(size_).area())); }

  void read_window(const Rect& window) {
    require(!window.empty() && window.right() <= size_.width && window.bottom() <= size_.height);
    make_room();
    for (int y = window.y; y < window.bottom(); ++y) {
      const std::ptrdiff_t first = std::ptrdiff_t{y} * size_.width + window.x;
      require(file_.read(memory_.data() + 2 * first, std::streamsize{2} * window.width).good());
    }
  }

  void take_scroll(const Scroll& scroll) {
    const int lines = axis_ == ScrollAxis::x ? size_.width : size_.height;
    require(scroll.offset == 0 ||
            (scroll.offset < scroll.count && scroll.first + scroll.count <= lines));
    scroll_ = scroll;
  }

  void scroll_picture() {
    const auto rotate = [&](std::ptrdiff_t start, std::ptrdiff_t line_bytes) {
      const auto first = picture_.begin() + start + scroll_.first * line_bytes;
      std::rotate(first, first + scroll_.offset * line_bytes, first + scroll_.count * line_bytes);
    };
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{2} * size_.width;
    if (axis_ == ScrollAxis::y) {
      rotate(0, row_bytes);
    } else {
      for (int y = 0; y < size_.height; ++y) rotate(y * row_bytes, 2);
    }
  }

  void require(bool sound) const {
    if (!sound) throw host::Failure(name_ + ": the bus log is cut or damaged");
  }

  int u16() {
    const int low = file_.get();
    const int high = file_.get();
    require(file_.good());
    return high * 256 + low;
  }

  std::string name_;
  std::ifstream file_;
  Size size_;
  ScrollAxis axis_ = ScrollAxis::none;
  Scroll scroll_;
  bool has_changed_ = false;  ///< In the last frame.
  std::vector<char> memory_;
  std::vector<char> picture_;
};

}  // namespace

bool is_bus_log(const std::string& file) { return axis_of(file).has_value(); }

void diff_bus_logs(const std::string& left, const std::string& right) {
  BusLog one(left);
  BusLog other(right);
  if (one.size() != other.size()) throw host::Failure("the panels are of different sizes");
  for (std::size_t frame = 0;; ++frame) {
    const bool has_one = one.next_frame();
    const bool has_other = other.next_frame();
    if (!has_one && !has_other) {
      std::cout << "The pictures are the same, for " << frame << " frames.\n";
      return;
    }
    if (has_one && has_other) {
      if (!one.has_changed() && !other.has_changed()) continue;
      one.show();
      other.show();
      if (one.picture() == other.picture()) continue;
    }

    std::cout << "frame " << frame << ": ";
    if (has_one != has_other) {
      std::cout << (has_one ? right : left) << " has ended, and the other log goes on\n";
    } else {
      const auto at = std::ranges::mismatch(one.picture(), other.picture()).in1;
      const auto pixel = static_cast<std::size_t>(at - one.picture().begin()) / 2;
      const auto width = static_cast<std::size_t>(one.size().width);
      std::cout << "pixel (" << pixel % width << ", " << pixel / width << ")\n  "
                << one.describe(pixel) << "\n  " << other.describe(pixel) << '\n';
    }
    throw host::Failure("the pictures differ at frame " + std::to_string(frame));
  }
}

}  // namespace kohaku::tool
