#include "../as_board/memory_use.hpp"
#include "../file_feature.hpp"
#include "../live_match.hpp"

namespace kohaku::desktop {
namespace {

void add_match(Report& report, const LiveMatch& match) {
  const auto add = [&](std::string_view key, std::int64_t count) {
    report.add(key, static_cast<std::uint64_t>(count));
  };
  add("rollbacks", match.counts.rollbacks);
  add("steps_run_again", match.counts.steps_run_again);
  add("frames_waited", match.counts.frames_waited);
  add("bytes_sent", match.counts.bytes_sent);
  if (match.player) add("player", *match.player);
}

class RunReport final : public FileFeature {
 public:
  RunReport() : FileFeature("--report", "Counts, hashes and memory use, as JSON", Turn::last) {}

  void write_end(Run& run) override {
    Report report(sink(), run.engine, {run.sound.value(), run.options.panel.has_value()});
    if (const BoardMemoryUse* use = run.board_use) {
      report.add("engine_memory_bytes", use->block_bytes());
      report.add("board_command_bytes", use->limits_used().command_bytes);
      report.add("board_draw_bytes", use->limits_used().draw_bytes);
    }
    if (run.match != nullptr) add_match(report, *run.match);
    static_cast<void>(report.finish());  // The sink keeps the cause, and committing throws it.
  }
};

}  // namespace

std::unique_ptr<Feature> make_report() { return std::make_unique<RunReport>(); }

}  // namespace kohaku::desktop
