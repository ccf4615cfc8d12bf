// The inspector: F1 opens and closes it, in any game that runs in a window.
#include <imgui.h>

#include <array>

#include "damage_overlay.hpp"
#include "imgui_window.hpp"
#include "pages.hpp"

namespace kohaku::desktop {
namespace {

constexpr float tab_width = 80;

struct Page {
  const char* name;
  void (*show)(Inspection&, Picks&);
};

constexpr std::array<Page, 5> pages{{{"Entities", show_entities},
                                     {"Resources", show_resources},
                                     {"Systems", show_systems},
                                     {"Memory", show_memory},
                                     {"Network", show_network}}};

void show_all(Inspection& inspection, Picks& picks) {
  show_time_bar(inspection, picks);
  ImGui::Spacing();
  for (std::size_t i = 0; i < pages.size(); ++i) {
    if (pages[i].show == show_network && inspection.run.match == nullptr) continue;
    if (i > 0) ImGui::SameLine();
    if (ImGui::Selectable(pages[i].name, picks.page == i, 0, {tab_width, 0})) picks.page = i;
  }
  ImGui::Separator();
  pages[picks.page].show(inspection, picks);
}

class Inspector : public Feature {
 public:
  /// The history starts now, so that F1 can go back to what has just happened.
  void started(Run& run) override {
    if (run.window != nullptr) inspection_.emplace(run);
  }

  bool handle(Run& /*run*/, const SDL_Event& event, Duration /*time*/) override {
    if (!inspection_) return false;
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.keysym.sym == SDLK_F1) {
      // On release, since a key that is still down would press again in the new window.
      if (event.type == SDL_KEYUP) wanted_ = !wanted_;
      return true;
    }
    if (!window_ || !window_->take(event)) return false;
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) {
      wanted_ = false;
    }
    return true;
  }

  bool before_frame(Run& /*run*/, Duration /*now*/) override {
    if (!inspection_) return true;
    Inspection& inspection = *inspection_;
    if (wanted_ && !window_) open(inspection);
    if (!wanted_ && window_) close(inspection);
    if (window_) window_->update([&] { show_all(inspection, picks_); });
    if (inspection.timings) inspection.timings->frame.start();
    return true;
  }

  void after_frame(Run& run, Duration /*now*/) override {
    if (!inspection_ || !inspection_->timings) return;
    inspection_->timings->frame.stop();
    // A paused game goes on showing the damage of its last change.
    if (!run.paused || !run.panel.windows().empty()) damage_ = run.panel.shown_windows();
  }

  bool overlay(Run& run) override {
    SDL_Surface* target =
        window_ && picks_.show_damage ? SDL_GetWindowSurface(run.window) : nullptr;
    if (target != nullptr) draw_damage(*target, damage_, run.panel.profile());
    return target != nullptr;
  }

  void finish(Run& /*run*/) override {
    window_.reset();
    inspection_.reset();
  }

 private:
  void open(Inspection& inspection) {
    Run& run = inspection.run;
    try {
      window_.emplace("Inspector: " + std::string(run.game.name), run.window);
      inspection.timings.emplace(run.engine.app().schedule());
    } catch (const host::Failure& failure) {
      run.warn(failure.what());
      wanted_ = false;
    }
  }

  void close(Inspection& inspection) {
    window_.reset();
    inspection.timings.reset();
    inspection.run.paused = false;
  }

  std::optional<Inspection> inspection_;
  std::optional<ImGuiWindow> window_;
  bool wanted_ = false;
  Picks picks_;
  std::vector<Rect> damage_;
};

}  // namespace

std::unique_ptr<Feature> make_inspector() { return std::make_unique<Inspector>(); }

}  // namespace kohaku::desktop
