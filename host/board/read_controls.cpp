#include <algorithm>

#include "board/parts.hpp"
#include "common/suggest.hpp"

namespace kohaku::bake {
namespace {

using Contents = BoardFile::Contents;

Key key_of(const Node& node) {
  const std::string& name = node.text();
  const std::optional<Key> key = key_named(name);
  if (key && key != Key::unknown) return *key;
  node.fail("unknown key " + in_quotes(name) +
            host::did_you_mean(name, host::names_of(type_of<Key>())));
}

void read_button(const Fields& button, Wiring& wiring, Contents& board) {
  button.allow({"label", "pin", "key"});
  if (board.buttons.size() == board::Spec::most_buttons) {
    button.node().fail("a board has up to " + std::to_string(board.buttons.size()) + " buttons");
  }
  const Node* given = button.find("label");
  const std::string& label = (given != nullptr ? *given : button.at("key")).text();
  if (std::ranges::any_of(board.labels, [&](auto& other) { return is_same_name(other, label); })) {
    button.node().fail("two buttons have the label " + in_quotes(label));
  }
  const Key key = key_of(button.at("key"));
  const std::string owner = "button " + in_quotes(label);
  board.buttons.push_back({board.labels.emplace_back(label),
                           wiring.required(button, owner, "pin", PinUse::input), key});
}

void read_chord(const Fields& fields, Contents& board) {
  fields.allow({"buttons", "key", "held"});
  const std::vector<std::string> labels(board.labels.begin(), board.labels.end());
  const std::vector<Node>& pair = fields.at("buttons").list(2);
  board::Chord chord{static_cast<std::uint8_t>(choice_of(pair[0], labels)),
                     static_cast<std::uint8_t>(choice_of(pair[1], labels)),
                     key_of(fields.at("key"))};
  if (const Node* held = fields.find("held")) chord.held = key_of(*held);
  if (chord.first == chord.second) pair[1].fail("a chord takes two different buttons");
  for (const board::Chord& other : board.chords) {
    if (std::minmax(other.first, other.second) != std::minmax(chord.first, chord.second)) continue;
    fields.node().fail("these two buttons have a chord already");
  }
  board.chords.push_back(chord);
}

board::Keyboard keyboard_of(const Fields& fields, board::Chip chip, Wiring& wiring) {
  board::Keyboard keyboard;
  if (fields.empty()) return keyboard;
  if (choice_of(fields.kind(), {"PicoCalc", "Cardputer"}) == 0) {
    fields.allow({"sda", "scl"});
    keyboard.kind = board::Keyboard::Kind::picocalc;
    std::tie(keyboard.sda, keyboard.scl) =
        wiring.pair(fields, "the keyboard", {"sda", PinUse::sda}, {"scl", PinUse::scl});
    return keyboard;
  }
  fields.allow({});
  if (chip != board::Chip::esp32_s3) fields.node().fail("this keyboard needs an esp32_s3");
  keyboard.kind = board::Keyboard::Kind::cardputer;
  for (const board::Pin pin : std::array<board::Pin, 10>{8, 9, 11, 13, 15, 3, 4, 5, 6, 7}) {
    wiring.claim(fields.node(), pin, "a line of the keyboard");
  }
  return keyboard;
}

void read_range(const Node* node, std::int16_t& from, std::int16_t& to) {
  if (node == nullptr) return;
  from = static_cast<std::int16_t>(node->list(2)[0].integer(0, 4095));
  to = static_cast<std::int16_t>(node->list(2)[1].integer(0, 4095));
  if (from == to) node->fail("the readings at two opposite edges must differ");
}

board::Touch touch_of(const Fields& fields, Wiring& wiring) {
  board::Touch touch;
  if (fields.empty()) return touch;
  if (choice_of(fields.kind(), {"Xpt2046", "Provided"}) == 1) {
    fields.allow({});
    touch.kind = board::Touch::Kind::provided;
    return touch;
  }
  fields.allow({"sck", "mosi", "miso", "cs", "irq", "sideways", "left_right", "top_bottom"});
  const std::string owner = "the touch screen";
  touch.kind = board::Touch::Kind::xpt2046;
  touch.sck = wiring.required(fields, owner, "sck", PinUse::output);
  touch.mosi = wiring.required(fields, owner, "mosi", PinUse::output);
  touch.miso = wiring.required(fields, owner, "miso", PinUse::input);
  touch.cs = wiring.required(fields, owner, "cs", PinUse::output);
  touch.irq = wiring.optional(fields, owner, "irq", PinUse::input);
  if (const Node* sideways = fields.find("sideways")) touch.sideways = sideways->boolean();
  read_range(fields.find("left_right"), touch.left, touch.right);
  read_range(fields.find("top_bottom"), touch.top, touch.bottom);
  return touch;
}

/// Readings that fitted the picture under one mounting, for the picture under another.
void turn(board::Touch& touch, Mounting from, Mounting to) {
  const auto reverse = [&](Mounting mounting) {
    const Rotation rotation = mounting.rotation;
    if ((rotation >= Rotation::half) != mounting.mirrored) std::swap(touch.left, touch.right);
    if (rotation == Rotation::quarter || rotation == Rotation::half) {
      std::swap(touch.top, touch.bottom);
    }
  };
  reverse(from);
  if ((static_cast<int>(from.rotation) + static_cast<int>(to.rotation)) % 2 != 0) {
    touch.sideways = !touch.sideways;
    std::swap(touch.left, touch.top);
    std::swap(touch.right, touch.bottom);
  }
  reverse(to);
}

}  // namespace

void read_controls(const Fields& root, Wiring& wiring, Contents& board) {
  if (const Node* list = root.find("buttons")) {
    for (const Node& item : list->list()) read_button(Fields({&item.fields()}), wiring, board);
  }
  // Chords name buttons, so they are not inherited by a board that has other ones.
  const bool hides_chords = root.node().has("buttons") && !root.node().has("chords");
  if (const Node* list = root.find("chords"); list != nullptr && !hides_chords) {
    for (const Node& item : list->list()) read_chord(Fields({&item.fields()}), board);
  }
  board.spec.buttons = board.buttons;
  board.spec.chords = board.chords;
  board.spec.keyboard = keyboard_of(root.within("keyboard"), board.spec.chip, wiring);
  board.spec.touch = touch_of(root.within("touch"), wiring);

  // A mounting counts from the controller's preset, so two can be compared only under the same one.
  const auto panel_of = [](const Fields& layers) { return layers.within("panel"); };
  const Fields calibrated = root.from("touch");
  const Node* controller = panel_of(root).find("controller");
  if (const Node* then = panel_of(calibrated).find("controller");
      then != nullptr && controller != nullptr) {
    const bool is_same = is_same_name(then->name, controller->name);
    if (is_same) turn(board.spec.touch, mounting_of(panel_of(calibrated)), board.mounting);
  }
}

}  // namespace kohaku::bake
