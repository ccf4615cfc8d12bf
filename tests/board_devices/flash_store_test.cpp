#include <algorithm>
#include <map>
#include <numeric>
#include <random>

#include "idle_hardware.hpp"
#include "nor_model.hpp"

namespace kohaku::board {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::size_t largest_save = 20'448;  // Of 16 sectors.

std::string save_of(std::size_t size, int version) {
  std::string save = std::to_string(version) + ":";
  save.resize(size, static_cast<char>('a' + version % 26));
  return save;
}

/// Each call makes a new store, as after a restart.
struct Board {
  explicit Board(std::size_t sectors = 16) : flash(sectors) {}

  FlashStore store(std::string_view game = "pong") { return {flash, hardware, game}; }
  Status write(const std::string& save, std::string_view game = "pong") {
    return store(game).write(bytes_of(save));
  }
  /// The save, "none", or the error's message.
  std::string read(std::string_view game = "pong") {
    std::optional<Bytes> save;
    const Status status = store(game).read(save);
    return std::string(!status ? status.message() : save ? text_of(*save) : "none");
  }
  /// Enough to go twice round the flash.
  void play_long(std::string_view game = "pong") {
    FlashStore playing = store(game);
    for (std::size_t count = 0; count < 8 * flash.erases.size(); ++count) {
      ASSERT_TRUE(playing.write(bytes_of(save_of(990, 0))));
    }
  }
  [[nodiscard]] bool holds(std::string_view text) {
    return text_of(flash.contents()).find(text) != std::string_view::npos;
  }

