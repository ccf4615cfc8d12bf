// Edits a copy of the starter game's assets while that game runs.

#include "../../templates/starter/src/game.hpp"
#include "import/live_pack.hpp"
#include "tilemap/project.hpp"

namespace kohaku::test {
namespace {

namespace fs = std::filesystem;
using game::Player;
using game::Score;
using game::Treasure;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Reload : public testing::Test {
 protected:
  Reload() {
    fs::copy(source("templates/starter/assets"), folder.path(), fs::copy_options::recursive);
    EXPECT_THAT(reload().changed, IsEmpty());
    game.play("0.1 down Right\n0.9 up Right");
    EXPECT_EQ(game.resource<Score>().points, 1);
  }

  bake::LivePack::News reload() {
    bake::LivePack::News news = pack.update();
    if (!news.changed.empty()) pack.load_into(game.engine());
    return news;
  }
  /// As many editors do: it writes another file, and renames that.
  bake::LivePack::News save(const std::string& name, const std::string& bytes) {
    fs::rename(folder.write("saving.tmp", bytes), folder / name);
    return reload();
  }
  bake::LivePack::News edit(const std::string& name, const std::string& from,
                            const std::string& to) {
    return save(name, replaced(folder.read(name), from, to));
  }
  Entity object(std::uint32_t id) {
    Entity found;
    game.world().each<const MapObject>([&](Entity entity, const MapObject& placed) {
      if (placed.id == id) found = entity;
    });
    return found;
  }

  Folder folder;
  bake::LivePack pack{folder.path(), this_game().pack};
  TestGame game{this_game()};
};

TEST_F(Reload, AnImageShowsInTheNextFrameAndTheStateStays) {
  const std::uint64_t hash = game.world().hash();
  const host::Picture red({128, 96}, Color::hex(0xFF0000));
  EXPECT_THAT(save("tiles.png", host::encode_png(red)).changed, Contains("tiles"));
  EXPECT_EQ(game.picture().at(480, 600), Color::hex(0xFF0000));
  EXPECT_EQ(game.world().hash(), hash);
}

TEST_F(Reload, AnEditedPrefabChangesOnlyThatFieldOfLivingEntities) {
  const Vec2 place = game.first<Transform, With<Player>>().position;
  game.first<Sprite, With<Player>>().flip_y = true;
  EXPECT_THAT(edit("player.ron", "speed: 84", "speed: 20").changed, ElementsAre("player"));
  EXPECT_EQ(game.first<Player>().speed, 20);
  EXPECT_TRUE((game.first<Sprite, With<Player>>().flip_y));
  EXPECT_EQ((game.first<Transform, With<Player>>().position), place);

  const Entity dropped = Spawner(game.world(), game.engine().app().pack())
                             .spawn(Handle<Prefab>::named("treasure"), {5, 6});
  edit("treasure.ron", "Treasure(points: 1),", "Treasure(points: 2), Player,");
  EXPECT_EQ(game.world().get<Treasure>(dropped)->points, 2);
  EXPECT_TRUE(game.world().has<Player>(dropped));
  EXPECT_EQ(game.world().get<Transform>(dropped)->position, (Vec2{5, 6}));
  EXPECT_EQ(game.world().get<Treasure>(object(3))->points, 2);
  EXPECT_EQ(game.world().get<Treasure>(object(7))->points, 5) << "the map overrides this one";
}

TEST_F(Reload, AnEditedMapAddsMovesAndRemovesObjectsButBringsNoneBack) {
  edit("garden.tmx", R"(x="256" y="120")", R"(x="40" y="50")");
  EXPECT_EQ(game.world().get<Transform>(object(3))->position, (Vec2{40, 50}));
  edit("garden.tmx", R"(<object id="4")", R"(<object id="40")");
  EXPECT_FALSE(object(4));
  EXPECT_TRUE(game.world().has<Treasure>(object(40)));
  EXPECT_FALSE(object(2)) << "it was collected";
  EXPECT_EQ(game.resource<Score>().points, 1);
}

TEST_F(Reload, NewBindingsAndSoundsTakeEffect) {
  edit("bindings.ron", "Key(R)", "Key(T)");
  game.play("1 down T\n1.1 up T");
  EXPECT_EQ(game.resource<Score>().points, 0);

  std::string sound = folder.read("chime.wav");
  std::fill(sound.begin() + 1000, sound.end(), '\0');
  EXPECT_THAT(save("chime.wav", sound).changed, ElementsAre("chime"));
}

TEST_F(Reload, AHalfWrittenFileLeavesTheOldAssetUntilItIsWhole) {
  const host::Picture before = game.picture();
  for (const std::string name : {"tiles.png", "fox.png", "fox.json", "garden.tmx", "tiles.tsx",
                                 "gem.tx", "player.ron", "bindings.ron", "chime.wav"}) {
    const std::string whole = folder.read(name);
    for (const std::size_t size : {std::size_t{0}, whole.size() / 2}) {
      folder.write(name, whole.substr(0, size));
      const bake::LivePack::News news = reload();
      EXPECT_THAT(news.changed, IsEmpty()) << name;
      EXPECT_THAT(news.messages, Contains(HasSubstr(name)));
    }
    EXPECT_THAT(save(name, whole).messages, IsEmpty());
  }
  EXPECT_TRUE(game.picture() == before);
}

TEST_F(Reload, WhatTheGameCouldNotRunWithIsHeldBackAndTheRestGoesOn) {
  EXPECT_THAT(
      edit("player.ron", "speed", "sped").messages,
      Contains(HasSubstr("player.ron:3: Player has no field 'sped'; did you mean 'speed'?")));
  EXPECT_THAT(edit("treasure.ron", "gleam", "glaem").messages,
              Contains(HasSubstr("treasure.ron:6: the sprite's sheet")));
  EXPECT_THAT(edit("fox.json", "\"run\"", "\"dash\"").messages,
              Contains(HasSubstr("lost the animation 'run'")));
  EXPECT_THAT(edit("bindings.ron", "restart", "again").messages,
              Contains(HasSubstr("lost the action 'restart'")));
  EXPECT_THAT(edit("garden.tmx", R"(x="256")", R"(x="40")").changed, ElementsAre("garden"));
  game.play("1 down Left\n1.2 up Left");
  EXPECT_EQ(game.first<Player>().speed, 84);
}

TEST_F(Reload, TheGameOutlivesASheetWithFewerFramesAndDeletedFiles) {
  game.play("1 down Left\n1.3 down Up");
  EXPECT_THAT(save("fox.json",
                   R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 50}],
    "meta": {"image": "fox.png", "frameTags": [{"name": "idle", "from": 0, "to": 0, "direction": "forward"},
                                               {"name": "run", "from": 0, "to": 0, "direction": "forward"}]}})")
                  .changed,
              ElementsAre("fox"));
  game.frame();
  game.run(100_ms);
  EXPECT_EQ((game.first<Sprite, With<Player>>().frame), 0);

  const host::Picture before = game.picture();
  fs::remove(folder / "gem.json");
  reload();
  fs::remove_all(folder.path());
  EXPECT_THAT(reload().messages, Contains(HasSubstr("cannot list")));
  EXPECT_THAT(reload().messages, IsEmpty());
  EXPECT_TRUE(game.picture() == before);
}

