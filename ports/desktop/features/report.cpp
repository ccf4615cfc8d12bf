#include <nlohmann/json.hpp>

#include "../file_feature.hpp"
#include "run/panel_use.hpp"

namespace kohaku::desktop {
namespace {

class Report final : public FileFeature {
 public:
  Report() : FileFeature("--report", "Counts, hashes and memory use, as JSON") {}

  void write_end(Run& run) override {
    const Engine& engine = run.engine;
    host::Json report{{"game", run.game.name},
                      {"seed", run.options.seed.value_or(0)},
                      {"steps", engine.counts().steps},
                      {"dropped_steps", engine.counts().dropped_steps},
                      {"frames", engine.counts().frames},
                      {"state_hash", host::hash_text(engine.world().hash())}};
    // After an error the draw list may be unfinished.
    report["frame_hash"] =
        engine.status() ? host::Json(host::hash_text(engine.renderer().frame_hash())) : nullptr;
    if (run.options.panel) {
      const host::PanelUse use = host::mean_panel_use(engine);
      report["sent_share"] = use.sent_share;
      report["windows_per_frame"] = use.windows;
      report["bus_ms_per_frame"] = use.bus_ms;
    }
    const Limits used = engine.peak_use();
    report["limits_used"] = {
        {"entities", used.entities},           {"events", used.events},
        {"command_bytes", used.command_bytes}, {"input_bytes", used.input_bytes},
        {"scratch_bytes", used.scratch_bytes}, {"draw_bytes", used.draw_bytes}};
    report["pack_bytes"] = engine.game().pack.size();
    for (const auto& feature : run.features) feature->add_to_report(run, report);
    file().write(host::dump(report) + '\n');
  }
};

const RegisteredFeature<Report> registered("report");

}  // namespace
}  // namespace kohaku::desktop
