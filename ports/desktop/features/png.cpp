#include "../file_feature.hpp"

namespace kohaku::desktop {
namespace {

class LastFrame final : public FileFeature {
 public:
  LastFrame() : FileFeature("--png", "The last frame") {}
  void write_end(Run& run) override { file().write(host::encode_png(run.panel.picture())); }
};

}  // namespace

std::unique_ptr<Feature> make_png() { return std::make_unique<LastFrame>(); }

}  // namespace kohaku::desktop
