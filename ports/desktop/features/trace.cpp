#include <kohaku/port/tracer.hpp>

#include "../file_feature.hpp"

namespace kohaku::desktop {
namespace {

class Trace final : public FileFeature, public ByteSink {
 public:
  Trace() : FileFeature("--trace", "The world after each step, as JSON Lines") {}

  void prepare(Run& run) override {
    FileFeature::prepare(run);
    if (wanted()) run.engine.add(tracer_.emplace(*this));
  }

 private:
  // A tracer whose sink fails would end the game, and so cut the other outputs short.
  bool write(Bytes bytes) override {
    file().write(text_of(bytes));
    return true;
  }

  std::optional<Tracer> tracer_;
};

}  // namespace

std::unique_ptr<Feature> make_trace() { return std::make_unique<Trace>(); }

}  // namespace kohaku::desktop
