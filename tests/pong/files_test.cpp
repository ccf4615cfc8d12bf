// An Amethyst user's own sheet, bindings and display file, in place of Pong's.
#include <gtest/gtest.h>

#include <cstdlib>

#include "import/folder.hpp"
#include "pong_game.hpp"

namespace pong {
namespace {

namespace fs = std::filesystem;

class OwnFiles : public testing::Test {
 protected:
  OwnFiles() { fs::copy(test::source("games/pong/assets"), folder.path()); }

  void replace(const std::string& name, const fs::path& with) const {
    fs::copy_file(with, folder / name, fs::copy_options::overwrite_existing);
  }

  Game baked() {
    bake::FolderBaker baker(folder.path());
    bake::PackWriter writer = bake::bake_or_fail(baker);
    bake::generate(writer);
    pack = writer.bytes();
    Game game = this_game();
    game.pack = bytes_of(pack);
    return game;
  }

  test::Folder folder;
  std::string pack;
};

TEST_F(OwnFiles, SetTheKeysTheWindowAndTheLook) {
  folder.write("bindings.ron",
               "\xEF\xBB\xBF(axes: {\r\n\"left_paddle\": Emulated(pos: Key(Q), neg: Key(A)),\r\n"
               "\"right_paddle\": Emulated(pos: Key(O), neg: Key(L))}, actions: {})");
  folder.write("display.ron", "(title: \"Mine!\", dimensions: Some((800, 600)))");
  folder.write("pong_spritesheet.ron",
               "(spritesheet_width: 8.0, spritesheet_height: 16.0, sprites: ["
               "(x: 4.0, y: 0.0, width: 4.0, height: 16.0), (x: 0, y: 0, width: 4, height: 4)])");
  host::save_png(host::Picture({8, 16}, Color::hex(0xFF00FF)), folder / "pong_spritesheet.png");

  PongGame game({}, baked());
  game.play("0.1 down Down\n0.15 up Down\n0.2 down Return\n0.25 up Return\n0.5 down Q\n0.7 up Q");
  EXPECT_EQ(game.paddle(Side::left).y, 65);
  EXPECT_EQ(game.engine().app().display().title, "Mine!");
  const host::Picture shown = game.picture();
  EXPECT_EQ(shown.size(), (Size{800, 600}));
  EXPECT_EQ(shown.at(112, 210), Color::hex(0xFF00FF));
}

TEST_F(OwnFiles, ThoseOfAmethystsOwnPongWork) {
  const char* corpus = std::getenv("KOHAKU_CORPUS");
  if (corpus == nullptr) GTEST_SKIP() << "KOHAKU_CORPUS is not set";
  int tried = 0;
  for (const auto& entry : fs::recursive_directory_iterator(corpus)) {
    const fs::path& file = entry.path();
    const fs::path kind = file.parent_path().filename();
    const bool is_pongs = file.filename().string().find("pong") != std::string::npos;
    if (file.extension() != ".ron" || (!is_pongs && kind != "ron-display")) continue;
    SCOPED_TRACE(file.string());
    if (kind == "ron-display") replace("display.ron", file);
    if (kind == "ron-bindings") replace("bindings.ron", file);
    if (kind == "ron-spritesheet") {
      replace("pong_spritesheet.ron", file);
      replace("pong_spritesheet.png", fs::path(file).replace_extension(".png"));
    }
    PongGame game(classic_mode(), baked());
    game.press(Key::w);
    game.post(InputEvent::pad_plug(0, true));
    game.post(InputEvent::pad_axis(0, PadAxis::left_y, -1));
    game.step(60);
    game.frame();
    EXPECT_EQ(abs(game.paddle(Side::left).y - 50), 42);
    ++tried;
  }
  EXPECT_GT(tried, 3);
}

}  // namespace
}  // namespace pong
