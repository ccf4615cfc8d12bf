#include <kohaku/app/detail/online.hpp>
#include <kohaku/interface/touch_buttons.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

using detail::BoundTouches;
using detail::TouchUse;

/// A stick at rest may lean a little.
constexpr Fixed deliberate_tilt = 0.5;

void note_touch(Reader<InputEvent> events, TouchUse& use) {
  for (const InputEvent& event : events) {
    if (event.kind == InputKind::pointer_down) use.is_latest = true;
    const bool leans = event.kind == InputKind::pad_axis &&
                       (event.position.x > deliberate_tilt || event.position.x < -deliberate_tilt);
    if (leans || event.kind == InputKind::key_down || event.kind == InputKind::pad_down) {
      use.is_latest = false;
    }
  }
}

/// In a network match, one player's key must not take away another's buttons.
void note_any_touch(Reader<InputEvent> events, TouchUse& use) {
  for (const InputEvent& event : events) {
    if (event.kind == InputKind::pointer_down) use.is_latest = true;
  }
}

void touch_buttons(App& app) {
  app.make_service<BoundTouches>();
  app.insert_resource(TouchUse{});
  app.on_step("note_touch", detail::is_online(app.settings()) ? note_any_touch : note_touch)
      .in_stage(Stage::input)
      .after("input");
}

}  // namespace

void bind_touch(App& app, const TouchButton& button) {
  const auto [name, end] = button.control;
  const InputButton area = InputButton::touch(button.box);
  if (name.empty() || area.edges[2] <= area.edges[0] || area.edges[3] <= area.edges[1]) {
    app.fail(Status(Error::bad_setting, "the touch button '", name,
                    "' needs the name of a control, and a box that is not empty"));
  }
  if (end == 0) bind_action(app, name, {area});
  if (end > 0) bind_axis(app, name, AxisBinding::buttons(area, {}));
  if (end < 0) bind_axis(app, name, AxisBinding::buttons({}, area));

  app.add(touch_buttons);
  auto* bound = app.services().find<BoundTouches>();
  if (bound == nullptr) return;
  BoundTouches::Link** last = &bound->first;
  while (*last != nullptr) last = &(*last)->next;
  *last = app.arena().make<BoundTouches::Link>(BoundTouches::Link{button, nullptr});
  app.require_memory(*last != nullptr, "a touch button");
}

void TouchButtons::each(FunctionRef<void(const TouchButton&, bool)> visit) const {
  for (const auto* link = bound_->first; link != nullptr; link = link->next) {
    visit(link->button, detail::pressing(InputButton::touch(link->button.box), *input_).held);
  }
}

}  // namespace kohaku
