#include "../feature.hpp"
#include "run/verifier.hpp"

namespace kohaku::desktop {
namespace {

class Verify final : public Feature {
 public:
  void add_flags(host::Flags& flags) override {
    flags.toggle("--verify", wanted_,
                 "Run each step twice, and stop where it is not deterministic");
  }

  void prepare(Run& run) override {
    if (wanted_) verifier_.emplace(run.engine);
  }

 private:
  bool wanted_ = false;
  std::optional<host::Verifier> verifier_;
};

}  // namespace

std::unique_ptr<Feature> make_verify() { return std::make_unique<Verify>(); }

}  // namespace kohaku::desktop
