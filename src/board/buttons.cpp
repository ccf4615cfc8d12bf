#include <kohaku/board/detail/buttons.hpp>

namespace kohaku::board::detail {

InputEvent key_event(Key key, bool down) {
  return InputEvent::key(key, down, kohaku::detail::usual_scan_code(key));
}

void Buttons::change(Duration time, std::size_t button, bool down, Post post) {
  advance(time, post);
  if (button >= states_.size() || down == (states_[button].phase != Phase::up)) return;
  const auto index = static_cast<std::uint8_t>(button);
  down ? press(time, index, post) : release(time, index, post);
}

void Buttons::advance(Duration now, Post post) {
  for (;;) {
    State* first = nullptr;
    for (State& state : states_) {
      const bool waits = state.phase == Phase::waiting || state.phase == Phase::holding;
      if (waits && state.due <= now && (first == nullptr || state.due < first->due)) first = &state;
    }
    if (first == nullptr) return;
    if (first->phase == Phase::holding) first->key = first->held;
    first->phase = Phase::down;
    post(first->due, key_event(first->key, true));
  }
}

void Buttons::press(Duration time, std::uint8_t button, Post post) {
  State& state = states_[button];
  state = {.phase = Phase::down, .key = spec_.buttons[button].key, .speaker = button};
  for (const Chord& chord : spec_.chords) {
    if (chord.first != button && chord.second != button) continue;
    State& partner = states_[chord.first == button ? chord.second : chord.first];
    if (partner.phase != Phase::waiting) {
      state.phase = Phase::waiting;
      state.due = time + chord_time;
      continue;
    }
    partner = {.phase = Phase::spent, .speaker = button};
    const Phase phase = chord.held == Key::unknown ? Phase::down : Phase::holding;
    state = {time + hold_time, phase, chord.key, chord.held, button};
    break;
  }
  if (state.phase == Phase::down) post(time, key_event(state.key, true));
}

// A chord ends as soon as either of its buttons is let go.
void Buttons::release(Duration time, std::uint8_t button, Post post) {
  const std::uint8_t speaker = states_[button].speaker;
  State& speaking = states_[speaker];
  if (speaking.phase != Phase::spent) {
    if (speaking.phase != Phase::down) post(time, key_event(speaking.key, true));
    post(time, key_event(speaking.key, false));
  }
  for (std::size_t index = 0; index < states_.size(); ++index) {
    State& state = states_[index];
    if (state.phase == Phase::up || state.speaker != speaker) continue;
    state = {.phase = Phase::spent, .speaker = static_cast<std::uint8_t>(index)};
  }
  states_[button].phase = Phase::up;
}

}  // namespace kohaku::board::detail
