#include <kohaku/reflect/value.hpp>
#include <kohaku/save/detail/format.hpp>
#include <kohaku/save/save.hpp>
#include <kohaku/save/store.hpp>
#include <kohaku/testing.hpp>

#include "common/files.hpp"
#include "support/support.hpp"

namespace kohaku::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

enum class Weather : std::uint8_t { sun, rain, snow };
KOHAKU_REFLECT(Weather, sun, rain, snow);

struct Score {
  Text<12> player;
  int points = 0;
};
KOHAKU_REFLECT(Score, player, points);

/// Every kind of field. tests/save/format1.ksav holds `lived_in()`.
struct Profile {
  bool muted = false;
  int best = 0;
  std::uint64_t seed = 0;
  Fixed volume;
  Wide distance;
  Angle heading;
  Duration played;
  Weather weather{};
  Handle<Image> portrait;
  Vec2 place;
  Entity pet;
  std::optional<int> level;
  std::array<std::int16_t, 3> stars{};
  List<Score, 4> scores;
};
KOHAKU_REFLECT(Profile, muted, best, seed, volume, distance, heading, played, weather, portrait,
               place, pet, level, stars, scores);

Profile lived_in() {
  return {.muted = true,
          .best = -300,
          .seed = UINT64_MAX,
          .volume = 0.75,
          .distance = 1'000'000,
          .heading = 90_deg,
          .played = 1500_ms,
          .weather = Weather::rain,
          .portrait = Handle<Image>::named("cat"),
          .place = {1.5, -2},
          .pet = {3, 5},
          .level = 7,
          .stars = {1, 2, 3},
          .scores = {{{"Zoë \"Z\"", 40}, {"锦鲤", 25}, {"Al", 1}}}};
}

namespace later {

enum class Weather : std::uint8_t { fog, rain, sun };
KOHAKU_REFLECT(Weather, fog, rain, sun);

struct Score {
  int points = 0;
  Text<4> player;
  int lives = 3;
};
KOHAKU_REFLECT(Score, points, player, lives);

/// The same game after many changes.
struct Profile {
  List<Score, 2> scores;
  int added = 42;
  Weather weather{};
  std::uint8_t best = 9;
  std::int64_t seed = 8;
  int volume = 5;
  Text<4> place = "home";
  std::array<int, 4> stars{-1, -1, -1, -1};
  Duration played;
};
KOHAKU_REFLECT(Profile, scores, added, weather, best, seed, volume, place, stars, played);

}  // namespace later

struct FakeStore final : SaveStore {
  Status read(std::optional<Bytes>& save) override {
    loaded = stored.value_or("");
    if (stored) save = bytes_of(loaded);
    return outcome_of("read");
  }
  Status write(Bytes save) override {
    ++writes;
    if (failing != "write") stored = text_of(save);
    return outcome_of("write");
  }
  Status set_aside(const Status& damage) override {
    messages.emplace_back(damage.message());
    if (failing != "set_aside") aside = std::exchange(stored, std::nullopt);
    return outcome_of("set_aside");
  }
  void warn(const Status& trouble) override { messages.emplace_back(trouble.message()); }

  [[nodiscard]] Status outcome_of(std::string_view call) const {
    return failing == call ? Status(Error::device_failed, call, " failed") : Status();
  }

  std::optional<std::string> stored;
  std::optional<std::string> aside;
  std::string loaded;
  std::string failing;
  std::vector<std::string> messages;
  int writes = 0;
};

template <class... Kept>
TestGame start(FakeStore& store) {
  return TestGame(
      [](App& app) { (keep_saved<Kept>(app), ...); },
      {.limits = Limits{}, .prepare = [&](Engine& it) { it.provide<SaveStore>(store); }});
}

std::uint64_t hash_of(const Profile& profile) {
  Hasher hasher;
  hash_value(hasher, type_of<Profile>(), &profile);
  return hasher.value();
}

std::string first_format() { return host::read_file(source("tests/save/format1.ksav")); }

/// With the size and checksum that its contents call for.
std::string sealed(std::string save) {
  detail::seal_save(std::as_writable_bytes(std::span(save)));
  return save;
}

class Save : public ::testing::Test {
 protected:
  void play_and_change() {
    TestGame game = start<Profile>(store);
    EXPECT_EQ(hash_of(game.resource<Profile>()), hash_of({}));
    game.resource<Profile>() = lived_in();
    game.step(200);
  }

  FakeStore store;
};

TEST_F(Save, EveryKindOfFieldComesBack) {
  play_and_change();
  EXPECT_EQ(hash_of(start<Profile>(store).resource<Profile>()), hash_of(lived_in()));
  EXPECT_THAT(store.messages, IsEmpty());
}

TEST_F(Save, TheFirstFormatStillOpensAndIsStillWritten) {
  play_and_change();
  EXPECT_EQ(store.stored, first_format());
  store.stored = first_format();
  EXPECT_EQ(hash_of(start<Profile>(store).resource<Profile>()), hash_of(lived_in()));
}

