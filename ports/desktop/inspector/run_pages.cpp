// The pages about the run: its clock, its time and its memory.
#include <imgui.h>

#include <algorithm>
#include <array>
#include <string>

#include "../as_board/memory_use.hpp"
#include "pages.hpp"

namespace kohaku::desktop {
namespace {

constexpr float button_width = 60;
constexpr ImU32 over_limit = IM_COL32(215, 50, 40, 255);
constexpr ImU32 within_limit = IM_COL32(50, 130, 75, 255);

double seconds_of(Duration time) {
  return static_cast<double>(time.ticks()) / Duration::ticks_per_second;
}

void show_rewind_slider(Inspection& inspection, const Timeline& timeline) {
  const Engine& engine = inspection.run.engine;
  const std::int64_t oldest = timeline.oldest();
  const Duration ago = engine.app().pace().step * (timeline.newest() - engine.counts().steps);
  const std::string shown =
      ago == Duration() ? "drag left to rewind" : std::to_string(ago.milliseconds()) + " ms back";
  auto moment = static_cast<int>(engine.counts().steps - oldest);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  if (ImGui::SliderInt("##rewind", &moment, 0, static_cast<int>(timeline.newest() - oldest),
                       shown.c_str(), ImGuiSliderFlags_NoInput)) {
    inspection.rewind_to(oldest + moment);
  }
}

void show_timing(std::string_view name, const char* stage, const Stopwatch& stopwatch) {
  ImGui::TableNextColumn();
  ImGui::TextUnformatted(name.data(), name.data() + name.size());
  ImGui::TableNextColumn();
  ImGui::TextDisabled("%s", stage);
  for (const double time : {stopwatch.figures().mean_us, stopwatch.figures().worst_us}) {
    ImGui::TableNextColumn();
    if (stopwatch.figures().runs > 0) ImGui::Text("%9.1f", time);
  }
}

void show_use(const char* name, std::uint32_t peak, std::uint32_t limit) {
  const std::string figures = std::to_string(peak) + " of " + std::to_string(limit);
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, peak > limit ? over_limit : within_limit);
  ImGui::ProgressBar(static_cast<float>(peak) / static_cast<float>(std::max(limit, 1U)),
                     {ImGui::CalcItemWidth(), 0}, figures.c_str());
  ImGui::PopStyleColor();
  ImGui::SameLine();
  ImGui::TextUnformatted(name);
}

}  // namespace

void show_time_bar(Inspection& inspection, Picks& picks) {
  Run& run = inspection.run;
  ImGui::BeginDisabled(!inspection.timeline);
  if (ImGui::Button(run.paused ? "Play###pause" : "Pause###pause", {button_width, 0})) {
    run.paused = !run.paused;
  }
  ImGui::SameLine();
  ImGui::PushButtonRepeat(true);
  if (ImGui::Button("Step", {button_width, 0})) inspection.single_step();
  ImGui::PopButtonRepeat();
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::Checkbox("Damage", &picks.show_damage);
  ImGui::SameLine();
  const Time& time = run.engine.world().resource<Time>();
  ImGui::TextDisabled("  step %s, %.2f s", std::to_string(time.step).c_str(),
                      seconds_of(time.elapsed));
  if (inspection.timeline) {
    show_rewind_slider(inspection, *inspection.timeline);
  } else {
    ImGui::TextWrapped("No pause, rewind or edit: all peers must run the same steps.");
  }
}

void show_systems(Inspection& inspection, Picks& /*picks*/) {
  constexpr std::array stages{"input", "early", "update", "late", "after step", "frame"};
  constexpr std::array columns{"system", "stage", "  mean us", " worst us"};
  constexpr auto flags =
      ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchProp;
  if (!inspection.timings || !ImGui::BeginTable("systems", columns.size(), flags)) return;
  for (const char* column : columns) ImGui::TableSetupColumn(column);
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableHeadersRow();

  const Timings& timings = *inspection.timings;
  show_timing("whole frame", "", timings.frame);
  show_timing("whole step", "", timings.step);
  const Schedule& schedule = inspection.run.engine.app().schedule();
  for (std::size_t i = 0; i < schedule.size(); ++i) {
    show_timing(schedule[i].name, stages[static_cast<std::size_t>(schedule[i].stage)],
                timings.system(i));
  }
  ImGui::EndTable();
}

void show_memory(Inspection& inspection, Picks& /*picks*/) {
  const Engine& engine = inspection.run.engine;
  const BoardMemoryUse* on_board = inspection.run.board_use;
  const Limits peak = on_board != nullptr ? on_board->limits_used() : engine.peak_use();
  const Limits& board = engine.game().board_limits;
  ImGui::TextUnformatted("The most that this run has needed, of the game's board_limits:");
  show_use("entities", peak.entities, board.entities);
  show_use("events", peak.events, board.events);
  show_use("command_bytes", peak.command_bytes, board.command_bytes);
  show_use("input_bytes", peak.input_bytes, board.input_bytes);
  show_use("scratch_bytes", peak.scratch_bytes, board.scratch_bytes);
  show_use("draw_bytes", peak.draw_bytes, board.draw_bytes);
  ImGui::Separator();
  ImGui::Text("World:   %zu bytes in use", engine.world().snapshot_size());
  ImGui::Text("Pack:    %zu bytes", engine.game().pack.size());
  if (!inspection.timeline) return;
  ImGui::Text("History: %zu KiB", inspection.timeline->memory_used() / 1024);
}

}  // namespace kohaku::desktop