  NorModel flash;
  IdleHardware hardware;
};

TEST(FlashStore, KeepsSavesOfEverySizeOverAnotherFirmwaresLeftovers) {
  Board board;
  board.flash.fill_with_noise();
  EXPECT_EQ(board.read(), "none");
  int version = 0;
  for (const int size : {0, 1, 223, 224, 225, 4063, 4064, 4065, 7, 20'448, 20'448, 9000, 20'448}) {
    const std::string save = save_of(size, ++version);
    ASSERT_TRUE(board.write(save)) << size;
    ASSERT_EQ(board.read(), save);
  }
  EXPECT_THAT(board.hardware.lines, IsEmpty());
}

TEST(FlashStore, RefusesASaveThatIsTooLargeAndKeepsTheOld) {
  Board board;
  ASSERT_TRUE(board.write("old"));
  EXPECT_THAT(board.write(save_of(largest_save + 1, 1)).message(),
              HasSubstr("20449 bytes, and this board's flash takes up to 20448"));
  EXPECT_EQ(board.read(), "old");
  for (const int sectors : {0, 1}) {
    EXPECT_EQ(Board(sectors).read(), "none");
    EXPECT_EQ(Board(sectors).write("new").error(), Error::buffer_too_small);
  }
}

TEST(FlashStore, TheFirstKibibyteThatARunSavesCostsItNoErase) {
  Board board(3);
  const auto erases = [&] {
    return std::reduce(board.flash.erases.begin(), board.flash.erases.end());
  };
  for (int run = 0; run < 40; ++run) {
    FlashStore store = board.store();
    std::optional<Bytes> save;
    ASSERT_TRUE(store.read(save));
    EXPECT_EQ(text_of(save.value_or(Bytes())), run == 0 ? "" : save_of(90, run - 1));
    const auto at_start = erases();
    for (int write = 0; write <= run % 8; ++write)
      ASSERT_TRUE(store.write(bytes_of(save_of(90, run))));
    EXPECT_EQ(erases(), at_start) << run;
  }
  EXPECT_GT(erases(), 3U);
}

// The bytes were made from docs/saves.md with Python's zlib.
TEST(FlashStore, ReadsAndWritesTheFirstLayout) {
  const std::vector<std::uint8_t> record{0x4B, 0x46, 0x53, 0x01, 0x04, 0x00, 0x00, 0x00, 0x3E,
                                         0x5E, 0x7A, 0x1E, 0xB0, 0x4E, 0x3F, 0xE3, 0x01, 0x00,
                                         0x00, 0x00, 0xDE, 0x3A, 0x66, 0x55, 0x4D, 0x26, 0xD9,
                                         0xC9, 0xFF, 0xFF, 0xFF, 0xFF, 0x73, 0x61, 0x76, 0x65};
  Board written(2);
  ASSERT_TRUE(written.write("save"));
  EXPECT_TRUE(std::equal(record.begin(), record.end(), written.flash.cells.begin()));
  Board stored(2);
  std::ranges::copy(record, stored.flash.cells.begin());
  EXPECT_EQ(stored.read(), "save");

  stored.flash.cells[3] = 2;
  ByteWriter crc(std::as_writable_bytes(std::span(stored.flash.cells)).subspan(24));
  crc.u32(crc32(stored.flash.contents().first(24)));
  std::optional<Bytes> save;
  EXPECT_EQ(stored.store().read(save).error(), Error::newer_format);
}

/// Cuts the write at each byte in turn, and returns how many there were.
std::size_t cut_at_every_byte(const Board& before, const std::string& save) {
  const std::string old_save = Board(before).read();
  const std::string other_save = Board(before).read("koi");
  for (std::size_t bytes = 0;; ++bytes) {
    Board board = before;
    board.flash.rest = static_cast<NorModel::Rest>(bytes % 3);
    board.flash.cut_after(bytes);
    const bool written = board.write(save).ok();
    const bool was_cut = board.flash.is_cut;
    board.flash.restore_power();
    const std::string found = board.read();
    const bool is_right = (found == save || (found == old_save && !written)) &&
                          board.write("next") && board.read() == "next" &&
                          board.read("koi") == other_save;
    EXPECT_TRUE(is_right) << "after a cut at byte " << bytes << ": " << found.substr(0, 80);
    if (!was_cut || !is_right) return bytes;
  }
}

TEST(FlashStore, ACutAtAnyByteOfASmallWriteLeavesTheOldSaveOrTheNew) {
  Board board(3);
  ASSERT_TRUE(board.write("fish", "koi"));
  EXPECT_GT(cut_at_every_byte(board, save_of(300, 1)), 2 * Flash::page_bytes);
  ASSERT_TRUE(board.write(save_of(140, 1)));
  EXPECT_LT(cut_at_every_byte(board, save_of(300, 2)), Flash::sector_bytes);
}

TEST(FlashStore, ACutAtAnyByteOfAnEraseLeavesTheOldSave) {
  Board board(2);
  board.play_long();
  EXPECT_GT(cut_at_every_byte(board, save_of(40, 1)), Flash::sector_bytes);
}

TEST(FlashStore, ACutAtAnyByteOfASaveOfTwoSectorsLeavesTheOldSaveOrTheNew) {
  Board board(5);
  for (int version = 0; version < 2; ++version) ASSERT_TRUE(board.write(save_of(4100, version)));
  EXPECT_GT(cut_at_every_byte(board, save_of(4100, 2)), 3 * Flash::sector_bytes);
}

TEST(FlashStore, NoGameSeesAnotherSaveThroughManyCutsAndAFullFlash) {
  std::mt19937 random(1);  // NOLINT(*-msc*, *-random-generator-seed): the test must repeat.
  Board board(8);
  std::map<std::string, std::vector<std::string>> tried;
  for (int version = 0; version < 600; ++version) {
    const std::string game = "game " + std::to_string(random() % 5);
    const std::string save = save_of(8 + random() % (random() % 4 == 0 ? 12'000 : 900), version);
    const std::string old_save = board.read(game);
    tried[game].push_back(save);
    ASSERT_TRUE(old_save == "none" || std::ranges::count(tried[game], old_save) == 1) << old_save;
    board.flash.rest = static_cast<NorModel::Rest>(random() % 3);
    if (random() % 2 == 0) board.flash.cut_after(random() % (3 * save.size() + 1000));
    const bool written = board.write(save, game).ok();
    ASSERT_TRUE(written || board.flash.is_cut) << version;
    board.flash.restore_power();
    const std::string found = board.read(game);
    ASSERT_TRUE(found == save || (found == old_save && !written)) << version;
  }
  EXPECT_THAT(board.hardware.lines, ::testing::Contains(HasSubstr("the flash is full")));
}

TEST(FlashStore, PacksSmallSavesAndWearsAllSectorsAlikeAcrossRestarts) {
  Board board;
  for (int run = 0; run < 100; ++run) {
    FlashStore store = board.store();
    for (int count = 0; count < 32; ++count) ASSERT_TRUE(store.write(bytes_of(save_of(32, run))));
  }
  const auto [least, most] = std::ranges::minmax(board.flash.erases);
  EXPECT_LE(most - least, 1);
  EXPECT_EQ(std::reduce(board.flash.erases.begin(), board.flash.erases.end()), 3200 / 64);
}

TEST(FlashStore, KeepsOtherGamesSavesUntilThereIsNoRoomAndThenDropsTheOldest) {
  Board board(4);
  // These two names have the same 32-bit hash.
  ASSERT_TRUE(board.write(save_of(4000, 1), "liquid"));
  EXPECT_EQ(board.read("costarring"), "none");
  ASSERT_TRUE(board.write(save_of(4000, 2), "costarring"));
  board.play_long();
  EXPECT_EQ(board.read("liquid"), save_of(4000, 1));
  EXPECT_THAT(board.hardware.lines, IsEmpty());

  board.play_long("koi");
  EXPECT_THAT(board.hardware.lines, ElementsAre(HasSubstr("the flash is full")));
  EXPECT_EQ(board.read("liquid"), "none");
  EXPECT_EQ(board.read("costarring"), save_of(4000, 2));
  EXPECT_EQ(board.read("pong"), save_of(990, 0));
}

TEST(FlashStore, DoesNotTakeARecordInsideASaveForOne) {
  Board other(2);
  other.play_long("koi");
  Board board;
  ASSERT_TRUE(board.write(std::string(text_of(other.flash.contents()))));
  EXPECT_EQ(board.read("koi"), "none");
}

TEST(FlashStore, SetsADamagedSaveAsideWhereWritesDoNotReach) {
  Board board;
  ASSERT_TRUE(board.write("older"));
  ASSERT_TRUE(board.write("precious"));
  board.flash.cells[text_of(board.flash.contents()).find("precious")] = 'q';
  EXPECT_EQ(board.read("koi"), "none");

  FlashStore store = board.store();
  std::optional<Bytes> save;
  const Status damage = store.read(save);
  ASSERT_EQ(damage.error(), Error::bad_save);
  board.flash.worn_sectors = 1;
  EXPECT_EQ(store.set_aside(damage).error(), Error::device_failed);
  board.flash.worn_sectors = 0;
  ASSERT_TRUE(store.set_aside(damage));
  EXPECT_THAT(board.hardware.lines, ElementsAre(HasSubstr("checksum is wrong; it is set aside")));
  EXPECT_EQ(board.read(), "none");
  board.play_long();
  EXPECT_EQ(board.read(), save_of(990, 0));
  EXPECT_TRUE(board.holds("qrecious"));
}

TEST(FlashStore, PassesOverWornSectorsAndReportsWhenAllAre) {
  Board board;
  board.play_long();
  board.flash.worn_sectors = 0b0110'0000'0100'1001;
  for (int version = 1; version < 40; ++version) {
    const std::string save = save_of(version % 8 == 0 ? 5000 : 3000, version);
    FlashStore store = board.store();
    ASSERT_TRUE(store.write(bytes_of(save)) || store.write(bytes_of(save))) << version;
    ASSERT_EQ(board.read(), save);
  }
  board.flash.worn_sectors = UINT32_MAX;
  EXPECT_EQ(board.write("lost").error(), Error::device_failed);
  EXPECT_EQ(board.read(), save_of(3000, 39));
}

}  // namespace
}  // namespace kohaku::board
