// The page of a network match: how the line is, and ways to make it worse.
#include <imgui.h>

#include <string>

#include "../live_match.hpp"
#include "pages.hpp"

namespace kohaku::desktop {
namespace {

constexpr int most_added_delay_ms = 500;
constexpr int most_added_loss_percent = 90;
constexpr float slider_width = 200;

using Count = std::int64_t net::MatchCounts::*;

void show_figures(const char* name, const std::string& lately, const std::string& in_all) {
  for (const char* cell : {name, lately.c_str(), in_all.c_str()}) {
    ImGui::TableNextColumn();
    ImGui::TextUnformatted(cell);
  }
}

std::string share_lost(const net::MatchCounts& counts) {
  const std::int64_t due = counts.datagrams_received + counts.datagrams_missed;
  return due == 0 ? "-" : std::to_string((counts.datagrams_missed * 100 + due / 2) / due) + " %";
}

void show_counts(const LiveMatch& match) {
  if (!ImGui::BeginTable("counts", 3, ImGuiTableFlags_RowBg)) return;
  for (const char* column : {"", "last second", "whole match"}) ImGui::TableSetupColumn(column);
  ImGui::TableHeadersRow();
  const auto show = [&](const char* name, Count count) {
    show_figures(name, std::to_string(match.last_second.*count),
                 std::to_string(match.counts.*count));
  };
  show_figures("round trip", std::to_string(match.counts.round_trip_ms) + " ms", "");
  show_figures("loss", share_lost(match.last_second), share_lost(match.counts));
  show("rollbacks", &net::MatchCounts::rollbacks);
  show("steps run again", &net::MatchCounts::steps_run_again);
  show("frames waited", &net::MatchCounts::frames_waited);
  show("bytes sent", &net::MatchCounts::bytes_sent);
  ImGui::EndTable();
}

void show_slider(const char* name, int& value, int most, const char* format) {
  ImGui::SetNextItemWidth(slider_width);
  ImGui::SliderInt(name, &value, 0, most, format, ImGuiSliderFlags_AlwaysClamp);
}

}  // namespace

void show_network(Inspection& inspection, Picks& /*picks*/) {
  LiveMatch& match = *inspection.run.match;
  if (match.player) {
    ImGui::Text("This is player %d.", *match.player + 1);
  } else {
    ImGui::TextUnformatted("This is a spectator.");
  }
  show_counts(match);
  ImGui::Separator();
  ImGui::TextUnformatted("Add to what this peer sends, and to what it receives:");
  show_slider("delay", match.added_delay_ms, most_added_delay_ms, "%d ms");
  show_slider("loss", match.added_loss_percent, most_added_loss_percent, "%d %%");
  ImGui::Checkbox("Roll back in every frame", &match.always_rolls_back);
}

}  // namespace kohaku::desktop
