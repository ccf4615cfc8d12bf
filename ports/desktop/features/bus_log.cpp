#include <array>

#include "../file_feature.hpp"

namespace kohaku::desktop {
namespace {

class BusLog final : public FileFeature {
 public:
  BusLog() : FileFeature("--bus-log", "What the simulated panel received; needs --panel") {}

  void started(Run& run) override {
    if (!wanted()) return;
    if (!run.options.panel) throw host::UsageFailure("--bus-log needs --panel or --board");
    file().write("KBUS");
    file().write(little_endian({run.panel.profile().size.width, run.panel.profile().size.height}));
    run.panel.listen([this](const Rect& window, Bytes pixels) {
      frame_ += little_endian({window.x, window.y, window.width, window.height});
      frame_ += text_of(pixels);
    });
  }

  void after_frame(Run& run, Duration /*now*/) override {
    if (!wanted()) return;
    const auto windows = static_cast<int>(run.panel.windows().size());
    file().write(little_endian({windows & 0xFFFF, windows >> 16}));
    file().write(frame_);
    frame_.clear();
  }

 private:
  static std::string little_endian(std::initializer_list<int> halves) {
    std::string bytes;
    for (const int half : halves) bytes += {static_cast<char>(half), static_cast<char>(half >> 8)};
    return bytes;
  }

  std::string frame_;
};

}  // namespace

std::unique_ptr<Feature> make_bus_log() { return std::make_unique<BusLog>(); }

}  // namespace kohaku::desktop
