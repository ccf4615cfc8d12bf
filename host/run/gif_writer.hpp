// Writes a run as an animation. Each frame holds only the pixels that changed, in a palette of its
// own.
#pragma once

#include <kohaku/host/picture.hpp>
#include <kohaku/math/duration.hpp>
#include <optional>
#include <string>
#include <vector>

#include "common/files.hpp"

struct GifFileType;

namespace kohaku::host {

class GifWriter {
 public:
  GifWriter(OutputFile& file, Size size);
  ~GifWriter();
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  /// Viewers slow down frames that come too fast, so at a high rate only some are wanted.
  [[nodiscard]] bool wants(Duration time) const;
  /// A picture of another size is scaled to fit.
  void add(const Picture& picture, Duration time);
  void finish();

 private:
  /// It waits until the next one says how long it lasts.
  struct Frame {
    Rect area;
    std::vector<Color> palette;
    std::vector<std::uint8_t> indices;
    std::int64_t hundredths;
  };

  void write(Frame& frame, std::int64_t hundredths);
  void check(int result);

  OutputFile& file_;
  std::string bytes_;
  GifFileType* gif_ = nullptr;
  Picture shown_;
  std::optional<Frame> waiting_;
  std::int64_t last_time_ = 0;
};

}  // namespace kohaku::host
