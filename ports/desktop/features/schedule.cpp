#include <array>
#include <iomanip>
#include <iostream>

#include "../feature.hpp"

namespace kohaku::desktop {
namespace {

void print(const Schedule& schedule) {
  constexpr std::array stages{"input", "early", "update", "late", "after_step", "frame"};
  std::cout << "stage       batch  system\n" << std::left;
  for (std::size_t index = 0; index < schedule.size(); ++index) {
    const Schedule::Entry system = schedule[index];
    const bool threaded = system.stage < Stage::after_step;
    std::cout << std::setw(12) << stages.at(static_cast<std::size_t>(system.stage)) << std::setw(7)
              << (threaded ? std::to_string(system.batch) : "-") << system.name << '\n';
  }
}

class ScheduleListing final : public Feature {
 public:
  void add_flags(host::Flags& flags) override {
    flags.toggle("--schedule", wanted_,
                 "List the systems in their order and stop; those of one batch may share threads");
  }

  void prepare(Run& run) override {
    if (!wanted_) return;
    run.options.headless = true;
    run.options.seconds = Duration();
  }

  void started(Run& run) override {
    if (wanted_) print(run.engine.app().schedule());
  }

 private:
  bool wanted_ = false;
};

}  // namespace

std::unique_ptr<Feature> make_schedule() { return std::make_unique<ScheduleListing>(); }

}  // namespace kohaku::desktop
