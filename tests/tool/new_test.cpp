// That what `kohaku new` and `export` write also builds is shown by scripts/checks/package.sh.
#include "support/support.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(New, NamesTheProgramAfterTheFolder) {
  const Folder folder;
  ASSERT_EQ(run({program("kohaku"), "new", folder / "étang 2/"}).status, 0);
  const std::string lists = folder.read("étang 2/CMakeLists.txt");
  EXPECT_THAT(lists, HasSubstr("OUTPUT_NAME \"étang 2\""));
  EXPECT_THAT(lists, Not(HasSubstr("@")));
}

TEST(New, AFoldersNameNeverBecomesCode) {
  const Folder folder;
  const std::string name = "a\");message(${x};$<y>`z`";
  ASSERT_EQ(run({program("kohaku"), "new", folder / name}).status, 0);
  EXPECT_THAT(folder.read(name + "/CMakeLists.txt"),
              HasSubstr("kohaku_add_game(a___message___x____y__z_ "));
  EXPECT_EQ(run({"grep", "-rF", "message(${x}", folder / name}).status, 1);
  ASSERT_EQ(run({program("kohaku"), "new", folder / "test"}).status, 0);
  EXPECT_THAT(folder.read("test/CMakeLists.txt"), HasSubstr("kohaku_add_game(game_test "));
}

TEST(New, StartsFromTheChosenTemplate) {
  const Folder folder;
  ASSERT_EQ(run({program("kohaku"), "new", folder / "leap", "--template", "platformer"}).status, 0);
  EXPECT_THAT(folder.read("leap/src/game.cpp"), HasSubstr(".name = \"leap\""));
  EXPECT_THAT(folder.read("leap/README.md"), HasSubstr("jump with Space"));
  EXPECT_TRUE(std::filesystem::exists(folder / "leap/assets/tuning.data.ron"));
  EXPECT_FALSE(std::filesystem::exists(folder / "leap/assets/garden.tmx"));
}

TEST(New, ListsTheTemplatesForAnUnknownOne) {
  const Folder folder;
  // The second is a folder of templates/, but no game.
  for (const std::string name : {"platform", "arduino"}) {
    const Outcome outcome = run({program("kohaku"), "new", folder / "game", "--template", name});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err,
                HasSubstr("no template '" + name + "'; try one of: starter, platformer"));
    EXPECT_FALSE(std::filesystem::exists(folder / "game"));
  }
}

TEST(New, WritesNothingIfAnyFileIsInTheWay) {
  for (const char* name : {"README.md", "src"}) {
    const Folder folder;
    folder.write(name, "mine");
    const Outcome outcome = run({program("kohaku"), "new", folder.path()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(std::string(name) + " exists"));
    EXPECT_EQ(folder.read(name), "mine");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  }
}

TEST(Export, SaysWhenTheFolderIsNoGame) {
  const Folder folder;
  const Outcome outcome = run({program("kohaku"), "export", folder.path(), "-o", folder / "out"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("has no CMakeLists.txt"));
  EXPECT_FALSE(std::filesystem::exists(folder / "out"));
}

}  // namespace
}  // namespace kohaku::test
