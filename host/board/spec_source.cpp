#include "board/spec_source.hpp"

#include <sstream>

#include "bake/embed.hpp"
#include "board/chips.hpp"
#include "board/kinds.hpp"

namespace kohaku::bake {
namespace {

/// The inside of `{.a = 1, .b = 2}`.
class Initializer {
 public:
  /// With an indent, each field gets a line.
  explicit Initializer(const std::string& indent = "")
      : before_(indent.empty() ? "" : "\n" + indent), between_(indent.empty() ? ", " : ",") {}

  Initializer& add(const std::string& field, const std::string& value) {
    text_ += (text_.empty() ? "" : between_) + before_ + "." + field + " = " + value;
    return *this;
  }
  Initializer& number(const std::string& field, std::int64_t value) {
    return add(field, std::to_string(value));
  }
  Initializer& flag(const std::string& field, bool value) {
    return add(field, value ? "true" : "false");
  }
  Initializer& pair(const std::string& field, int a, int b) {
    return add(field, "{" + std::to_string(a) + ", " + std::to_string(b) + "}");
  }
  Initializer& pin(const std::string& field, board::Pin value) {
    return value == board::no_pin ? *this : number(field, value);
  }
  template <class Kind>
  Initializer& kind(const std::string& type, Kind value) {
    return add("kind", "board::" + type + "::Kind::" + name_of(value));
  }

  [[nodiscard]] std::string text() const { return "{" + text_ + "}"; }

