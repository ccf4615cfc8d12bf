#include "run/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <kohaku/host/failure.hpp>
#include <utility>

#include "common/quantize.hpp"

namespace kohaku::host {
namespace {

constexpr std::int64_t shortest_frame = 3;
constexpr std::uint8_t unchanged = 255;

std::int64_t hundredths_of(Duration time) { return (time.milliseconds() + 5) / 10; }

int append(GifFileType* gif, const GifByteType* bytes, int size) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + size);
  return size;
}

}  // namespace

GifWriter::GifWriter(OutputFile& file, Size size) : file_(file), shown_(size) {
  int error = 0;
  gif_ = EGifOpen(&bytes_, append, &error);
  if (gif_ == nullptr) throw Failure("cannot start a GIF");
  EGifSetGifVersion(gif_, true);
  check(EGifPutScreenDesc(gif_, size.width, size.height, 8, 0, nullptr));
  constexpr std::array<std::uint8_t, 3> loop_forever{1, 0, 0};
  check(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0"));
  check(EGifPutExtensionBlock(gif_, loop_forever.size(), loop_forever.data()));
  check(EGifPutExtensionTrailer(gif_));
}

GifWriter::~GifWriter() {
  if (gif_ != nullptr) EGifCloseFile(gif_, nullptr);
}

void GifWriter::check(int result) {
  if (result != GIF_OK)
    throw Failure(std::string("cannot make a GIF: ") + GifErrorString(gif_->Error));
}

bool GifWriter::wants(Duration time) const {
  return !waiting_ || hundredths_of(time) >= last_time_ + shortest_frame;
}

void GifWriter::add(const Picture& picture, Duration time) {
  last_time_ = hundredths_of(time);
  Rect area;
  std::vector<Point> places;
  std::vector<Color> colors;
  for (int y = 0; y < shown_.height(); ++y) {
    for (int x = 0; x < shown_.width(); ++x) {
      const Color color =
          picture.at(x * picture.width() / shown_.width(), y * picture.height() / shown_.height());
      if (std::exchange(shown_.at(x, y), color) == color) continue;
      area = area.joined({x, y, 1, 1});
      places.push_back({x, y});
      colors.push_back(color);
    }
  }
  if (places.empty()) return;

  Quantized quantized = quantize(colors, unchanged);
  Frame frame{area, std::move(quantized.palette),
              std::vector<std::uint8_t>(static_cast<std::size_t>(area.area()), unchanged),
              last_time_};
  for (std::size_t i = 0; i < places.size(); ++i) {
    const int index = (places[i].y - area.y) * area.width + places[i].x - area.x;
    frame.indices[static_cast<std::size_t>(index)] = quantized.indices[i];
  }
  if (waiting_) write(*waiting_, last_time_ - waiting_->hundredths);
  waiting_ = std::move(frame);
}

void GifWriter::write(Frame& frame, std::int64_t hundredths) {
  const GraphicsControlBlock control{
      DISPOSE_DO_NOT, false, static_cast<int>(std::clamp<std::int64_t>(hundredths, 2, UINT16_MAX)),
      unchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

  std::array<GifColorType, 256> colors{};
  std::ranges::transform(frame.palette, colors.begin(),
                         [](Color c) { return GifColorType{c.r, c.g, c.b}; });
  const ColorMapObject palette{colors.size(), 8, false, colors.data()};
  const Rect& area = frame.area;
  check(EGifPutImageDesc(gif_, area.x, area.y, area.width, area.height, false, &palette));
  check(EGifPutLine(gif_, frame.indices.data(), area.area()));
  file_.write(std::exchange(bytes_, {}));
}

void GifWriter::finish() {
  if (waiting_) write(*waiting_, last_time_ + shortest_frame - waiting_->hundredths);
  EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
  file_.write(bytes_);
}

}  // namespace kohaku::host
