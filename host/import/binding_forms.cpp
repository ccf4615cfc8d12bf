#include "import/binding_forms.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "common/suggest.hpp"

namespace kohaku::bake {
namespace {

/// In the order of the engine's enumeration.
template <class Enumeration>
Enumeration one_of(const Node& word, const std::vector<std::string>& names) {
  return static_cast<Enumeration>(word.one_of(names));
}

std::uint8_t read_pad(const Node& number) {
  constexpr auto pads = static_cast<int>(std::tuple_size_v<decltype(Input::gamepads)>);
  return static_cast<std::uint8_t>(number.integer(0, pads - 1));
}

Key read_key(const Node& name) {
  const std::optional<Key> key = key_named(name.text());
  if (key) return *key;
  std::vector<std::string> known;
  for (const Member& member : type_of<Key>().members) known.emplace_back(member.name);
  name.fail("expected a key such as A, Key1, Space or LShift, found " + in_quotes(name.text()) +
            host::did_you_mean(name.text(), known));
}

/// Windows and Linux agree on the main block of keys. Windows marks the others with 0xE000.
std::uint8_t read_scan_code(const Node& number) {
  constexpr std::array<std::pair<int, Key>, 14> on_windows{{{0xE01C, Key::numpad_enter},
                                                            {0xE01D, Key::right_control},
                                                            {0xE035, Key::numpad_divide},
                                                            {0xE038, Key::right_alt},
                                                            {0xE047, Key::home},
                                                            {0xE048, Key::up},
                                                            {0xE049, Key::page_up},
                                                            {0xE04B, Key::left},
                                                            {0xE04D, Key::right},
                                                            {0xE04F, Key::end},
                                                            {0xE050, Key::down},
                                                            {0xE051, Key::page_down},
                                                            {0xE052, Key::insert},
                                                            {0xE053, Key::del}}};
  for (const auto& [code, key] : on_windows) {
    if (number.integer() == code) return detail::usual_scan_code(key);
  }
  return static_cast<std::uint8_t>(number.integer(0, UINT8_MAX));
}

MouseButton read_mouse_button(const Node& button) {
  if (button.name != "Other") return one_of<MouseButton>(button, {"Left", "Right", "Middle"});
  // The side buttons are 1 and 2 on Windows, and 8 and 9 under X11.
  const int number = button.list(1)[0].integer();
  if (number == 1 || number == 8) return MouseButton::back;
  if (number == 2 || number == 9) return MouseButton::forward;
  button.fail("only the side buttons are supported: Other(1) or Other(8), Other(2) or Other(9)");
}

PadButton read_pad_button(const Node& name) {
  return one_of<PadButton>(
      name, {"A", "B", "X", "Y", "DPadUp", "DPadDown", "DPadLeft", "DPadRight", "LeftShoulder",
             "RightShoulder", "LeftStick", "RightStick", "Back", "Start", "Guide"});
}

InputButton read_button(const Node& button) {
  enum class Form : std::uint8_t { key, scan_code, mouse, wheel, controller };
  if (button.kind != Node::Kind::tuple || button.name.empty()) {
    button.fail_expecting("a button such as Key(A), Mouse(Left) or Controller(0, A)");
  }
  switch (one_of<Form>(button, {"Key", "ScanCode", "Mouse", "MouseWheel", "Controller"})) {
    case Form::key: return read_key(button.list(1)[0]);
    case Form::scan_code: return InputButton::scan_code(read_scan_code(button.list(1)[0]));
    case Form::mouse: return read_mouse_button(button.list(1)[0]);
    case Form::wheel:
      return InputButton::wheel(one_of<WheelTurn>(
          button.list(1)[0], {"ScrollUp", "ScrollDown", "ScrollLeft", "ScrollRight"}));
    case Form::controller: break;
  }
  const std::uint8_t pad = read_pad(button.list(2)[0]);
  return {read_pad_button(button.items[1]), pad};
}

bool is_set(const Node& record, std::string_view field) {
  const Node* flag = record.find(field);
  return flag != nullptr && flag->boolean();
}

AxisBinding read_emulated(Import& import, const Node& axis) {
  import.warn_of_unknown_fields(axis, {"pos", "neg"});
  const InputButton positive = read_button(axis.at("pos"));
  return AxisBinding::buttons(positive, read_button(axis.at("neg")));
}

AxisBinding read_stick(Import& import, const Node& axis) {
  import.warn_of_unknown_fields(axis, {"controller_id", "axis", "invert", "dead_zone"});
  StickOptions options{read_pad(axis.at("controller_id")), is_set(axis, "invert")};
  if (const Node* dead_zone = axis.find("dead_zone")) {
    options.dead_zone = dead_zone->fixed();
    if (options.dead_zone < 0 || options.dead_zone >= 1) {
      dead_zone->fail_expecting("a dead zone from 0 to below 1");
    }
  }
  return AxisBinding::stick(one_of<PadAxis>(axis.at("axis"), {"LeftX", "LeftY", "RightX", "RightY",
                                                              "LeftTrigger", "RightTrigger"}),
                            options);
}

AxisBinding read_mouse_axis(Import& import, const Node& axis) {
  import.warn_of_unknown_fields(axis, {"axis", "over_extendable", "radius"});
  const auto along = one_of<Dimension>(axis.at("axis"), {"X", "Y"});
  const Node& radius = axis.at("radius");
  if (radius.fixed() <= 0) radius.fail_expecting("a radius above 0");
  return AxisBinding::mouse(along, radius.fixed(), is_set(axis, "over_extendable"));
}

AxisBinding read_wheel_axis(Import& import, const Node& axis) {
  import.warn_of_unknown_fields(axis, {"horizontal"});
  return AxisBinding::wheel(is_set(axis, "horizontal") ? Dimension::x : Dimension::y);
}

/// Names the fields of an axis that gives them in order, as `Emulated(Key(D), Key(A))`.
Node with_fields(Node axis, const std::vector<std::string>& fields) {
  if (axis.kind != Node::Kind::tuple || axis.items.empty()) return axis;
  for (std::size_t i = 0; i < axis.list(fields.size()).size(); ++i) {
    axis.keys.push_back({axis.source, axis.items[i].offset, Node::Kind::word, 0, fields[i]});
  }
  axis.kind = Node::Kind::record;
  return axis;
}

Chord read_chord(const Node& buttons) {
  Chord chord{};
  if (buttons.items.size() > chord.size()) buttons.fail("a chord may have at most 4 buttons");
  std::ranges::transform(buttons.items, chord.begin(), read_button);
  return chord;
}

}  // namespace

std::vector<AxisBinding> read_axis(Import& import, const Node& axis) {
  enum class Form : std::uint8_t { emulated, controller, mouse, wheel, multiple };
  if (axis.kind != Node::Kind::record && axis.kind != Node::Kind::tuple) {
    axis.fail_expecting("an axis such as Emulated(pos: Key(D), neg: Key(A))");
  }
  const Form form =
      axis.name.empty()
          ? Form::emulated
          : one_of<Form>(axis, {"Emulated", "Controller", "Mouse", "MouseWheel", "Multiple"});
  switch (form) {
    case Form::emulated: return {read_emulated(import, with_fields(axis, {"pos", "neg"}))};
    case Form::controller:
      return {
          read_stick(import, with_fields(axis, {"controller_id", "axis", "invert", "dead_zone"}))};
    case Form::mouse:
      return {read_mouse_axis(import, with_fields(axis, {"axis", "over_extendable", "radius"}))};
    case Form::wheel: return {read_wheel_axis(import, with_fields(axis, {"horizontal"}))};
    case Form::multiple: break;
  }
  std::vector<AxisBinding> all;
  for (const Node& part : axis.list(1)[0].list()) {
    const std::vector<AxisBinding> more = read_axis(import, part);
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

std::vector<Chord> read_action(Import& /*import*/, const Node& action) {
  if (action.kind != Node::Kind::list) action.fail_expecting("a list of chords, as [[Key(A)]]");
  std::vector<Chord> chords;
  for (const Node& item : action.items) {
    // Old files list single buttons.
    chords.push_back(item.kind == Node::Kind::list ? read_chord(item) : Chord{read_button(item)});
  }
  return chords;
}

}  // namespace kohaku::bake