 private:
  std::string before_;
  std::string between_;
  std::string text_;
};

std::string source_of(Key key) {
#define KOHAKU_DETAIL_SPELLING(key, name) #key,
  static constexpr std::array names{"unknown", KOHAKU_DETAIL_KEYS(KOHAKU_DETAIL_SPELLING)};
#undef KOHAKU_DETAIL_SPELLING
  return std::string("Key::") + names[static_cast<std::size_t>(key)];
}

std::string source_of(const board::Button& button) {
  return "{\"" + escaped(button.label) + "\", " + std::to_string(button.pin) + ", " +
         source_of(button.key) + "}";
}

std::string source_of(const board::Chord& chord) {
  return "{" + std::to_string(chord.first) + ", " + std::to_string(chord.second) + ", " +
         source_of(chord.key) + ", " + source_of(chord.held) + "}";
}

std::string source_of(const DcsCommand& command) {
  std::ostringstream text;
  text << std::hex << std::uppercase << "{0x" << int{command.code()} << ", {";
  for (const std::byte& value : command.data()) {
    text << (&value == command.data().data() ? "0x" : ", 0x") << std::to_integer<int>(value);
  }
  text << "}" << std::dec;
  if (command.pause() != Duration()) text << ", " << command.pause().milliseconds() << "_ms";
  return text.str() + "}";
}

/// Defines the array in `definitions`, and has `fields` name it. C++ has no empty arrays.
template <class Item>
void add_array(std::string& definitions, Initializer& fields, const std::string& type,
               const std::string& name, std::span<const Item> items) {
  if (items.empty()) return;
  definitions += "inline constexpr " + type + " " + name + "[] = {\n";
  for (const Item& item : items) definitions += "    " + source_of(item) + ",\n";
  definitions += "};\n\n";
  fields.add(name, name);
}

std::string controller_source(const DcsController& controller, std::string& definitions) {
  const PanelProfile& panel = controller.profile;
  Initializer profile;
  profile.pair("size", panel.size.width, panel.size.height)
      .flag("high_byte_first", panel.high_byte_first)
      .pair("alignment", panel.alignment.width, panel.alignment.height)
      .number("bytes_per_second", panel.bytes_per_second);
  Initializer fields("    ");
  fields.add("profile", profile.text())
      .pair("offset", controller.offset.x, controller.offset.y)
      .flag("sideways", controller.sideways)
      .flag("bgr", controller.bgr)
      .flag("inverted", controller.inverted)
      .flag("mirror_x", controller.mirror_x)
      .flag("mirror_y", controller.mirror_y)
      .pair("memory", controller.memory.width, controller.memory.height);
  add_array(definitions, fields, "DcsCommand", "start_up", controller.start_up);
  fields.number("spi_mode", controller.spi_mode)
      .flag("three_byte_pixels", controller.three_byte_pixels);
  return "DcsController" + fields.text() + (controller.can_scroll() ? ".scrolling()" : "");
}

std::string source_of(const board::PanelWiring& panel) {
  return Initializer()
      .add("controller", "controller")
      .number("hertz", panel.hertz)
      .pin("sck", panel.sck)
      .pin("mosi", panel.mosi)
      .pin("cs", panel.cs)
      .pin("dc", panel.dc)
      .pin("reset", panel.reset)
      .pin("backlight", panel.backlight)
      .text();
}

std::string source_of(const board::Keyboard& keyboard) {
  return Initializer()
      .kind("Keyboard", keyboard.kind)
      .pin("sda", keyboard.sda)
      .pin("scl", keyboard.scl)
      .text();
}

std::string source_of(const board::Touch& touch) {
  Initializer fields;
  fields.kind("Touch", touch.kind);
  if (touch.kind != board::Touch::Kind::xpt2046) return fields.text();
  return fields.pin("sck", touch.sck)
      .pin("mosi", touch.mosi)
      .pin("miso", touch.miso)
      .pin("cs", touch.cs)
      .pin("irq", touch.irq)
      .flag("sideways", touch.sideways)
      .number("left", touch.left)
      .number("right", touch.right)
      .number("top", touch.top)
      .number("bottom", touch.bottom)
      .text();
}

std::string source_of(const board::Sound& sound) {
  return Initializer()
      .kind("Sound", sound.kind)
      .pin("pin", sound.pin)
      .pin("second_pin", sound.second_pin)
      .pin("bit_clock", sound.bit_clock)
      .pin("word_clock", sound.word_clock)
      .pin("enable", sound.enable)
      .text();
}

std::string source_of(const board::SerialWiring& serial) {
  return Initializer().pin("tx", serial.tx).pin("rx", serial.rx).number("baud", serial.baud).text();
}

}  // namespace

std::string spec_header(const BoardFile& board, const FirmwareOptions& options) {
  const board::Spec& spec = board.spec();
  std::string definitions;
  const std::string controller = controller_source(spec.panel.controller, definitions);
  definitions += "inline constexpr DcsController controller = " + controller + ";\n\n";

  Initializer fields("    ");
  fields.add("name", "\"" + escaped(spec.name) + "\"")
      .add("chip", "board::Chip::" + name_of(spec.chip))
      .number("flash_bytes", spec.flash_bytes)
      .flag("fast_flash", spec.fast_flash)
      .number("fps", options.fps != 0 ? options.fps : spec.fps)
      .add("panel", source_of(spec.panel));
  add_array(definitions, fields, "board::Button", "buttons", spec.buttons);
  add_array(definitions, fields, "board::Chord", "chords", spec.chords);
  fields.add("keyboard", source_of(spec.keyboard))
      .add("touch", source_of(spec.touch))
      .add("sound", source_of(spec.sound))
      .add("serial", source_of(spec.serial));

  std::ostringstream text;
  text << "// Generated from a board file. Make your changes there.\n#pragma once\n\n"
       << "#include <kohaku/app/settings.hpp>\n#include <kohaku/board/spec.hpp>\n\n"
       << "namespace kohaku::this_board {\n\n"
       << definitions << "inline constexpr board::Spec spec" << fields.text() << ";\n\n"
       << "/// The size of the engine's block: the game's BOARD_MEMORY.\n"
       << "inline constexpr std::size_t memory_bytes = " << options.memory_bytes << ";\n"
       << "inline constexpr bool sends_recording = " << std::boolalpha << options.sends_recording
       << ";\ninline constexpr bool has_network = " << options.has_network
       << ";\ninline constexpr std::array<Choice, " << options.settings.size() << "> settings{";
  for (const auto& [name, value] : options.settings) {
    text << "Choice{\"" << escaped(name) << "\", \"" << escaped(value) << "\"}, ";
  }
  text << "};\n\n}  // namespace kohaku::this_board\n";
  return text.str();
}

}  // namespace kohaku::bake
