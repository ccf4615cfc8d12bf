#include <kohaku/base/arena.hpp>
#include <kohaku/reflect/reflect.hpp>
#include <kohaku/reflect/value.hpp>

#include "support/property.hpp"

namespace kohaku {
namespace {

enum class Mood : std::int8_t { sulky = -1, calm, lively };
KOHAKU_REFLECT(Mood, sulky, calm, lively);

struct Everything {
  bool flag;
  std::int64_t large;
  Mood mood;
  std::array<Vec2, 2> ends;
  std::uint8_t raw[2];
  std::optional<Duration> timer;
  List<Angle, 3> turns;
  Text<8> name;
};
KOHAKU_REFLECT(Everything, flag, large, mood, ends, raw, timer, turns, name);

std::uint64_t hash_of(const Everything& value) {
  Hasher hasher;
  hash_value(hasher, type_of<Everything>(), &value);
  return hasher.value();
}

TEST(Text, IsCutBetweenCharacters) {
  Text<5> text;
  EXPECT_FALSE(text.assign("abc鯉"));
  EXPECT_EQ(text.view(), "abc");
  EXPECT_FALSE(text.append("鯉"));
  EXPECT_EQ(text.view(), "abc");
  EXPECT_TRUE(text.append(-7));
  EXPECT_EQ(text.view(), "abc-7");
}

TEST(List, RefusesMoreThanItsCapacity) {
  List<int, 2> list{{1, 2}};
  EXPECT_FALSE(list.push_back(3));
  list.erase(0);
  EXPECT_THAT(std::vector(list.begin(), list.end()), testing::ElementsAre(2));
  EXPECT_DEATH(list[1] = 0, "past the end");
}

TEST(Arena, ItsHeldEndGrowsAndShrinksAndIsNeverHandedOut) {
  alignas(8) std::array<std::byte, 67> block{};
  Arena arena(block);
  ASSERT_EQ(arena.reserve<std::byte>(20).size(), 20);
  EXPECT_EQ(arena.hold_end(9).data(), &block[48]);
  EXPECT_TRUE(arena.reserve<std::byte>(29).empty());
  EXPECT_EQ(arena.wanted(), 68);
  EXPECT_EQ(arena.hold_end(1000).size(), 40);
  EXPECT_EQ(arena.hold_end(8).data(), &block[56]);
  EXPECT_EQ(arena.reserve<std::byte>(29).size(), 29);
  EXPECT_EQ(arena.peak(), 63);
}

TEST(Arena, AlignsAndSaysWhatItLacked) {
  alignas(8) std::array<std::byte, 32> block{};
  Arena arena(block);
  ASSERT_NE(arena.make<char>(), nullptr);
  EXPECT_EQ(static_cast<void*>(arena.make<std::uint64_t>()), &block[8]);
  EXPECT_TRUE(arena.reserve<std::uint64_t>(3).empty());
  EXPECT_EQ(arena.wanted(), 40U);
  EXPECT_TRUE(arena.reserve<std::uint64_t>(SIZE_MAX / 4).empty());
}

TEST(Hash, MatchesThePublishedValues) {
  EXPECT_EQ(crc32(bytes_of("123456789")), 0xCBF43926U);
  EXPECT_EQ(name_hash("a"), 0xE40C292CU);
}

RC_GTEST_PROP(Bytes, ReadBackAsWrittenAndFailWhenCut,
              (std::int64_t number, const std::string& text)) {
  std::vector<std::byte> buffer(text.size() + 32);
  ByteWriter out(buffer);
  out.signed_varint(number);
  out.text(text);
  ByteReader in(out.written());
  RC_ASSERT(in.signed_varint() == number);
  RC_ASSERT(in.text() == text && in.ok());

  ByteReader cut(out.written().first(out.size() - 1));
  cut.signed_varint();
  cut.text();
  RC_ASSERT(!cut.ok());
}

TEST(Reflection, EveryKindOfFieldSurvivesEncoding) {
  const Everything value{true,     INT64_MIN, Mood::sulky, {{{1, -2}, {3.5, 4}}},
                         {7, 200}, 3_s,       {{90_deg}},  "koi"};
  std::array<std::byte, 128> buffer{};
  ByteWriter out(buffer);
  encode_value(out, type_of<Everything>(), &value);
  Everything read{};
  ByteReader in(out.written());
  decode_value(in, type_of<Everything>(), &read);
  EXPECT_TRUE(in.ok() && in.rest().empty());
  EXPECT_EQ(hash_of(read), hash_of(value));
  EXPECT_EQ(read.name, "koi");
  EXPECT_EQ(read.timer, 3_s);
  EXPECT_EQ(read.mood, Mood::sulky);
}

TEST(Reflection, TheHashIgnoresPaddingAndWhatListsOnceHeld) {
  const Everything clean{};
  Everything used{};
  used.turns = {{1_deg, 2_deg}};
  used.name = "long";
  used.timer = 1_s;
  EXPECT_NE(hash_of(used), hash_of(clean));
  used.turns.clear();
  used.name.clear();
  used.timer.reset();
  reinterpret_cast<std::byte*>(&used)[1] = std::byte{0xAB};
  EXPECT_EQ(hash_of(used), hash_of(clean));
}

TEST(Reflection, ParsesWhatAPersonTypesAndRefusesTheRest) {
  Mood mood{};
  EXPECT_TRUE(parse_value(type_of<Mood>(), &mood, "LIVELY"));
  EXPECT_EQ(mood, Mood::lively);
  Fixed number;
  EXPECT_TRUE(parse_value(type_of<Fixed>(), &number, "-.1"));
  EXPECT_EQ(number, -0.1_fx);
  std::uint8_t small = 9;
  for (const char* wrong :
       {"", "-", ".", "256", "-1", "1.5", "1e2", "0x1", "99999999999999999999"}) {
    EXPECT_FALSE(parse_value(type_of<std::uint8_t>(), &small, wrong)) << wrong;
  }
  EXPECT_EQ(small, 9);
}

}  // namespace
}  // namespace kohaku
