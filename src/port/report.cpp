#include <algorithm>
#include <kohaku/port/report.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

Report::Report(ByteSink& sink, const Engine& engine, const ReportOptions& options) : out_(sink) {
  const RunCounts& counts = engine.counts();
  out_.open('{');
  out_.key("game").text(engine.game().name);
  const auto* seed = engine.world().find_resource<Seed>();
  add("seed", seed != nullptr ? seed->value : 0);
  add("steps", static_cast<std::uint64_t>(counts.steps));
  add("dropped_steps", static_cast<std::uint64_t>(counts.dropped_steps));
  add("frames", static_cast<std::uint64_t>(counts.frames));
  out_.key("state_hash").hash(engine.world().hash());
  out_.key("frame_hash");
  // After an error the draw list may be unfinished.
  engine.status() ? out_.hash(engine.renderer().frame_hash()) : out_.bare("null");
  if (options.audio_hash) out_.key("audio_hash").hash(*options.audio_hash);
  if (options.panel_means) add_panel_means(engine);
  add_limits_used(engine.peak_use());
  add("pack_bytes", engine.game().pack.size());
}

void Report::add_panel_means(const Engine& engine) {
  constexpr int decimals = 12;
  const PanelProfile& panel = engine.renderer().screen().profile;
  const BusUse& bus = engine.counts().bus;
  const std::int64_t frames = std::max<std::int64_t>(engine.counts().frames - 1, 1);
  const std::int64_t area = std::max<std::int64_t>(Rect::of(panel.size).area(), 1);
  out_.key("sent_share").ratio(bus.pixels, frames * area, decimals);
  out_.key("windows_per_frame").ratio(bus.windows, frames, decimals);
  out_.key("bus_ms_per_frame")
      .ratio(panel.bus_time(bus.windows, bus.pixels).ticks(),
             frames * Duration::ticks_per_millisecond, decimals);
}

void Report::add_limits_used(const Limits& used) {
  out_.key("limits_used").open('{');
  add("entities", used.entities);
  add("events", used.events);
  add("command_bytes", used.command_bytes);
  add("input_bytes", used.input_bytes);
  add("scratch_bytes", used.scratch_bytes);
  add("draw_bytes", used.draw_bytes);
  out_.close('}');
}

bool Report::finish() {
  out_.close('}');
  return out_.end_line();
}

}  // namespace kohaku
