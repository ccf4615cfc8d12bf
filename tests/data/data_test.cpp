#include <kohaku/data/data.hpp>
#include <kohaku/pack/sheet.hpp>

#include "import/live_pack.hpp"
#include "tilemap/project.hpp"

namespace kohaku::test {

struct Jump {
  Fixed speed = 1;
  Fixed gravity = 2;
  Duration grace{};
};
KOHAKU_REFLECT(Jump, speed, gravity, grace);

enum class Gait : std::uint8_t { walks, flies };
KOHAKU_REFLECT(Gait, walks, flies);

struct Foe {
  Text<8> name{};
  std::uint8_t health = 1;
  Gait gait = Gait::walks;
  std::optional<Color> glow{};
  Handle<Image> face{};
};
KOHAKU_REFLECT(Foe, name, health, gait, glow, face);

namespace {

using testing::HasSubstr;
using Foes = List<Foe, 3>;

constexpr auto jump = Handle<DataFile>::named("jump");
constexpr auto foes = Handle<DataFile>::named("tables/foes");

void build(App& app) { insert_data<Jump, jump>(app); }

struct Data : testing::Test {
  Data() {
    project.write("jump.data.ron", "Jump(\n  speed: 310.5, // Up.\n  grace: 0.1,\n)");
    project.write("tables/foes.data.json",
                  R"([{"name": "bat", "gait": "flies", "glow": "#FF0000", "face": "sign"},
{"name": "tor\"", "health": 2e2, "glow": null}])");
  }

  std::string fault_of(const std::string& file, const std::string& text) {
    project.write(file, text);
    return project.fault();
  }

  Project project;
};

TEST_F(Data, RonAndJsonFillStructsAndTables) {
  EXPECT_EQ(project.fault(), "");
  TestGame game(project.game(build));
  EXPECT_EQ(game.resource<Jump>().speed, 310.5_fx);
  EXPECT_EQ(game.resource<Jump>().gravity, 2);
  EXPECT_EQ(game.resource<Jump>().grace, 100_ms);
  const Foes table = read_data<Foes, foes>(game.engine().app().pack());
  ASSERT_EQ(table.size(), 2U);
  EXPECT_EQ(table[0].gait, Gait::flies);
  EXPECT_EQ(table[0].glow, Color::hex(0xFF0000));
  EXPECT_EQ(table[0].face, Handle<Image>::named("sign"));
  EXPECT_EQ(table[1].name, "tor\"");
  EXPECT_EQ(table[1].health, 200);
  EXPECT_FALSE(table[1].glow);
}

TEST_F(Data, AFileAsEditorsSaveItReadsTheSame) {
  std::filesystem::remove(project / "jump.data.ron");
  project.write("jump.DATA.RON", "\xEF\xBB\xBF(\r\n\tspeed: 7,\r\n)\r\n");
  EXPECT_EQ(TestGame(project.game(build)).resource<Jump>().speed, 7);
}

TEST_F(Data, TheBuildNamesEachMistakeWithItsLine) {
  const std::string table = "tables/foes.data.json";
  EXPECT_THAT(fault_of(table, "[{},\n{\"health\": 300}]"),
              HasSubstr("tables/foes.data.json:2: 'health' takes a whole number from 0 to 255"));
  EXPECT_THAT(fault_of(table, R"([{"gait": "flys"}])"), HasSubstr("did you mean 'flies'?"));
  EXPECT_THAT(fault_of(table, R"([{"face": "sing"}])"), HasSubstr("there is no asset 'sing'"));
  EXPECT_THAT(fault_of(table, "[{}, {}, {}, {}]"),
              HasSubstr("'data' takes a list of up to 3, not 4 values"));
  EXPECT_EQ(fault_of(table, "[]"), "");
  EXPECT_EQ(fault_of("jump.data.ron", "(\n\nsped: 3)"),
            "jump.data.ron:3: Jump has no field 'sped'; did you mean 'speed'?");
  EXPECT_THAT(failure_of([&] { const TestGame game(project.game(build)); }),
              HasSubstr("jump.data.ron:3: Jump has no field 'sped'"));
  EXPECT_THAT(failure_of([&] { fault_of("jump.data.ron", "(speed: 3"); }),
              HasSubstr("jump.data.ron:1:"));
}

TEST_F(Data, AnEditChangesJustThatFieldOfARunningGameAndAMistakeIsHeldBack) {
  const Game built = project.game(build);
  bake::LivePack pack(project.path(), built.pack);
  TestGame game(built);
  game.resource<Jump>().gravity = 50;
  const auto save = [&](const std::string& text) {
    std::filesystem::rename(project.write("saving.tmp", text), project / "jump.data.ron");
    const bake::LivePack::News news = pack.update();
    if (!news.changed.empty()) pack.load_into(game.engine());
    return news.messages.empty() ? "" : news.messages.back();
  };
  EXPECT_EQ(save("(speed: 200, grace: 0.1)"), "");
  EXPECT_THAT(save("(speed: \"fast\")"), HasSubstr("'speed' takes a number"));
  EXPECT_EQ(game.resource<Jump>().speed, 200);
  EXPECT_EQ(game.resource<Jump>().gravity, 50);
  EXPECT_EQ(game.resource<Jump>().grace, 100_ms);
}

TEST_F(Data, OtherKindsWithSuchANameStayWhatTheyAreUnlessTheyOnlyResembleOne) {
  project.write("hero.data.ron", "(components: [])");
  project.write("bricks.data.ron", "(columns: 8, rows: 4)");
  project.write("sword.data.ron", R"((title: "Sword", price: 5))");
  EXPECT_TRUE(project.bake().find(Handle<Prefab>::named("hero.data")));
  EXPECT_TRUE(project.bake().find(Handle<DataFile>::named("bricks")));
  EXPECT_TRUE(project.bake().find(Handle<DataFile>::named("sword")));
  project.write("fox.data.json",
                replaced(host::read_file(source("templates/starter/assets/fox.json")), "fox.png",
                         "fox.data.png"));
  project.write("fox.data.png", host::read_file(source("templates/starter/assets/fox.png")));
  EXPECT_TRUE(project.bake().find(Handle<Sheet>::named("fox.data")));
}

TEST_F(Data, InspectNamesTheKindThatABakeGives) {
  const auto inspect = [&](const std::string& text) {
    const Outcome outcome =
        run({program("kohaku"), "inspect", project.write("thing.data.ron", text), "--json"});
    EXPECT_EQ(outcome.err, "");
    return outcome.out;
  };
  EXPECT_EQ(inspect("(columns: 8, rows: 4)"),
            "{\"kind\":\"data\",\"fields\":[\"columns\",\"rows\"]}\n");
  EXPECT_THAT(inspect(R"((title: "Sword", price: 5))"), HasSubstr(R"("kind":"data")"));
  EXPECT_THAT(inspect("(components: [])"), HasSubstr(R"("kind":"prefab")"));
}

}  // namespace
}  // namespace kohaku::test
