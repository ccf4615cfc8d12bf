#include <kohaku/scene/parent.hpp>

#include "tilemap/project.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;

void spawn_one(App& app) {
  app.add(prefabs);
  app.on_start("spawn",
               [](Spawner spawner) { spawner.spawn(Handle<Prefab>::named("one"), {100, 200}); });
}

std::string everything() { return host::read_file(source("tests/prefab/assets/everything.ron")); }

TEST(Prefab, SetsAFieldOfEveryKind) {
  Project project;
  project.write("one.ron", everything());
  TestGame game(project.game(spawn_one));
  const Thing& thing = game.first<Thing>();
  EXPECT_TRUE(thing.on);
  EXPECT_EQ(thing.count, -16);
  EXPECT_EQ(thing.speed, 25);
  EXPECT_EQ(thing.heading, 45_deg);
  EXPECT_EQ(thing.wait, 250_ms);
  EXPECT_EQ(thing.mood, Mood::wild);
  EXPECT_EQ(thing.color, Color::from_argb(0x80112233));
  EXPECT_EQ(thing.label, "Grüße");
  EXPECT_EQ(thing.home, (Vec2{3, -4}));
  EXPECT_THAT(thing.stops, testing::ElementsAre(Point{1, 2}, Point{3, 4}));
  EXPECT_EQ(thing.pair[1].raw(), std::int64_t{70000} << 32);
  EXPECT_EQ((game.first<Thing, With<Parent>>().color), (Color{1, 2, 3}));
}

TEST(Prefab, ChildrenStartInPlaceFollowTheRootAndGoWithIt) {
  Project project;
  project.write("one.ron", everything());
  TestGame game(project.game(spawn_one));
  World& world = game.world();
  const Entity root = Query<Thing>(world).first();
  const Entity grandchild = world.get<Thing>(root)->friendly;
  EXPECT_EQ(world.get<Thing>(world.get<Parent>(grandchild)->entity)->friendly, root);
  EXPECT_EQ(world.get<Transform>(grandchild)->position, (Vec2{96, 212}));
  world.get<Transform>(root)->position.x += 10;
  game.step();
  EXPECT_EQ(world.get<Transform>(grandchild)->position, (Vec2{106, 212}));
  world.destroy(root);
  game.step();
  EXPECT_EQ(world.entity_count(), 0U);
}

TEST(Prefab, BakesTheSameWithOtherLineEndsAndAByteOrderMark) {
  Project project;
  project.write("one.ron", everything());
  const std::uint32_t clean = project.bake().checksum();
  project.write("one.ron", "\xEF\xBB\xBF" +
                               replaced(replaced(everything(), "\n", " // why\r\n"), "    ", "\t"));
  EXPECT_EQ(project.bake().checksum(), clean);
}

std::string fault_of(const std::string& component) {
  Project project;
  project.write("one.ron", "Prefab(components: [\n" + component + "])");
  return project.fault();
}

TEST(Prefab, AWrongNameIsAFaultWithTheFileTheLineAndTheNearestRightOne) {
  EXPECT_EQ(fault_of("Thnig"),
            "one.ron:2: the game has no component 'Thnig'; did you mean 'Thing'?");
  EXPECT_EQ(fault_of("Thing(\nsped: 1)"),
            "one.ron:3: Thing has no field 'sped'; did you mean 'speed'?");
  EXPECT_EQ(fault_of("Thing(mood: wlid)"),
            "one.ron:2: 'mood' takes a value of Mood, not 'wlid'; did you mean 'wild'?");
  EXPECT_EQ(fault_of("Thing(mood: furious)"),
            "one.ron:2: 'mood' takes a value of Mood, not 'furious'; there are calm, wild");
  EXPECT_THAT(fault_of("Thing(icon: \"sing\")"), HasSubstr("did you mean 'sign'?"));
}

TEST(Prefab, AWrongValueIsAFaultThatSaysWhatTheFieldTakes) {
  for (const auto& [field, wanted] : std::initializer_list<std::pair<std::string, std::string>>{
           {"count: 128", "a whole number from -128 to 127, not '128'"},
           {"count: 1.5", "a whole number"},
           {"speed: 40000", "a number from -32768 to 32767"},
           {"speed: None", "not 'None'"},
           {"on: (1, 2)", "true or false, not 2 values"},
           {"label: \"far too long\"", "a text of up to 8 bytes"},
           {"color: \"#12\"", "\"#RRGGBB\" or (r, g, b, a)"},
           {"home: (1, 2, 3)", "(x, y), not 3 values"},
           {"stops: [(0, 0), (0, 0), (0, 0), (0, 0)]", "a list of up to 3"},
           {"pair: [1]", "a list of 2"},
           {"friendly: \"nobody\"", "an entity of the same file, not 'nobody'"}}) {
    EXPECT_THAT(fault_of("Thing(" + field + ")"),
                testing::AllOf(HasSubstr("one.ron:2: "), HasSubstr(wanted)));
  }
  EXPECT_THAT(
      fault_of(
          "Transform(scale: (300, 1))], children: [(components: [Transform(position: (300, 0))])"),
      HasSubstr("one.ron:2: this Transform goes beyond"));
}

TEST(Prefab, AMistakeThatNoBuildCheckedEndsTheRunWithItsPlace) {
  Project project;
  project.write("one.ron", "Prefab(components: [Thing(sped: 1)])");
  EXPECT_EQ(failure_of([&] { TestGame game(project.game(spawn_one)); }),
            "one.ron:1: Thing has no field 'sped'");
}

TEST(Prefab, AFileOfTheWrongShapeDoesNotBake) {
  const auto error_of = [](const std::string& text) {
    Project project;
    project.write("one.ron", text);
    return failure_of([&] { project.bake(); });
  };
  EXPECT_THAT(error_of("Prefab(componets: [])"), HasSubstr("components"));
  EXPECT_THAT(error_of("Prefab(components: [Thing, Thing])"),
              HasSubstr("one.ron:1:28: this entity already has 'Thing'"));
  EXPECT_THAT(error_of("Prefab(components: [(count: 1)])"), HasSubstr("expected a component"));
  std::string many;
  for (int i = 0; i < 64; ++i) many += "(components: []),";
  EXPECT_THAT(error_of("Prefab(children: [" + many + "])"), HasSubstr("at most 64 entities"));
}

}  // namespace
}  // namespace kohaku::test
