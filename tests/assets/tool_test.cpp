// Baking folders: again and again as hot reload does, by the tool, and in a build.
#include <sys/stat.h>

#include <array>

#include "bake/embed.hpp"
#include "baking.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
namespace fs = std::filesystem;

Outcome tool(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program("kohaku"));
  return run(arguments);
}

std::string sheet_of(const std::string& image) {
  return "Grid((texture_width: 8, texture_height: 4, columns: 2, image: \"" + image + "\"))";
}

TEST(FolderBaker, BakesAgainOnlyWhatChangedAlsoOutsideTheFolder) {
  const AssetFolder outside;
  outside.write_png("tiles.png", {8, 4});
  AssetFolder folder;
  folder.write_png("other.png", {1, 1});
  ASSERT_EQ(
      folder.bake("s.ron", sheet_of("../" + outside.path().filename().string() + "\\tiles.png")),
      "");
  EXPECT_FALSE(folder.baker.changed());
  EXPECT_EQ(folder.bake(), "");
  EXPECT_THAT(folder.imported, ElementsAre());

  outside.write_png("tiles.png", {8, 4}, blue);
  EXPECT_TRUE(folder.baker.changed());
  EXPECT_EQ(folder.bake(), "");
  EXPECT_THAT(folder.imported, ElementsAre("s.ron"));
  EXPECT_EQ(folder.get<Sheet>("s").image().at({0, 0}), blue);

  fs::remove(folder / "other.png");
  EXPECT_TRUE(folder.baker.changed());
  EXPECT_EQ(folder.bake(), "");
  EXPECT_EQ(folder.pack.size(), 1U);
}

TEST(FolderBaker, AHalfWrittenFileKeepsItsOldAssets) {
  AssetFolder folder;
  folder.write_png("s.png", {8, 4});
  ASSERT_EQ(folder.bake("s.ron", two_cells), "");
  const std::string good = folder.bytes;
  for (const char* broken : {"", "Grid((texture_wi", "[]"}) {
    EXPECT_THAT(folder.bake("s.ron", broken), HasSubstr("s.ron:"));
    EXPECT_EQ(folder.bytes, good) << broken;
  }
  folder.write("s.ron", two_cells);
  EXPECT_THAT(folder.bake("s.png", "\x89PNG"), HasSubstr("s.png: not a readable PNG"));
  EXPECT_EQ(folder.bytes, good);
}

TEST(FolderBaker, DroppingsArePassedOverInSilenceAndUnknownFilesWithAWarning) {
  AssetFolder folder;
  for (const char* name :
       {"a.png", ".a.png.swp", "a.png~", "#a.png#", "._a.png", "a.png.bak", "Thumbs.db",
        ".git/b.png", "__MACOSX/a.png", "LICENSE", "notes.TXT", "a.xcf"}) {
    folder.write_png(name, {1, 1});
  }
  fs::create_directory_symlink(".", folder / "loop");
  fs::create_symlink("nowhere", folder / "dangling.png");
  ASSERT_EQ(mkfifo((folder / "pipe.png").c_str(), 0600), 0);
  EXPECT_EQ(folder.bake() + folder.warnings, "");
  EXPECT_EQ(folder.pack.size(), 1U);
  EXPECT_EQ(folder.bake("photo.jpg", "\xFF\xD8\xFF"), "");
  EXPECT_THAT(folder.warnings, HasSubstr("photo.jpg: warning: passed over"));
}

TEST(Handles, AreValidAndDistinctForAnyNameAndAMisspeltOneFailsToCompile) {
  bake::PackWriter pack;
  const host::Picture dot({1, 1});
  for (const char* name :
       {"class", "2nd", "Café", "nai\u0308ve", "锦鲤", "ui/big-button", "hero", "a b", "a_b", "a-b",
        "linux", "EOF", "__x__", "!!!", "🐟", "kohaku", "q\"\\?\?/\n*/", "\xE9t\xE9"}) {
    pack.add_image(name, dot);
  }
  pack.add({"hero", {Sheet::tag, "kohaku::Sheet", "kohaku/pack/sheet.hpp"}, ""});
  const Folder folder;
  folder.write("assets.hpp", bake::handles_header(pack));
  const auto compile = [&](const std::string& code) {
    return run(
        {KOHAKU_COMPILER, "-std=gnu++20", "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic",
         "-Werror", "-I", source("include"),
         folder.write(
             "use.cpp",
             "#include <cstdio>\n#include \"assets.hpp\"\nusing namespace assets;\n" + code)});
  };
  const Outcome right = compile(R"(
      static_assert(class_ && _2nd && cafe && naive && 锦鲤 && hero_sheet && linux_ && eof && x && ete);
      static_assert(ui_big_button == hero_image.named("ui/big-button") && a_b == x.named("a_b"));
      static_assert(q == x.named("q\"\\?\?/\n*/"));)");
  EXPECT_EQ(right.status, 0) << right.err;
  EXPECT_THAT(compile("auto wrong = assets::ui_big_buton;").err, HasSubstr("ui_big_buton"));
}

