#include "board/presses.hpp"

namespace kohaku::bake {

std::vector<std::size_t> buttons_for(const board::Spec& spec, Key key) {
  if (key == Key::unknown) return {};
  for (std::size_t index = 0; index < spec.buttons.size(); ++index) {
    if (spec.buttons[index].key == key) return {index};
  }
  for (const board::Chord& chord : spec.chords) {
    if (chord.key == key || chord.held == key) return {chord.first, chord.second};
  }
  for (std::size_t index = 0; index < spec.buttons.size(); ++index) {
    if (key_named(spec.buttons[index].label) == key) return {index};
  }
  return {};
}

std::string name_of(Key key) { return type_of<Key>().members[static_cast<std::size_t>(key)].name; }

}  // namespace kohaku::bake
