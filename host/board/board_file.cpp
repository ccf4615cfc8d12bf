#include <algorithm>
#include <bit>
#include <kohaku/host/failure.hpp>

#include "board/built_in.hpp"
#include "board/parts.hpp"
#include "common/files.hpp"
#include "common/suggest.hpp"
#include "import/source.hpp"

namespace kohaku::bake {
namespace {

namespace fs = std::filesystem;

board::Sound sound_of(const Fields& fields, Wiring& wiring) {
  using Kind = board::Sound::Kind;
  board::Sound sound;
  if (fields.empty()) return sound;
  const std::string owner = "the sound";
  sound.kind = static_cast<Kind>(1 + choice_of(fields.kind(), {"Pwm", "Dac", "I2s", "Provided"}));
  if (sound.kind == Kind::pwm) {
    fields.allow({"pin", "second_pin", "enable"});
    sound.pin = wiring.required(fields, owner, "pin", PinUse::output);
    sound.second_pin = wiring.optional(fields, owner, "second_pin", PinUse::output);
    if (is_rp(wiring.chip()) && sound.second_pin != board::no_pin &&
        sound.second_pin / 2 != sound.pin / 2) {
      fields.at("second_pin").fail("the two pins must share a PWM slice: an even pin and the next");
    }
  } else if (sound.kind == Kind::dac) {
    fields.allow({"pin", "enable"});
    sound.pin = wiring.required(fields, owner, "pin", PinUse::dac);
  } else if (sound.kind == Kind::i2s) {
    fields.allow({"pin", "bit_clock", "word_clock", "enable"});
    sound.pin = wiring.required(fields, owner, "pin", PinUse::output);
    sound.bit_clock = wiring.required(fields, owner, "bit_clock", PinUse::output);
    sound.word_clock = wiring.required(fields, owner, "word_clock", PinUse::output);
  } else {
    fields.allow({});
  }
  sound.enable = wiring.optional(fields, owner, "enable", PinUse::output);
  return sound;
}

board::SerialWiring serial_of(const Fields& fields, Wiring& wiring) {
  board::SerialWiring serial;
  fields.allow({"tx", "rx", "baud"});
  if (fields.find("tx") != nullptr || fields.find("rx") != nullptr) {
    std::tie(serial.tx, serial.rx) =
        wiring.pair(fields, "the serial line", {"tx", PinUse::tx}, {"rx", PinUse::rx});
  }
  if (const Node* baud = fields.find("baud")) {
    serial.baud = static_cast<std::uint32_t>(baud->integer(9600, 3'000'000));
  }
  return serial;
}

void read_board(const Fields& root, BoardFile::Contents& board) {
  root.allow({"like", "title", "chip", "flash_megabytes", "fast_flash", "fps", "panel", "buttons",
              "chords", "keyboard", "touch", "sound", "serial"});
  board::Spec& spec = board.spec;
  spec.name = board.name;
  const Node* title = root.node().find("title");
  board.title = title != nullptr ? title->text() : board.name;
  spec.chip =
      static_cast<board::Chip>(choice_of(root.at("chip"), {chip_names.begin(), chip_names.end()}));
  if (const Node* size = root.find("flash_megabytes")) {
    spec.flash_bytes = static_cast<std::uint32_t>(size->integer(1, 16)) << 20U;
    if (!std::has_single_bit(spec.flash_bytes)) size->fail_expecting("1, 2, 4, 8 or 16");
  }
  if (const Node* fast = root.find("fast_flash")) spec.fast_flash = fast->boolean();
  if (const Node* fps = root.find("fps")) spec.fps = fps->integer(1, 240);

  Wiring wiring(spec.chip);
  static_cast<void>(root.at("panel").fields());
  read_panel(root.within("panel"), wiring, board);
  read_controls(root, wiring, board);
  spec.sound = sound_of(root.within("sound"), wiring);
  spec.serial = serial_of(root.within("serial"), wiring);
}

/// `sources` has the board's own file, and gains those that it is like.
BoardFile read_with_likes(std::deque<Source>& sources, const std::string& users_file) {
  std::vector<const Node*> layers{&sources.back().ron().unwrapped().fields()};
  while (const Node* like = layers.back()->find("like")) {
    const BuiltInBoard& base = built_in_boards()[choice_of(*like, board_names())];
    sources.emplace_back(std::string(base.name) + ".ron", std::string(base.text));
    layers.push_back(&sources.back().ron().fields());
  }
  const auto contents = std::make_shared<BoardFile::Contents>();
  contents->file = users_file;
  contents->name = sources.front().path().stem().string();
  read_board(Fields(layers), *contents);
  return BoardFile(contents);
}

}  // namespace

std::vector<std::string> board_names() {
  std::vector<std::string> names;
  for (const BuiltInBoard& board : built_in_boards()) names.emplace_back(board.name);
  return names;
}

BoardFile read_board_file(const std::string& file, std::string bytes) {
  std::deque<Source> sources;
  sources.emplace_back(file, std::move(bytes));
  return read_with_likes(sources, file);
}

BoardFile find_board(const std::string& name_or_file) {
  const auto known = std::ranges::find_if(built_in_boards(), [&](const BuiltInBoard& board) {
    return is_same_name(board.name, name_or_file);
  });
  if (known != built_in_boards().end()) {
    std::deque<Source> sources;
    sources.emplace_back(std::string(known->name) + ".ron", std::string(known->text));
    return read_with_likes(sources, "");
  }
  const fs::path file = name_or_file;
  if (file.has_extension() || file.has_parent_path() || fs::is_regular_file(file)) {
    return read_board_file(file, host::read_text_file(file, "board file", largest_text));
  }
  std::string names;
  for (const std::string& name : board_names()) names += name + ", ";
  throw host::UsageFailure("there is no board " + in_quotes(name_or_file) + "; name one of " +
                           names + "or a board file" +
                           host::did_you_mean(name_or_file, board_names()));
}

}  // namespace kohaku::bake
