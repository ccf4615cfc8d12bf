#include "../file_feature.hpp"

namespace kohaku::desktop {
namespace {

class Trace final : public FileFeature, public Observer {
 public:
  Trace() : FileFeature("--trace", "The world after each step, as JSON Lines") {}

  void prepare(Run& run) override {
    FileFeature::prepare(run);
    if (wanted()) run.engine.add(*this);
  }

  // An exception cannot pass through the core, so a failure to write ends the run by its status.
  void after_step(Engine& engine) override {
    try {
      file().write(host::trace_line(engine.world(), engine.app().pack()) + '\n');
    } catch (const std::exception& failure) {
      engine.world().fail(Status(Error::device_failed, failure.what()));
    }
  }
};

const RegisteredFeature<Trace> registered("trace");

}  // namespace
}  // namespace kohaku::desktop
