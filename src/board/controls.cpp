#include <algorithm>
#include <kohaku/board/detail/controls.hpp>

namespace kohaku::board::detail {
Controls::Controls(const Spec& spec, Hardware& hardware, Touchscreen* touch)
    : spec_(spec),
      hardware_(hardware),
      buttons_(spec),
      keyboard_(hardware, spec.keyboard),
      xpt2046_(hardware, spec.touch, spec.panel.controller.profile.size),
      touch_(touch) {}

Status Controls::open() {
  const std::size_t count = spec_.buttons.size();
  const auto has_no_pin = [](const Button& button) { return button.pin < 0; };
  const auto is_astray = [&](const Chord& chord) {
    return chord.first >= count || chord.second >= count || chord.first == chord.second;
  };
  if (count > Spec::most_buttons || std::ranges::any_of(spec_.buttons, has_no_pin) ||
      std::ranges::any_of(spec_.chords, is_astray)) {
    return Status(Error::bad_setting, "a board has up to ", Spec::most_buttons,
                  " buttons, each with a pin, and a chord names two of them");
  }
  for (const Button& button : spec_.buttons) hardware_.make_input(button.pin);
  if (touch_ == nullptr && spec_.touch.kind == Touch::Kind::xpt2046) {
    xpt2046_.open();
    touch_ = &xpt2046_;
  }
  const Status status = keyboard_.open();
  is_open_ = status.ok();
  return status;
}

void Controls::poll(WrappingClock& clock, Post post) {
  poll_keys(clock, post);
  if (is_open_) poll_touch(polled_at_, post);
}

void Controls::poll_keys(WrappingClock& clock, Post post) {
  if (!is_open_) return;
  poll_buttons(clock, post);
  keyboard_.poll(polled_at_, post);
}

void Controls::poll_buttons(WrappingClock& clock, Post post) {
  struct Change {
    Duration time;
    std::size_t button = 0;
  };
  std::array<Change, Spec::most_buttons> changes;
  std::size_t count = 0;
  const std::uint32_t counter = hardware_.microseconds();
  const Duration now = clock.at(counter);
  for (std::size_t button = 0; button < spec_.buttons.size(); ++button) {
    const Pin pin = spec_.buttons[button].pin;
    if (!contacts_[button].update(now, !hardware_.read_pin(pin))) continue;
    const auto age = static_cast<std::int32_t>(counter - hardware_.changed_at(pin));
    const Duration time = std::clamp(now - Duration::from_microseconds(age), polled_at_, now);
    std::size_t place = count++;
    for (; place > 0 && changes[place - 1].time > time; --place)
      changes[place] = changes[place - 1];
    changes[place] = {time, button};
  }
  for (const Change& change : std::span(changes).first(count)) {
    buttons_.change(change.time, change.button, contacts_[change.button].down(), post);
  }
  buttons_.advance(now, post);
  polled_at_ = now;
}

void Controls::poll_touch(Duration now, Post post) {
  if (touch_ == nullptr || now < touch_due_) return;
  touch_due_ = now + between_touches;
  const std::optional<Point> before = std::exchange(finger_, touch_->read());
  if (finger_ == before) return;
  const Point place = finger_.value_or(before.value_or(Point()));
  const InputKind held = before ? InputKind::pointer_move : InputKind::pointer_down;
  post(now, InputEvent::pointer(finger_ ? held : InputKind::pointer_up, {place.x, place.y}));
}

}  // namespace kohaku::board::detail
