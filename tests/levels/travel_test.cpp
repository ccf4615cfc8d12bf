// Loading, leaving and coming back to levels.
#include <kohaku/input/input.hpp>
#include <kohaku/levels/gone.hpp>
#include <kohaku/levels/travel.hpp>
#include <kohaku/save/save.hpp>
#include <kohaku/scene/parent.hpp>
#include <kohaku/tempo/tempo.hpp>
#include <kohaku/tilemap/follow.hpp>

#include "tilemap/project.hpp"

namespace kohaku::test {

constexpr auto cave = Handle<Tilemap>::named("cave");

struct Visits {
  int loads = 0;
  int steps_without_map = 0;
};
KOHAKU_REFLECT(Visits, loads, steps_without_map);

struct Exploring {
  void on_start(Level& level) { level.next = cave; }
  void on_stop(Level& level) { level.next = Level::none; }
  void on_step(const Level& level, Reader<LevelLoaded> loaded, Visits& visits, const Input& input,
               States states) {
    visits.loads += static_cast<int>(loaded.size());
    if (!level.map) ++visits.steps_without_map;
    if (input.pressed(Key::escape)) states.pop();
  }
};
KOHAKU_REFLECT(Exploring);

struct AtTitle {
  void on_step(const Input& input, States states) {
    if (input.pressed(Key::enter)) states.push(Exploring{});
  }
};
KOHAKU_REFLECT(AtTitle);

namespace {

class TwoMaps : public Project {
 public:
  TwoMaps() {
    write("map.tmx",
          map_text({"1"}, "<objectgroup><object id='1' name='gate' x='1' y='2'/></objectgroup>"));
    write("cave.tmx",
          map_text(std::vector<std::string>(20, std::string(20, '1')),
                   "<objectgroup><object id='1' name='west' x='40' y='50' width='4' height='8'/>"
                   "<object id='2' name='east' x='120' y='60'/></objectgroup>"));
  }

  Game journey() {
    return game([](App& app) {
      app.display({.view = {32, 24}, .background = Color::black()});
      app.add(travelling);
      app.add(gone_objects<2>);
      keep_saved<GoneObjects<2>>(app);
      app.insert_resource(FollowCamera{.lag = 1_s});
      app.insert_resource(Visits{});
      app.start_in(AtTitle{});
    });
  }
};

void go_to(TestGame& game, Handle<Tilemap> map, std::string_view entry = {}) {
  Travel::from_parameters(game.resource<Level>(), game.resource<detail::Destination>())
      .go_to(map, entry);
  game.step();
}

Gone gone_of(TestGame& game) {
  return Gone::from_parameters(game.world(),
                               *game.engine().app().services().find<detail::LevelParts>());
}

TEST(Levels, AStateFindsTheLevelThatItAskedForAndLeavesNothingOfIt) {
  TwoMaps maps;
  TestGame game(maps.journey(), {.verify = true});
  game.world().spawn(Transform{{100, 100}}, CameraTarget{});
  game.type(Key::enter);
  game.step();
  EXPECT_EQ(game.resource<Level>().map, cave);
  EXPECT_EQ(game.resource<Camera>().center, (Vec2{100, 100}));
  game.step(3);
  EXPECT_EQ(game.resource<Visits>().loads, 1);
  EXPECT_EQ(game.resource<Visits>().steps_without_map, 0);
  EXPECT_NE(game.picture(), host::Picture(game.picture().size(), Color::black()));

  const Entity shot = game.world().spawn(Transform{}, InLevel{});
  game.world().spawn(Parent{shot});
  game.type(Key::escape);
  game.step();
  EXPECT_FALSE(game.resource<Level>().map || game.resource<Level>().next);
  EXPECT_EQ(game.world().entity_count(), 1U);
  EXPECT_EQ(game.picture(), host::Picture(game.picture().size(), Color::black()));
}

TEST(Levels, AStateThatIsPausedAsItStartsStillHearsOfItsLevel) {
  TwoMaps maps;
  TestGame game(maps.game([](App& app) {
    app.add(travelling);
    run_time_in<Exploring>(app);
    app.insert_resource(Visits{});
    app.start_in(Exploring{});
    app.start_in(AtTitle{});
    app.on_step("uncover", [](const Time& time, States states) {
      if (time.step == 5) states.pop();
    });
  }));
  game.step(8);
  EXPECT_EQ(game.resource<Visits>().loads, 1);
}

TEST(Levels, UnderTheFirstRulesTheLevelComesAStepLaterAndACamerasOffsetIsNotHashed) {
  TwoMaps maps;
  TestGame game(maps.journey(), {.prepare = [](Engine& engine) {
                  detail::Internals::rules(engine.world()).engine = 1;
                }});
  game.type(Key::enter);
  game.step(3);
  EXPECT_EQ(game.resource<Visits>().steps_without_map, 1);
  const std::uint64_t hash = game.world().hash();
  game.resource<FollowCamera>().offset.x = 5;
  EXPECT_EQ(game.world().hash(), hash);
}

TEST(Levels, ATravellerArrivesAtTheEntryAndTheCameraCutsToItsOffset) {
  TwoMaps maps;
  TestGame game(maps.journey());
  const Entity fox = game.world().spawn(Transform{}, Traveller{}, CameraTarget{});
  const Vec2& place = game.world().get<Transform>(fox)->position;
  game.resource<FollowCamera>().offset = {10, 0};
  go_to(game, cave, "west");
  EXPECT_EQ(place, (Vec2{42, 54}));
  EXPECT_EQ(game.resource<Camera>().center, (Vec2{52, 54}));
  go_to(game, cave, "east");
  EXPECT_EQ(place, (Vec2{120, 60}));
  go_to(game, Project::map);
  EXPECT_EQ(place, (Vec2{120, 60}));
  game.resource<detail::Destination>() = {cave, "west"};
  for (const Handle<Tilemap> next : {Level::none, cave}) {
    game.resource<Level>().next = next;
    game.step();
  }
  EXPECT_EQ(place, (Vec2{120, 60})) << "a journey that was called off is forgotten";
  EXPECT_THAT(failure_of([&] { go_to(game, cave, "north"); }),
              testing::HasSubstr("cave.tmx has no object named 'north'; it has 'west', 'east'"));
}

TEST(Levels, AnObjectStaysGoneFromItsOwnMapAlsoInTheNextRun) {
  TwoMaps maps;
  const Game journey = maps.journey();
  TestGame game(journey);
  go_to(game, cave);
  gone_of(game).destroy(Query<With<MapObject>>(game.world()).first());
  gone_of(game).destroy(game.world().spawn());
  EXPECT_EQ(game.world().entity_count(), 1U);
  go_to(game, Project::map);
  EXPECT_EQ(game.first<MapObject>().id, 1U);

  TestGame continued(journey, {.save = game.save()});
  go_to(continued, cave);
  EXPECT_EQ(continued.count<MapObject>(), 1U);
  EXPECT_EQ(continued.first<MapObject>().id, 2U);
  gone_of(continued).forget();
  go_to(continued, cave);
  EXPECT_EQ(continued.count<MapObject>(), 2U);

  gone_of(game).destroy(Query<With<MapObject>>(game.world()).first());
  go_to(game, cave);
  gone_of(game).destroy(Query<With<MapObject>>(game.world()).first());
  EXPECT_THAT(failure_of([&] { game.step(); }),
              testing::HasSubstr("raise the N of gone_objects<N>"));
}

}  // namespace
}  // namespace kohaku::test
