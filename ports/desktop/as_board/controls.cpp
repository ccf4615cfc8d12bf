#include "controls.hpp"

#include <algorithm>
#include <kohaku/board/detail/controls.hpp>
#include <kohaku/board/detail/keyboards.hpp>
#include <kohaku/host/failure.hpp>

#include "board/presses.hpp"

namespace kohaku::desktop {
namespace {

using board::detail::between_touches;  // A mouse reports far more moves than a board's queue holds.
using board::detail::has_key;

bool is_key(const InputEvent& event) {
  return event.kind == InputKind::key_down || event.kind == InputKind::key_up;
}

Point pixel_of(const InputEvent& event) {
  return {event.position.x.floor(), event.position.y.floor()};
}

InputEvent touch_at(Point pixel, InputKind kind) {
  return InputEvent::pointer(kind, {pixel.x, pixel.y});
}

}  // namespace

void BoardControls::check(const host::Script& script) const {
  bool touching = false;
  script.each_input([&](Duration /*time*/, const InputEvent& event) {
    const std::string lack = lack_for(event, touching);
    if (!lack.empty()) throw host::Failure(std::string(spec_.name) + " has no " + lack);
    if (event.is_pointer()) touching = event.kind != InputKind::pointer_up;
  });
}

std::string BoardControls::lack_for(const InputEvent& event, bool touching) const {
  if (is_key(event)) {
    const auto key = static_cast<Key>(event.code);
    if (has_key(spec_.keyboard.kind, key) || !bake::buttons_for(spec_, key).empty()) return {};
    return "control that gives the key " + bake::name_of(key) + "; it has " + legend();
  }
  if (event.kind == InputKind::blur) return "window, so no 'blur'";
  if (event.kind == InputKind::wheel) return "wheel";
  if (!event.is_pointer()) return "gamepad";
  if (!has_touch()) return "touch screen; it has " + legend();
  if (event.device != 0 || (touching && event.kind == InputKind::pointer_down)) {
    return "touch for a second finger";
  }
  if (!touching && event.kind != InputKind::pointer_down) {
    return "pointer without a finger on it; 'press' comes first";
  }
  const Point pixel = pixel_of(event);
  if (panel().contains(pixel)) return {};
  return "pixel (" + std::to_string(pixel.x) + ", " + std::to_string(pixel.y) +
         ") on its panel of " + std::to_string(panel().width) + " x " +
         std::to_string(panel().height);
}

std::string BoardControls::legend() const {
  std::string text;
  const auto add = [&](const std::string& part) { text += (text.empty() ? "" : ", ") + part; };
  const auto label = [&](std::size_t button) { return std::string(spec_.buttons[button].label); };
  for (const board::Button& button : spec_.buttons) {
    const bool says_it = key_named(button.label) == button.key;
    add(bake::name_of(button.key) + (says_it ? "" : " for " + std::string(button.label)));
  }
  for (const board::Chord& chord : spec_.chords) {
    const std::string both = " for " + label(chord.first) + "+" + label(chord.second);
    add(bake::name_of(chord.key) + both);
    if (chord.held != Key::unknown) add(bake::name_of(chord.held) + both + " if held");
  }
  if (spec_.keyboard.kind != board::Keyboard::Kind::none) add("the keys of its keyboard");
  if (has_touch()) add("the pointer for one finger");
  return text.empty() ? "no controls" : text;
}

void BoardControls::take(Duration time, const InputEvent& event, Post post) {
  advance(time, post);
  if (is_key(event)) {
    take_key(time, static_cast<Key>(event.code), event.kind == InputKind::key_down, post);
  } else if (event.is_pointer()) {
    take_touch(time, event, post);
  } else if (event.kind == InputKind::blur) {
    let_go(time, post);
  }
}

void BoardControls::advance(Duration now, Post post) {
  buttons_.advance(now, post);
  if (!moved_to_ || next_reading_ > now) return;
  if (moved_to_ != finger_) post(next_reading_, touch_at(*moved_to_, InputKind::pointer_move));
  finger_ = std::exchange(moved_to_, {});
  next_reading_ += between_touches;
}

void BoardControls::take_key(Duration time, Key key, bool down, Post post) {
  if (has_key(spec_.keyboard.kind, key)) {
    const bool was_down = std::erase(held_on_keyboard_, key) != 0;
    if (down) held_on_keyboard_.push_back(key);
    if (down != was_down) post(time, board::detail::key_event(key, down));
    return;
  }
  for (const std::size_t button : bake::buttons_for(spec_, key)) {
    buttons_.change(time, button, down, post);
  }
}

void BoardControls::take_touch(Duration time, const InputEvent& event, Post post) {
  const bool presses = event.kind == InputKind::pointer_down;
  const bool is_finger = event.device == 0 && MouseButton(event.code) == MouseButton::left;
  if (!has_touch() || !is_finger || presses == finger_.has_value()) return;
  // A mouse that is held goes on reporting outside its window.
  const Point pixel{std::clamp(pixel_of(event).x, 0, panel().width - 1),
                    std::clamp(pixel_of(event).y, 0, panel().height - 1)};
  if (event.kind == InputKind::pointer_move) {
    moved_to_ = pixel;
    next_reading_ = std::max(next_reading_, time);
    advance(time, post);
    return;
  }
  post(time, touch_at(pixel, event.kind));
  finger_ = presses ? std::optional(pixel) : std::nullopt;
  moved_to_.reset();
  next_reading_ = time + between_touches;
}

// A window that has lost the focus may never hear of a release.
void BoardControls::let_go(Duration time, Post post) {
  for (std::size_t button = 0; button < spec_.buttons.size(); ++button) {
    buttons_.change(time, button, false, post);
  }
  while (!held_on_keyboard_.empty()) take_key(time, held_on_keyboard_.back(), false, post);
  if (finger_) take_touch(time, touch_at(*finger_, InputKind::pointer_up), post);
}

}  // namespace kohaku::desktop