std::string with_the_gems_sheet(const std::string& player) {
  return replaced(replaced(player, "\"fox\"", "\"gem\""), "idle", "gleam");
}

TEST_F(Reload, AReloadThatTheGamesCodeFailsOnIsTakenBack) {
  edit("garden.tmx", R"(x="256")", R"(x="40")");
  const std::uint64_t hash = game.world().hash();
  const std::string player = folder.read("player.ron");
  EXPECT_THAT(save("player.ron", with_the_gems_sheet(player)).changed, ElementsAre("player"));
  EXPECT_THAT(failure_of([&] { game.run(100_ms); }), HasSubstr("no animation 'idle'"));

  EXPECT_THAT(pack.take_back(game.engine()), ElementsAre("player"));
  EXPECT_EQ(game.world().hash(), hash);
  game.run(100_ms);
  EXPECT_EQ(game.world().get<Transform>(object(3))->position.x, 40) << "the earlier edit stays";

  EXPECT_THAT(edit("garden.tmx", R"(x="40")", R"(x="48")").changed, ElementsAre("garden"));
  EXPECT_THAT(reload().changed, ElementsAre("player")) << "it is tried again, by itself";
  EXPECT_THAT(pack.take_back(game.engine()), ElementsAre("player"));
  EXPECT_THAT(reload().changed, IsEmpty());
  save("player.ron", replaced(player, "84", "20"));
  EXPECT_EQ(game.first<Player>().speed, 20);
}

