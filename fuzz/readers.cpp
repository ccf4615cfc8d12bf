// The small readers, in one program: `fuzz_readers --reader=script`.
#include <fcntl.h>
#include <unistd.h>

#include <iostream>
#include <kohaku/board/detail/serial_frames.hpp>
#include <kohaku/host/memory.hpp>
#include <kohaku/host/script.hpp>
#include <kohaku/save/detail/format.hpp>

#include "../ports/desktop/follow/board_run.hpp"
#include "../tests/prefab/thing.hpp"
#include "bake/pictures.hpp"
#include "board/board_file.hpp"
#include "board/spec_source.hpp"
#include "common/board_text.hpp"
#include "import/ignore_rules.hpp"
#include "importing.hpp"
#include "tool/diff.hpp"

using namespace kohaku;
using namespace std::string_view_literals;
namespace fs = std::filesystem;

namespace {

const fs::path& folder() {
  static const fuzz::Folder made;
  return made.path();
}

/// A file for a reader that takes a path. It stays open, so that no write waits for the disk.
class ReusedFile {
 public:
  explicit ReusedFile(const char* name)
      : path_(folder() / name), file_(open(path_.c_str(), O_WRONLY | O_CREAT, 0600)) {}

  [[nodiscard]] const fs::path& holding(std::string_view bytes) const {
    if (pwrite(file_, bytes.data(), bytes.size(), 0) != std::ssize(bytes) ||
        ftruncate(file_, std::ssize(bytes)) != 0) {
      std::abort();
    }
    return path_;
  }

