// What many tests need: places, a scratch folder, other programs, and readable failures.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <kohaku/base/status.hpp>
#include <kohaku/math/box.hpp>
#include <kohaku/math/rect.hpp>
#include <kohaku/pack/color.hpp>
#include <ostream>
#include <string>
#include <vector>

#include "common/temporary_folder.hpp"

namespace kohaku {

inline double to_double(Fixed value) { return value.raw() / 65536.0; }

inline std::ostream& operator<<(std::ostream& out, Fixed value) { return out << to_double(value); }
inline std::ostream& operator<<(std::ostream& out, Angle value) {
  return out << value.degrees() << " deg";
}
inline std::ostream& operator<<(std::ostream& out, Duration value) {
  return out << value.ticks() << " ticks";
}
inline std::ostream& operator<<(std::ostream& out, Vec2 v) {
  return out << '(' << v.x << ", " << v.y << ')';
}
inline std::ostream& operator<<(std::ostream& out, Color c) {
  return out << std::hex << c.argb() << std::dec;
}
inline std::ostream& operator<<(std::ostream& out, const Rect& r) {
  return out << r.width << " x " << r.height << " at (" << r.x << ", " << r.y << ')';
}
inline std::ostream& operator<<(std::ostream& out, const Status& status) {
  return out << status.message();
}

namespace test {

/// A path in the checkout.
std::filesystem::path source(const std::string& relative);
/// A program of this build, such as "kohaku"; name it under NEEDS.
std::string program(const std::string& name);

/// A new folder, with a space and an accent in its name, that is removed afterwards.
class Folder : public host::TemporaryFolder {
 public:
  Folder() : TemporaryFolder("kohaku tést ") {}

  [[nodiscard]] std::string operator/(const std::string& name) const { return path() / name; }
  /// Makes the folders on the way, and returns the file's path.
  std::string write(const std::string& name,
                    std::string_view bytes) const;  // NOLINT(modernize-use-nodiscard)
  [[nodiscard]] std::string read(const std::string& name) const;
};

struct Outcome {
  int status;  ///< 128 plus the signal, if one ended it.
  std::string out;
  std::string err;
};

/// Runs a program without a shell. `meanwhile` gets its process id.
Outcome run(const std::vector<std::string>& command,
            const std::function<void(int)>& meanwhile = {});

/// The message of the exception that `action` throws; empty if it throws none.
std::string failure_of(const std::function<void()>& action);

}  // namespace test
}  // namespace kohaku