TEST(Tool, PackListsTheCostsWritesTheSameBytesAndKeepsTheOldPackOnFailure) {
  const AssetFolder first;
  const AssetFolder second;
  const Folder out;
  for (const char* name : {"a.png", "b/c.png"}) first.write_png(name, {4, 4});
  for (const char* name : {"b/c.png", "a.png"}) second.write_png(name, {4, 4});
  const Outcome packed = tool({"pack", first.path(), "-o", out / "1.pack"});
  EXPECT_THAT(packed.out,
              testing::MatchesRegex(" +bytes  kind +form +cost +name \\(handle\\)\n"
                                    " +52  image +indexed4 +[0-9./ ]{15,} a \\(assets::a\\)\n"
                                    " +52  image +indexed4 +[0-9./ ]{15,} b/c \\(assets::b_c\\)\n"
                                    " +124  total +2 assets\nThe cost is in RV32 .*"));
  EXPECT_EQ(out.read("1.pack").size(), 124U);
  EXPECT_EQ(tool({"pack", second / "b/../", "-o", out / "2.pack"}).status, 0);
  EXPECT_EQ(out.read("1.pack"), out.read("2.pack"));
  EXPECT_THAT(tool({"inspect", out / "1.pack", "--json"}).out,
              HasSubstr(R"({"kind":"pack","version":1,"bytes":124,)"));

  first.write("a.png", "");
  first.write("d.ron", "(");
  const Outcome failed = tool({"pack", first.path(), "-o", out / "1.pack"});
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.err, testing::AllOf(HasSubstr("a.png: "), HasSubstr("d.ron:1:2: ")));
  EXPECT_EQ(tool({"pack", out / "absent", "-o", out / "1.pack"}).status, 1);
  EXPECT_EQ(out.read("1.pack"), out.read("2.pack"));
}

TEST(Tool, InspectTellsTheKindFromTheContentAlone) {
  const Folder folder;
  EXPECT_THAT(tool({"inspect", folder.write("x.txt", two_cells), "--json"}).out,
              HasSubstr(R"({"kind":"sprite-sheet","frames":[[0,0,4,4],[4,0,4,4]],)"));
  EXPECT_THAT(tool({"inspect", folder.write("x", R"((title: "a\"b"))"), "--json"}).out,
              HasSubstr(R"({"kind":"display","title":"a\"b","size":null,)"));
  const Outcome unknown = tool({"inspect", folder.write("x", "hello there")});
  EXPECT_EQ(unknown.status, 1);
  EXPECT_THAT(unknown.err, HasSubstr("none of the kinds"));
}

TEST(Tool, RenderNeverOverwritesItsInputAndNamesTheFramesThereAre) {
  const AssetFolder folder;
  folder.write_png("s.png", {8, 4});
  const std::string sheet = folder.write("s.ron", two_cells);
  EXPECT_EQ(tool({"render", sheet, "-o", folder / "s.png"}).status, 2);
  EXPECT_EQ(host::load_png(folder / "s.png").width(), 8);
  EXPECT_THAT(tool({"render", sheet, "--frame", "2", "-o", folder / "o.png"}).err,
              HasSubstr("its frames are 0 to 1"));
}

TEST(Tool, BombsAndDeepNestingAreRefusedUnderACapOnMemoryAndTime) {
  std::string many = "[";
  for (std::size_t i = 0; i < bake::most_nodes; ++i) many += "0,";
  const Folder folder;
  for (const auto& [name, contents, word] : std::vector<std::array<std::string, 3>>{
           {"a.ron", std::string(1'000'000, '('), "limit of 64"},
           {"a.json", std::string(1'000'000, '['), "limit of 64"},
           {"a.ron", many, "limit of 1000000 values"},
           {"a.ron",
            "Grid((texture_width: 16384, texture_height: 16384, columns: 16384, rows: 16384))",
            "limit is 65535"},
           {"a.png", png_of({.size = {100'000, 100'000}}), "64 Mi pixels"},
           {"a.png", png_of({.size = {8000, 8000}}), "cut short"}}) {
    const Outcome outcome =
        run_capped({"render", folder.write(name, contents), "-o", folder / "o.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(word));
  }
}

TEST(Build, BakesAgainWhenAnyFileChangesComesOrGoesAndOnlyThen) {
  const AssetFolder project;
  project.write("CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.25)
      project(game NONE)
      add_executable(kohaku::stock_baker IMPORTED)
      set_target_properties(kohaku::stock_baker PROPERTIES IMPORTED_LOCATION "${BAKER}")
      include("${MODULE}")
      kohaku_bake_assets(game "${PROJECT_BINARY_DIR}/baked" "${PROJECT_SOURCE_DIR}/assets" ""))");
  project.write("assets/deep/s.ron", sheet_of("../../shared art/a.png"));
  project.write_png("shared art/a.png", {8, 4});
  const Outcome configured = run({KOHAKU_CMAKE, "-G", "Ninja", "-S", project.path(), "-B",
                                  project / "build", std::string("-DBAKER=") + KOHAKU_BAKER,
                                  "-DMODULE=" + source("cmake/KohakuAssets.cmake").string()});
  ASSERT_EQ(configured.status, 0) << configured.err;
  const auto bakes = [&] {
    const Outcome built =
        run({KOHAKU_CMAKE, "--build", project / "build", "--target", "game_assets"});
    EXPECT_EQ(built.status, 0) << built.out << built.err;
    return built.out.find("Baking") != std::string::npos;
  };
  EXPECT_TRUE(bakes());
  EXPECT_FALSE(bakes());
  project.write_png("shared art/a.png", {8, 4}, blue);
  EXPECT_TRUE(bakes());
  EXPECT_FALSE(bakes());
  project.write_png("assets/deep/new.png", {1, 1});
  EXPECT_TRUE(bakes());
  EXPECT_THAT(project.read("build/baked/assets.hpp"), HasSubstr("deep_new"));
  fs::remove(project / "assets/deep/new.png");
  EXPECT_TRUE(bakes());
  EXPECT_THAT(project.read("build/baked/assets.hpp"), Not(HasSubstr("deep_new")));
}

}  // namespace
}  // namespace kohaku::test
