#include "../file_feature.hpp"

namespace kohaku::desktop {
namespace {

class LastFrame final : public FileFeature {
 public:
  LastFrame() : FileFeature("--png", "The last frame") {}
  void write_end(Run& run) override { file().write(host::encode_png(run.panel.picture())); }
};

const RegisteredFeature<LastFrame> registered("png");

}  // namespace
}  // namespace kohaku::desktop
