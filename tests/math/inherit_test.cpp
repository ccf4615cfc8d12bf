#include <kohaku/reflect/reflect.hpp>
#include <kohaku/reflect/value.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

struct Marker {};
struct Body {
  int health;
  bool awake;
};
struct Walker : Marker, Body {
  std::uint8_t legs[2][2];
};
struct Hero : Walker, Vec2 {
  Vec2 velocity;
  std::optional<Wide> reach;
};
KOHAKU_REFLECT(Hero, velocity, health, awake, legs, x, y, reach);

struct Marked : Marker {
  int count;
};
KOHAKU_REFLECT(Marked, count);

TEST(Reflection, InheritedFieldsSurviveEncoding) {
  const Hero hero{{{}, {7, true}, {{1, 2}, {3, 4}}}, {5, 6}, {8, 9}, Wide(10)};
  std::array<std::byte, 128> buffer{};
  ByteWriter out(buffer);
  encode_value(out, type_of<Hero>(), &hero);
  Hero read{};
  ByteReader in(out.written());
  decode_value(in, type_of<Hero>(), &read);
  EXPECT_TRUE(in.ok() && read.awake && read.reach == Wide(10));
  EXPECT_EQ(read.health, 7);
  EXPECT_EQ(read.legs[1][1], 4);
  EXPECT_EQ(read.y, 6_fx);
  EXPECT_EQ(read.velocity, (Vec2{8, 9}));
}

TEST(Reflection, AnEmptyBaseIsNoField) { EXPECT_EQ(type_of<Marked>().members.size(), 1U); }

}  // namespace
}  // namespace kohaku
