#include "tool/bus_logs.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <kohaku/math/rect.hpp>
#include <vector>

#include "common/json.hpp"

namespace kohaku::tool {
namespace {

constexpr std::string_view magic = "KBUS";
constexpr int largest_side = 8192;

class BusLog {
 public:
  explicit BusLog(const std::string& name) : name_(name), file_(name, std::ios::binary) {
    if (!is_bus_log(name)) throw host::Failure(name + " is not a bus log, as the other file is");
    file_.ignore(magic.size());
    size_ = {u16(), u16()};
    require(size_.width <= largest_side && size_.height <= largest_side);
    picture_.resize(2 * static_cast<std::size_t>(Rect::of(size_).area()));
  }

  /// False at the end.
  bool next_frame() {
    if (file_.peek() == std::ifstream::traits_type::eof()) return false;
    std::int64_t windows = u16();
    for (windows += std::int64_t{u16()} << 16U; windows > 0; --windows) {
      const Rect window{u16(), u16(), u16(), u16()};
      require(!window.empty() && window.right() <= size_.width && window.bottom() <= size_.height);
      for (int y = window.y; y < window.bottom(); ++y) {
        const std::ptrdiff_t first = std::ptrdiff_t{y} * size_.width + window.x;
        require(file_.read(picture_.data() + 2 * first, std::streamsize{2} * window.width).good());
      }
    }
    return true;
  }

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const std::vector<char>& picture() const { return picture_; }
  [[nodiscard]] std::string describe(std::size_t pixel) const {
    const auto byte = [&](std::size_t i) { return std::uint64_t{std::uint8_t(picture_[i])}; };
    return name_ + ": " + host::hash_text(byte(2 * pixel) << 8U | byte(2 * pixel + 1)).substr(12);
  }

 private:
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
  std::vector<char> picture_;
};

}  // namespace

bool is_bus_log(const std::string& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return false;  // A pipe is read only once.
  std::string start(magic.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == magic;
}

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
    if (has_one && has_other && one.picture() == other.picture()) continue;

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