TEST_F(Save, AChangedTypeTakesWhatStillFits) {
  store.stored = first_format();
  const auto profile = start<later::Profile>(store).resource<later::Profile>();
  EXPECT_EQ(profile.played, 1500_ms);
  EXPECT_EQ(profile.added, 42);
  EXPECT_EQ(profile.weather, later::Weather::rain);
  EXPECT_EQ(profile.best, 9) << "-300 does not fit";
  EXPECT_EQ(profile.seed, 8) << "nor does 2^64 - 1";
  EXPECT_EQ(profile.volume, 5) << "it was a Fixed";
  EXPECT_EQ(profile.place.view(), "home");
  EXPECT_THAT(profile.stars, ElementsAre(1, 2, 3, -1));
  ASSERT_EQ(profile.scores.size(), 2U);
  EXPECT_EQ(profile.scores[1].player.view(), "锦");
  EXPECT_EQ(profile.scores[1].points, 25);
  EXPECT_EQ(profile.scores[1].lives, 3);
}

TEST_F(Save, SeveralResourcesShareOneSave) {
  store.stored = first_format();
  TestGame game = start<Score, Profile>(store);
  game.resource<Score>().points = 11;
  game.step();
  TestGame again = start<Profile, Score>(store);
  EXPECT_EQ(again.resource<Score>().points, 11);
  EXPECT_EQ(again.resource<Profile>().best, -300);
}

TEST_F(Save, OnlyChangesAreWrittenAndAtMostOnceASecond) {
  TestGame game = start<Score>(store);
  game.step(100);
  EXPECT_EQ(store.writes, 0);
  for (int i = 0; i < 150; ++i) {
    ++game.resource<Score>().points;
    game.step();
  }
  EXPECT_EQ(store.writes, 3);
  flush_saves(game.engine());
  flush_saves(game.engine());
  EXPECT_EQ(store.writes, 4);
  EXPECT_EQ(start<Score>(store).resource<Score>().points, 150);
}

TEST_F(Save, AFailedWriteIsToldOnceAndTriedAgain) {
  store.failing = "write";
  TestGame game = start<Score>(store);
  game.resource<Score>().points = 5;
  game.step(200);
  EXPECT_THAT(store.messages, ElementsAre("write failed"));
  store.failing = "";
  game.step(60);
  EXPECT_EQ(start<Score>(store).resource<Score>().points, 5);
}

TEST_F(Save, ADamagedSaveIsSetAsideAndTheGameStartsAfresh) {
  const std::string damaged = first_format().substr(0, 40);
  store.stored = damaged;
  play_and_change();
  EXPECT_EQ(store.aside, damaged);
  EXPECT_EQ(store.stored, first_format());
  EXPECT_THAT(store.messages, ElementsAre("the save is damaged: it is cut short"));
}

TEST_F(Save, WhatCannotBeReadOrSetAsideIsNeverOverwritten) {
  for (const std::string call : {"read", "set_aside"}) {
    store.failing = call;
    store.stored = "junk";
    play_and_change();
    EXPECT_EQ(store.writes, 0);
    EXPECT_THAT(store.messages.back(), HasSubstr(call + " failed; it is left as it is"));
  }
}

TEST_F(Save, ASaveOfANewerFormatIsLeftAlone) {
  const std::string newer = sealed(std::string("KSAVsizecrc.\2\0\0\0anything", 24));
  store.stored = newer;
  play_and_change();
  EXPECT_EQ(store.stored, newer);
  EXPECT_THAT(store.messages, ElementsAre(HasSubstr("the save has format 2")));
}

Error error_of(const std::string& save) {
  Bytes body;
  return detail::open_save(bytes_of(save), body).error();
}

TEST(SaveDamage, EveryCutAdditionAndChangedByteIsNoticed) {
  const std::string whole = first_format();
  ASSERT_EQ(error_of(whole), Error::none);
  EXPECT_EQ(error_of(whole + '\0'), Error::bad_save);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    ASSERT_EQ(error_of(whole.substr(0, at)), Error::bad_save) << at;
    for (int flipped = 1; flipped < 256; ++flipped) {
      std::string changed = whole;
      changed[at] = static_cast<char>(changed[at] ^ flipped);
      ASSERT_EQ(error_of(changed), Error::bad_save) << at;
    }
  }
}

TEST(SaveDamage, NonsenseWithTheRightChecksumIsRefusedOrLoadsSoundValues) {
  const std::string whole = first_format();
  Random random = Random::seeded(1);
  int opened = 0;
  for (int round = 0; round < 30'000; ++round) {
    std::string save = whole;
    for (int edits = random.between(1, 4); edits > 0; --edits) {
      const std::size_t at = 16 + random.below(save.size() - 16);
      const auto byte = static_cast<char>(random.below(random.chance(0.5) ? 14 : 256));
      const std::size_t removed = random.below(2);
      save.replace(at, removed, random.below(2), byte);
    }
    save = sealed(save);
    Bytes body;
    if (!detail::open_save(bytes_of(save), body)) continue;
    ++opened;
    Profile profile;
    detail::load_resource(body, type_of<Profile>(), &profile);
    ASSERT_LE(read_number(type_of<bool>(), &profile.muted), 1);
    ASSERT_LE(profile.scores.size(), 4U);
    for (const Score& score : profile.scores) ASSERT_LE(score.player.size(), 12U);
  }
  EXPECT_GT(opened, 1000);
}

TEST(SaveDamage, DeepNestingAndHugeCountsAreRefusedAtOnce) {
  const std::string start = first_format().substr(0, 16) + "\x0C\x01\x01x";
  std::string deep = start;
  for (int i = 0; i < 500'000; ++i) deep += "\x0B\x01";
  EXPECT_EQ(error_of(sealed(deep + "\x01\x02")), Error::bad_save);
  EXPECT_EQ(error_of(sealed(start + "\x0B\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7F")), Error::bad_save);
}

}  // namespace
}  // namespace kohaku::test
