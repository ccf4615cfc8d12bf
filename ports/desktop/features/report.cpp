#include "../file_feature.hpp"

namespace kohaku::desktop {
namespace {

class RunReport final : public FileFeature {
 public:
  RunReport() : FileFeature("--report", "Counts, hashes and memory use, as JSON") {}

  void write_end(Run& run) override {
    Report report(sink(), run.engine, {run.sound.value(), run.options.panel.has_value()});
    static_cast<void>(report.finish());  // The sink keeps the cause, and committing throws it.
  }
};

}  // namespace

std::unique_ptr<Feature> make_report() { return std::make_unique<RunReport>(); }

}  // namespace kohaku::desktop
