// The frames on the line, and the board's recorder that sends them.
#include <random>

#include "framed.hpp"
#include "rig.hpp"

namespace kohaku::board {
namespace {

using detail::Frame;
using detail::FrameKind;
using ::testing::Not;
using Words = std::vector<std::string>;

struct Sorted {
  explicit Sorted(std::string_view line) {
    using Found = detail::FrameReader::Found;
    detail::FrameReader reader;
    for (const std::byte byte : bytes_of(line)) {
      const Found found = reader.take(byte);
      if (found == Found::character) text += reader.character();
      if (found == Found::noise) ++noise;
      if (found != Found::frame) continue;
      kinds.push_back(reader.frame().kind);
      contents.emplace_back(text_of(reader.frame().contents));
    }
  }

  std::vector<FrameKind> kinds;
  Words contents;
  std::string text;
  int noise = 0;
};

std::string random_bytes(std::mt19937& random, std::size_t count) {
  std::string bytes(count, 0);
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

TEST(Frames, TextMayFallAnywhereInAFrameOfAnySize) {
  std::mt19937 random(1);
  const std::string text = "Grüße, 錦鯉 🐟\r\n";
  for (std::size_t size = 0; size <= Frame::longest_contents; ++size) {
    const std::string contents = random_bytes(random, size);
    std::string line = framed(FrameKind::records, 0, contents);
    line.insert(random() % (line.size() + 1), text);
    const Sorted sorted(line);
    EXPECT_EQ(sorted.contents, Words{contents});
    EXPECT_EQ(sorted.text, text);
    EXPECT_EQ(sorted.noise, 0);
  }
}

TEST(Frames, NoiseCostsAtMostTheFrameThatItHitsAndInventsNone) {
  std::mt19937 random(2);
  int lost = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::string contents = random_bytes(random, random() % 40);
    std::string hit = framed(FrameKind::records, 1, contents);
    const std::size_t place = random() % hit.size();
    const std::string burst = random_bytes(random, random() % (round % 50 == 0 ? 2000 : 4));
    hit.replace(place, random() % 3, burst);
    const Sorted sorted(framed(FrameKind::start, 0, "a") + hit + framed(FrameKind::failed, 2, "z"));
    if (sorted.contents == Words{"a", "z"}) {
      ++lost;
    } else {
      ASSERT_EQ(sorted.contents, (Words{"a", contents, "z"})) << "in round " << round;
    }
  }
  EXPECT_GT(lost, 2000);
}

TEST(Frames, TheirBytesAreAsTheManualSays) {
  EXPECT_EQ(framed(FrameKind::records, 0x0102, "\x07\x01"),
            "\xFD\x82\x88\x90\x80\x87\x84\x80\xA4\xA0\xBE\xB6\x8B\xFE");
}

TEST(SerialRecorder, ABlockedLineCostsTheGameNoTimeAndEndsInAnOverflow) {
  FakeBoard sending;
  FakeBoard blocked({.queue_bytes = 256, .baud = 0});
  sending.play_to(600);
  blocked.play_to(600);
  EXPECT_TRUE(blocked.runner.status());
  EXPECT_EQ(blocked.now_us, sending.now_us);
  EXPECT_THAT(Sorted(sending.sent).kinds, Not(::testing::Contains(FrameKind::overflowed)));
  EXPECT_LT(sending.sent.size(), 10 * 2000);  // In ten seconds.

  EXPECT_FALSE(blocked.recorder.drained());
  blocked.options.baud = 115'200;
  blocked.idle(20);
  EXPECT_TRUE(blocked.recorder.drained());
  EXPECT_EQ(Sorted(blocked.sent).kinds.back(), FrameKind::overflowed);
}

TEST(SerialRecorder, OnlyTheWholeRequestRestartsTheBoard) {
  std::mt19937 random(3);
  const std::string request(detail::restart_request);
  FakeBoard board;
  board.received = request;  // Meant for an earlier run.
  board.play_to(10);
  board.received = random_bytes(random, 20'000) + board.sent + request.substr(0, 15) + "x>";
  board.idle(200);
  EXPECT_EQ(board.received, "");
  EXPECT_FALSE(board.restarted);

  board.received = request.substr(0, 5) + request;
  board.idle(1);
  EXPECT_TRUE(board.restarted);
  EXPECT_EQ(Sorted(board.sent).kinds.back(), FrameKind::restarting);
}

}  // namespace
}  // namespace kohaku::board
