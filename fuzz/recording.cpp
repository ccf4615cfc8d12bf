// Opens and replays any bytes as a recording. Checksums would stop nearly every input at the door,
// so each is also wrapped in sound parts, with and without a sound beginning.
#include <kohaku/kohaku.hpp>
#include <kohaku/replay/replayer.hpp>
#include <kohaku/save/save.hpp>
#include <optional>
#include <string>

using namespace kohaku;

namespace {

struct Message {
  Text<20> words;
  List<Vec2, 3> places;
  std::optional<Key> key;
};
KOHAKU_REFLECT(Message, words, places, key);

struct Inbox {
  Message last;
  int volume = 0;
};
KOHAKU_REFLECT(Inbox, last, volume);

void build(App& app) {
  app.settings(keep_saved<Inbox>(app), {{"volume", "", 0, 9}});
  app.on_step("receive", [](Reader<Message> messages, Inbox& inbox) {
    for (const Message& message : messages) inbox.last = message;
  });
}

struct Tape final : ByteSink {
  bool write(Bytes more) override {
    bytes += text_of(more);
    return true;
  }
  std::string bytes;
};

void replay(Bytes bytes) {
  MemorySource source(bytes);
  Recording recording;
  if (!recording.open(source)) return;

  const Game game{.name = "f", .build = build};
  alignas(std::max_align_t) static std::array<std::byte, 128 * 1024> memory;
  Engine engine(memory, game.board_limits);
  Replayer replayer(engine, recording);
  StartOptions options;
  if (!replayer.prepare(game, options) || !engine.start(game, options)) return;
  for (int step = 0; step < 50 && !engine.finished() && engine.step(); ++step) {
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace std::string_view_literals;
  const Bytes input = std::as_bytes(std::span(data, size));
  replay(input);
  // The records `game` for "f", and `started` with rules version 1.
  for (const std::string_view beginning : {""sv, "\1\1\0\1f"sv, "\1\1\0\1f\4\1\1"sv}) {
    Tape tape;
    detail::PartWriter out(tape);
    out.bytes(bytes_of(beginning));
    out.bytes(input);
    out.flush();
    replay(bytes_of(tape.bytes));
  }
  return 0;
}
