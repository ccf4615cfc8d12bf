#include "../file_feature.hpp"
#include "run/gif_writer.hpp"

namespace kohaku::desktop {
namespace {

class Animation final : public FileFeature {
 public:
  Animation() : FileFeature("--gif", "The run as an animation") {}

  void started(Run& run) override {
    if (wanted()) writer_ = std::make_unique<host::GifWriter>(file(), run.panel.profile().size);
  }
  void after_frame(Run& run, Duration now) override {
    if (writer_ && writer_->wants(now)) writer_->add(run.panel.picture(), now);
    last_frame_ = now;
  }
  void write_end(Run& run) override {
    writer_->add(run.panel.picture(), last_frame_);
    writer_->finish();
  }

 private:
  std::unique_ptr<host::GifWriter> writer_;
  Duration last_frame_;
};

}  // namespace

std::unique_ptr<Feature> make_gif() { return std::make_unique<Animation>(); }

}  // namespace kohaku::desktop