TEST_F(Reload, ASheetThatHasLostASliceIsHeldBack) {
  EXPECT_THAT(edit("gem.json", "\"frameTags\"", R"("slices": [{"name": "hit", "keys":
    [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2}}]}], "frameTags")")
                  .changed,
              ElementsAre("gem"));
  EXPECT_THAT(edit("gem.json", "\"hit\"", "\"hurt\"").messages,
              Contains(HasSubstr("lost the slice 'hit'")));
}

TEST(ReloadPanic, IsTakenBackFromInsideAQuery) {
  const Folder folder;
  bake::PackWriter writer;
  writer.add_indexed_image("dot", {1, 1}, std::array<std::uint8_t, 1>{},
                           std::array{Color::white()});
  const std::string embedded = writer.bytes();
  Game recoloring = this_game();
  recoloring.pack = bytes_of(embedded);
  recoloring.build = [](App& app) {
    app.on_start("spawn", [](Commands commands) { commands.spawn(Transform{}); });
    app.on_step("recolor", [](World& world, const Pack& pack) {
      world.each<Transform>([&](Transform& transform) {
        const std::array palette{PaletteEntry(Color::black())};
        transform.position.x +=
            pack.get(Handle<Image>::named("dot")).with_palette(palette, 1).width;
      });
    });
  };
  TestGame game(recoloring);
  bake::LivePack pack(folder.path(), recoloring.pack);
  host::Picture picture({16, 16}, Color::hex(0x123456));
  picture.at(0, 0) = Color::black();
  folder.write("dot.png", host::encode_png(picture));
  ASSERT_THAT(pack.update().changed, ElementsAre("dot"));
  pack.load_into(game.engine());
  EXPECT_THAT(failure_of([&] { game.run(100_ms); }), HasSubstr("its new palette only 1"));
  EXPECT_THAT(pack.take_back(game.engine()), ElementsAre("dot"));
  host::require(game.engine().step());
  EXPECT_EQ(game.first<Transform>().position.x, 1);
  EXPECT_FALSE(pack.can_take_back());
}

TEST(ReloadFlag, TheGameGoesOnWithItsOwnAssetsIfItFailsOnThoseOfTheFolder) {
  const Folder folder;
  fs::copy(source("templates/starter/assets"), folder.path(), fs::copy_options::recursive);
  folder.write("player.ron", with_the_gems_sheet(folder.read("player.ron")));
  const Outcome outcome =
      run({program("starter"), "--headless", "--seconds", "0.5", "--assets", folder.path()});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("no animation 'idle'"),
                                          HasSubstr("before it had the changes to player")));
}

TEST(ReloadFlag, TakesFilesFromTheFolderAndTheRestFromTheProgram) {
  const Folder folder;
  folder.write("assets/tiles.png",
               host::encode_png(host::Picture({128, 96}, Color::hex(0xFF0000))));
  const Outcome outcome = run({program("starter"), "--headless", "--seconds", "0.1", "--assets",
                               folder / "assets", "--png", folder / "last.png"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(host::load_png(folder / "last.png").at(480, 600), Color::hex(0xFF0000));
  EXPECT_THAT(run({program("starter"), "--headless", "--assets", folder / "gone"}).err,
              HasSubstr("is not a folder"));
}

}  // namespace
}  // namespace kohaku::test
