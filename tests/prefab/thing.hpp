// The component that the prefabs and maps of the tests and the fuzzers use.
#pragma once

#include <kohaku/ecs/entity.hpp>
#include <kohaku/pack/image.hpp>

namespace kohaku::test {

enum class Mood : std::uint8_t { calm, wild };
KOHAKU_REFLECT(Mood, calm, wild);

/// A field of every kind.
struct Thing {
  bool on;
  std::int8_t count;
  Fixed speed;
  Angle heading;
  Duration wait;
  Mood mood;
  Color color;
  Text<8> label;
  Entity friendly;
  Handle<Image> icon;
  std::optional<Vec2> home;
  List<Point, 3> stops;
  std::array<Wide, 2> pair;
};
KOHAKU_REFLECT(Thing, on, count, speed, heading, wait, mood, color, label, friendly, icon, home,
               stops, pair);

}  // namespace kohaku::test