 private:
  fs::path path_;
  int file_;
};

/// Asking every importer for its claim would parse the input several times, and throw each time.
const bake::Importer& importer_named(std::string_view name) {
  for (const bake::Importer& importer : host::Registered<bake::Importer>::all()) {
    if (importer.name == name) return importer;
  }
  std::abort();
}

/// A path could lead out of the fuzzer's folder.
bool may_hold_a_path(std::string_view input) {
  return input.find_first_of("/\\") != std::string::npos || input.find("..") != std::string::npos;
}

void import_ron(std::string_view input, std::string_view kind) {
  const bake::Source source(folder() / "input.ron", std::string(input));
  const bake::Importer& importer = importer_named(kind);
  if (importer.claim(source) == bake::Claim::none) return;
  bake::Import import(source);
  static_cast<void>(importer.inspect(import).json());
  for (const char* field : {"image", "icon"}) {
    const bake::Node* file = source.ron().unwrapped().find(field);
    if (file != nullptr && may_hold_a_path(file->name)) return;
  }
  fuzz::bake_and_open(importer, import);
}

void import_with_options(const bake::Source& asset, std::string_view kind,
                         const fs::path& options) {
  bake::Import import(asset);
  // An import that notes a file which has just been written would wait for the clock to tick.
  import.result().dependencies.emplace(options, bake::Stamp());
  fuzz::bake_and_open(importer_named(kind), import);
}

void image_options(std::string_view input) {
  static const ReusedFile options("input.png.ron");
  static const bake::Source image(folder() / "input.png", host::encode_png([] {
                                    host::Picture picture({4, 2}, Color::white());
                                    picture.at(1, 1) = Color::clear();
                                    return picture;
                                  }()));
  import_with_options(image, "image", options.holding(input));
}

void font_options(std::string_view input) {
  static const ReusedFile options("input.bdf.ron");
  static const bake::Source font(
      folder() / "input.bdf",
      "STARTFONT 2.1\nFONT small\nSIZE 2 72 72\nFONTBOUNDINGBOX 2 2 0 0\nSTARTPROPERTIES 5\n"
      "PIXEL_SIZE 2\nFONT_ASCENT 2\nFONT_DESCENT 0\nCHARSET_REGISTRY \"ISO10646\"\n"
      "CHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS 1\nSTARTCHAR A\nENCODING 65\nSWIDTH 1000 0\n"
      "DWIDTH 2 0\nBBX 2 2 0 0\nBITMAP\n80\n40\nENDCHAR\nENDFONT\n");
  if (!may_hold_a_path(input)) import_with_options(font, "font", options.holding(input));
}

void ignore_file(std::string_view input) {
  static const ReusedFile file(bake::ignore_file_name);
  const bake::IgnoreRules rules(file.holding(input), nullptr);
  static_cast<void>(rules.leaves_out(folder() / "build/art/old/a.png", false));
  static_cast<void>(rules.leaves_out(folder() / "build", true));
}

void picture(std::string_view input) {
  static_cast<void>(bake::decode_picture(input, "input"));
  static_cast<void>(bake::is_animation(input, "input"));
}

void board_file(std::string_view input) {
  static_cast<void>(bake::spec_header(bake::read_board_file("input.ron", std::string(input)), {}));
}

void script(std::string_view input) {
  static const host::GenerousMemory memory;
  static Engine engine(memory.block(), memory.limits());
  static_cast<void>(storage_of<test::Thing, Role::event>());
  const host::Script read(input, "input", engine.world());
  Duration last;
  read.each_input([&](Duration time, const InputEvent& /*event*/) {
    if (time < std::exchange(last, time) || time > read.end()) __builtin_trap();
  });
  if (read.stalls(read.end())) __builtin_trap();
}

struct Score {
  Text<6> player;
  std::int16_t points;
};
KOHAKU_REFLECT(Score, player, points);

/// Its first fields are among those of the seed.
struct Profile {
  bool muted;
  std::uint64_t seed;
  Fixed volume;
  Duration played;
  test::Mood weather;
  List<Score, 2> scores;
  test::Thing best;
};
KOHAKU_REFLECT(Profile, muted, seed, volume, played, weather, scores, best);

/// The header is also put right, so that damage reaches the values.
void save(std::string_view input) {
  Bytes body;
  static_cast<void>(detail::open_save(bytes_of(input), body));
  if (input.size() < detail::save_header_size) return;
  std::string sealed(input);
  detail::seal_save(std::as_writable_bytes(std::span(sealed)));
  if (!detail::open_save(bytes_of(sealed), body)) return;
  Profile profile{};
  detail::load_resource(body, type_of<Profile>(), &profile);
  const bake::Source source("input.ksav", sealed);
  bake::Import import(source);
  static_cast<void>(importer_named("save").inspect(import).json());
}

/// The other file differs in one byte, which the input's last two choose.
void diff(std::string_view input) {
  static const ReusedFile left("left");
  static const ReusedFile right("right");
  if (input.size() < 3) return;
  std::string other(input);
  other[ByteReader(bytes_of(input).last(2)).u16() % other.size()] ^= 1;
  const auto is_slow = [](std::string_view log) {
    ByteReader header(bytes_of(log));
    if (text_of(header.bytes(4)).substr(0, 2) != "KB") return false;
    return header.u16() > fuzz::largest_side || header.u16() > fuzz::largest_side;
  };
  if (is_slow(input) || is_slow(other)) return;
  tool::diff_files(left.holding(input), right.holding(other));
}

/// The input is what a serial line brings, and then the records in sound frames.
void follow(std::string_view input) {
  using board::detail::Frame;
  using Found = board::detail::FrameReader::Found;
  board::detail::FrameReader line;
  std::string text;
  for (const std::byte byte : bytes_of(input)) {
    if (line.take(byte) == Found::character) text += line.character();
  }
  if (host::printable(text).find('\x1B') != std::string::npos) __builtin_trap();

  desktop::BoardRun run(input.size() % 2 == 0 ? std::optional(1_s) : std::nullopt);
  // The records `game` for "f", and `started` with rules version 1.
  if (!input.starts_with('\1')) run.take(bytes_of("\1\1\0\1f\4\1\1"sv));
  constexpr std::size_t piece = 40;
  for (std::size_t at = 0; at < input.size(); at += piece) {
    std::array<std::byte, Frame::longest_on_line> room{};
    const std::string_view records = input.substr(at, piece);
    Found last = Found::nothing;
    for (const std::byte byte :
         encode(Frame{board::detail::FrameKind::records, 0, bytes_of(records)}, room)) {
      last = line.take(byte);
    }
    // Whatever came before, a sound frame is found.
    if (last != Found::frame || text_of(line.frame().contents) != records) __builtin_trap();
    run.take(line.frame().contents);
  }
  run.end(desktop::BoardRun::Ending::finished);
  static_cast<void>(run.take_file_bytes());
}

using Read = void (*)(std::string_view);

constexpr std::pair<std::string_view, Read> readers[]{
    {"bindings", [](std::string_view input) { import_ron(input, "bindings file"); }},
    {"board", board_file},
    {"bus_log", diff},
    {"display", [](std::string_view input) { import_ron(input, "display file"); }},
    {"follow", follow},
    {"font_options", font_options},
    {"ignore_file", ignore_file},
    {"image_options", image_options},
    {"picture", picture},
    {"save", save},
    {"script", script},
    {"sheet", [](std::string_view input) { import_ron(input, "Amethyst sprite sheet"); }},
    {"trace", diff}};

Read chosen = nullptr;

}  // namespace

// libFuzzer passes over flags that begin with two dashes.
// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter): libFuzzer's
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  for (const std::string_view argument : std::span(*arguments, static_cast<std::size_t>(*count))) {
    for (const auto& [name, read] : readers) {
      if (argument == "--reader=" + std::string(name)) chosen = read;
    }
  }
  if (chosen == nullptr) {
    std::cerr << "Give --reader=NAME, with a name from fuzz/seeds.txt.\n";
    std::_Exit(2);
  }
  std::cout.setstate(std::ios::failbit);  // `diff` would print a line for each input.
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    chosen({reinterpret_cast<const char*>(data), size});
  } catch (const host::Failure& failure) {
    if (*failure.what() == '\0') __builtin_trap();
  }
  return 0;
}
