#include <kohaku/app/app.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

void SystemSetup::order(std::string_view other, bool other_first) {
  if (system_ == nullptr) return;
  app_->require_memory(app_->schedule().order(*system_, other, other_first), "a dependency");
}

SystemSetup& SystemSetup::before_all() {
  if (system_ != nullptr) app_->schedule().put_first(*system_);
  return *this;
}

SystemSetup& SystemSetup::in_stage(Stage stage) {
  if (system_ == nullptr) return *this;
  if (stage >= Stage::after_step || system_->stage >= Stage::after_step) {
    detail::Internals::fail(
        app_->world(), Error::wrong_moment, "'", system_->name,
        "': in_stage moves a step system between input, early, update and late only");
  }
  system_->stage = stage;
  return *this;
}

SystemSetup& SystemSetup::once_confirmed() {
  if (system_ == nullptr) return *this;
  if (system_->stage != Stage::after_step) {
    detail::Internals::fail(app_->world(), Error::wrong_moment, "'", system_->name,
                            "': once_confirmed is for systems that are added with after_step");
  }
  system_->audience = detail::told_once_confirmed;
  return *this;
}

SystemSetup& SystemSetup::only_if(bool (*condition)(const World&)) {
  if (system_ == nullptr) return *this;
  if (system_->condition != nullptr) {
    detail::Internals::fail(app_->world(), Error::bad_state_change, "'", system_->name,
                            "' can belong to one state only; add it again under another name");
  }
  system_->condition = condition;
  return *this;
}

App::App(Arena& arena, const Limits& limits)
    : arena_(arena), world_(arena, limits), services_(arena), schedule_(arena), settings_(arena) {}

void App::pace(const Pace& pace) {
  if (pace.step < 1_ms || pace.step > 60_s || pace.catch_up < 1) {
    detail::Internals::fail(world_, Error::bad_setting,
                            "a pace needs a step of 1 ms to 60 s, and a catch_up of 1 or more");
    return;
  }
  pace_ = pace;
}

bool App::require_memory(bool obtained, std::string_view wanted_for) {
  if (!obtained) detail::Internals::report_no_memory(world_, wanted_for);
  return obtained;
}

SystemSetup App::add_system(std::string_view name, Stage stage, const detail::Routine& routine) {
  detail::SystemNode* system = schedule_.add(name, stage, routine);
  require_memory(system != nullptr, name);
  return {*this, system};
}

void App::append(Listed*& list, std::string_view name, const detail::Routine& routine) {
  Listed** end = &list;
  while (*end != nullptr) end = &(*end)->next;
  *end = arena_.make<Listed>(Listed{name, routine, nullptr});
  require_memory(*end != nullptr, name);
}

void App::add(void (*bundle)(App&)) {
  for (const Bundle* added = bundles_; added != nullptr; added = added->next) {
    if (added->function == bundle) return;
  }
  auto* added = arena_.make<Bundle>(Bundle{bundle, bundles_});
  if (!require_memory(added != nullptr, "a bundle")) return;
  bundles_ = added;
  bundle(*this);
}

}  // namespace kohaku
