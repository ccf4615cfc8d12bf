#include <algorithm>

#include "baking.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Numbers = std::initializer_list<std::int64_t>;

std::string words(Numbers numbers) { return little_endian(2, numbers); }
std::string longs(Numbers numbers) { return little_endian(4, numbers); }
std::string zeros(int count) { return std::string(count, '\0'); }  // NOLINT(*-braced-init-list)
std::string text(const std::string& letters) { return words({std::ssize(letters)}) + letters; }
std::string rgba(const std::vector<Color>& colors) {
  return std::string(text_of(std::as_bytes(std::span(colors))));
}

struct LayerSpec {
  int flags = 1;
  int type = 0;
  int depth = 0;
  int blend = 0;
  int opacity = 255;
};

struct CelSpec {
  int layer = 0;
  Point place{};
  int opacity = 255;
  int z_index = 0;
};

/// Writes an .aseprite file. Chunks go into the last frame.
class Sprite {
 public:
  explicit Sprite(Size size, int depth = 32, int flags = 1)
      : size_(size), depth_(depth), flags_(flags) {}

  Sprite& next_frame(int milliseconds = 100) {
    frames_.push_back({milliseconds});
    return *this;
  }
  Sprite& chunk(int type, const std::string& data) {
    frames_.back().data += longs({std::ssize(data) + 6}) + words({type}) + data;
    ++frames_.back().chunks;
    return *this;
  }
  Sprite& layer(const LayerSpec& spec = {}) {
    return chunk(0x2004, words({spec.flags, spec.type, spec.depth, 0, 0, spec.blend}) +
                             longs({spec.opacity}) + text("ink") +
                             (spec.type == 2 ? longs({0}) : ""));
  }
  Sprite& cel(const CelSpec& spec, int type, const std::string& data) {
    return chunk(0x2005, words({spec.layer, spec.place.x, spec.place.y}) + bytes({spec.opacity}) +
                             words({type, spec.z_index}) + zeros(5) + data);
  }
  /// A compressed cel of one row.
  Sprite& row(const CelSpec& spec, const std::string& pixels) {
    return cel(spec, 2, words({std::ssize(pixels) * 8 / depth_, 1}) + deflated(pixels));
  }
  Sprite& tag(const std::string& name, int first, int last, PlayDirection direction,
              int repeats = 0) {
    return chunk(0x2018, words({1}) + zeros(8) + words({first, last}) +
                             bytes({static_cast<int>(direction)}) + words({repeats}) + zeros(10) +
                             text(name));
  }

  [[nodiscard]] std::string file() const {
    std::string body;
    for (const Frame& frame : frames_) {
      body += longs({std::ssize(frame.data) + 16}) +
              words({0xF1FA, frame.chunks, frame.milliseconds, 0}) + longs({frame.chunks}) +
              frame.data;
    }
    std::string header = longs({std::ssize(body) + 128}) +
                         words({0xA5E0, std::ssize(frames_), size_.width, size_.height, depth_}) +
                         longs({flags_});
    header.resize(128);
    return header + body;
  }
  [[nodiscard]] std::vector<Color> pixels(int frame = 0) const {
    const AssetFolder folder;
    folder.write("s.ase", file());
    return folder.render("s.ase", frame).pixels();
  }
  [[nodiscard]] std::string error() const { return AssetFolder().bake("s.ase", file()); }

 private:
  struct Frame {
    int milliseconds = 100;
    int chunks = 0;
    std::string data{};
  };

  Size size_;
  int depth_;
  int flags_;
  std::vector<Frame> frames_{1};
};

/// The frames that show in the middle of each 100 ms.
std::vector<int> played(const Sheet& sheet, const std::string& name, int count) {
  std::vector<int> frames(count);
  for (int i = 0; i < count; ++i)
    frames[i] = sheet.frame_at(sheet.find_animation(name).value(), 100_ms * i + 50_ms);
  return frames;
}

TEST(Aseprite, ALayerMayBeEmptyInItsFirstFramesAndCelsMayBeRawLinkedOrOffTheEdge) {
  Sprite sprite({3, 1});
  sprite.layer().next_frame().cel({.place = {-1, 0}}, 0, words({2, 1}) + rgba({red, green}));
  sprite.next_frame().cel({.place = {1, 0}}, 1, words({1}));
  EXPECT_THAT(sprite.pixels(0), ElementsAre(clear, clear, clear));
  EXPECT_THAT(sprite.pixels(1), ElementsAre(green, clear, clear));
  EXPECT_THAT(sprite.pixels(2), ElementsAre(clear, red, green));
}

TEST(Aseprite, FramesAreTrimmedAndKeptOnceWithoutMoving) {
  Sprite sprite({8, 4});
  sprite.layer().row({.place = {1, 3}}, rgba({clear, red}));
  sprite.next_frame(250).row({.place = {6, 0}}, rgba({red}));
  AssetFolder folder;
  ASSERT_EQ(folder.bake("s.aseprite", sprite.file()), "");
  const auto sheet = folder.get<Sheet>("s");
  EXPECT_EQ(sheet.image().size(), (Size{1, 1}));
  EXPECT_EQ(sheet.frame(0).pivot, (Vec2{2, -1}));
  EXPECT_EQ(sheet.frame(1).pivot, (Vec2{-2, 2}));
  EXPECT_EQ(sheet.frame(1).duration, 250_ms);
}

TEST(Aseprite, HiddenLayersHiddenGroupsAndReferencesAreLeftOut) {
  Sprite sprite({4, 1});
  sprite.layer({.flags = 0, .blend = 2}).layer({.flags = 0, .type = 1}).layer({.depth = 1});
  sprite.layer({.flags = 65}).layer({.type = 1, .opacity = 0}).layer({.depth = 1});
  int x = 0;
  for (const int layer : {0, 2, 3, 5}) sprite.row({layer, {x++, 0}}, rgba({red}));
  EXPECT_THAT(sprite.pixels(), ElementsAre(clear, clear, clear, red));
}

TEST(Aseprite, OpacityMultiplyAndZIndexAreApplied) {
  Sprite sprite({3, 1});
  sprite.layer().layer({.opacity = 128}).layer({.blend = 1});
  sprite.row({0}, rgba({{200, 100, 50}})).row({1, {1, 0}, 128}, rgba({blue}));
  sprite.row({2}, rgba({{128, 255, 0}, clear, green}));
  EXPECT_THAT(sprite.pixels(), ElementsAre(Color{100, 100, 0}, blue.with_alpha(64), green));
  sprite.next_frame().row({.layer = 0, .z_index = 1}, rgba({red})).row({1}, rgba({blue}));
  EXPECT_EQ(sprite.pixels(1)[0], red);
}

TEST(Aseprite, AGroupFadesAsAWholeWhereTheFileSaysSo) {
  Sprite sprite({1, 1}, 32, 3);
  sprite.layer({.type = 1, .opacity = 128}).layer({.depth = 1}).layer({.depth = 1});
  sprite.row({1}, rgba({red})).row({2}, rgba({blue}));
  EXPECT_THAT(sprite.pixels(), ElementsAre(blue.with_alpha(128)));
}

TEST(Aseprite, GreyAndIndexedPixelsTakeOldAndNewPalettesFrameByFrame) {
  EXPECT_THAT(Sprite({1, 1}, 16).layer().row({}, bytes({90, 200})).pixels(),
              ElementsAre(Color{90, 90, 90, 200}));
  const std::string six_bits = words({1}) + bytes({0, 2, 0, 0, 63, 63, 0, 0});
  EXPECT_THAT(
      Sprite({2, 1}, 8).chunk(0x11, six_bits).layer({.flags = 9}).row({}, bytes({0, 1})).pixels(),
      ElementsAre(blue, red))
      << "a background has no clear colour";
  Sprite sprite({2, 1}, 8);
  sprite.chunk(4, words({1}) + bytes({1, 1, 255, 0, 0})).layer().row({}, bytes({0, 1}));
  sprite.next_frame().chunk(0x2019,
                            longs({2, 1, 1, 0, 0}) + words({1}) + rgba({green}) + text("leaf"));
  sprite.cel({}, 1, words({0}));
  EXPECT_THAT(sprite.pixels(0), ElementsAre(clear, red));
  EXPECT_THAT(sprite.pixels(1), ElementsAre(clear, green));
}

TEST(Aseprite, TileMapsAreDrawnWithTheirFlips) {
  constexpr Color white = Color::white();
  const std::string tiles = deflated(rgba({clear, clear, clear, clear, red, green, blue, white}));
  const auto with_tile = [&](std::int64_t tile, int flags = 6) {
    Sprite sprite({2, 2});
    sprite.chunk(0x2023, longs({0, flags, 2}) + words({2, 2}) + zeros(16) + text("set") +
                             longs({std::ssize(tiles)}) + tiles);
    return sprite.layer({.type = 2})
        .cel({}, 3,
             words({1, 1, 32}) + longs({0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000}) +
                 zeros(10) + deflated(longs({tile})));
  };
  EXPECT_THAT(with_tile(1).pixels(), ElementsAre(red, green, blue, white));
  EXPECT_THAT(with_tile(0x80000001).pixels(), ElementsAre(green, red, white, blue));
  EXPECT_THAT(with_tile(0x40000001).pixels(), ElementsAre(blue, white, red, green));
  EXPECT_THAT(with_tile(0x20000001).pixels(), ElementsAre(red, blue, green, white));
  EXPECT_THAT(with_tile(9).pixels(), testing::Each(clear));
  EXPECT_THAT(with_tile(1, 5).error(), HasSubstr("external tileset"));
}

TEST(Aseprite, TagsPlayInAllFourDirectionsAndRestAfterTheirRepeats) {
  using enum PlayDirection;
  Sprite sprite({1, 1});
  sprite.tag("forward", 1, 3, forward).tag("reverse", 1, 3, reverse).tag("both", 1, 3, ping_pong);
  sprite.tag("back", 1, 3, ping_pong_reverse).tag("single", 2, 2, ping_pong);
  sprite.tag("twice", 1, 2, forward, 2)
      .tag("thrice", 1, 3, ping_pong, 3)
      .tag("slow", 3, 4, forward);
  sprite.next_frame().next_frame().next_frame().next_frame(200);
  AssetFolder folder;
  ASSERT_EQ(folder.bake("s.ase", sprite.file()), "");
  const auto sheet = folder.get<Sheet>("s");
  EXPECT_THAT(played(sheet, "forward", 5), ElementsAre(1, 2, 3, 1, 2));
  EXPECT_THAT(played(sheet, "reverse", 5), ElementsAre(3, 2, 1, 3, 2));
  EXPECT_THAT(played(sheet, "both", 7), ElementsAre(1, 2, 3, 2, 1, 2, 3));
  EXPECT_THAT(played(sheet, "back", 7), ElementsAre(3, 2, 1, 2, 3, 2, 1));
  EXPECT_THAT(played(sheet, "single", 3), ElementsAre(2, 2, 2));
  EXPECT_THAT(played(sheet, "twice", 6), ElementsAre(1, 2, 1, 2, 2, 2));
  EXPECT_THAT(played(sheet, "thrice", 9), ElementsAre(1, 2, 3, 2, 1, 2, 3, 3, 3));
  EXPECT_THAT(played(sheet, "slow", 4), ElementsAre(3, 4, 4, 3));
  EXPECT_EQ(sheet.length(sheet.find_animation("both").value()), 400_ms);
  EXPECT_EQ(sheet.length(sheet.find_animation("thrice").value()), 700_ms);
  EXPECT_FALSE(sheet.find_animation("absent"));
}

TEST(Aseprite, ASliceHoldsFromItsFrameUntilItsNextKey) {
  Sprite sprite({8, 8});
  sprite.chunk(0x2022, longs({2, 3, 0}) + text("hit") + longs({1, -1, 2, 5, 6, 1, 1, 3, 4, 2, 3}) +
                           longs({3}) + zeros(40));
  AssetFolder folder;
  ASSERT_EQ(folder.bake("s.ase", sprite.file()), "");
  const auto sheet = folder.get<Sheet>("s");
  EXPECT_FALSE(sheet.find_slice("hit", 0));
  EXPECT_FALSE(sheet.find_slice("hit", 3));
  const SheetSlice slice = sheet.find_slice("hit", 2).value();
  EXPECT_EQ(slice.bounds, (Rect{-1, 2, 5, 6}));
  EXPECT_EQ(slice.center, (Rect{1, 1, 3, 4}));
  EXPECT_EQ(slice.pivot, (Point{2, 3}));
}

TEST(Aseprite, EveryBlendModeGivesAsepritesColourAndAnUnknownOneIsRefused) {
  constexpr auto expected = std::to_array<std::uint32_t>(
      {0x5AA0DC, 0x473F1A, 0xDBC5E0, 0xB87D34, 0x5A641E, 0xC8A0DC, 0xFFFFDB, 0x630800, 0x8D8CC1,
       0xBB7345, 0x6E3CBE, 0x9486C6, 0x318DDB, 0xB56933, 0x4288C4, 0xDF7B35, 0xFFFFFA, 0x6E0000,
       0xFF9F23});
  for (int mode = 0; mode < std::ssize(expected); ++mode) {
    Sprite sprite({1, 1});
    sprite.layer().layer({.blend = mode}).row({0}, rgba({{200, 100, 30}}));
    sprite.row({1}, rgba({{90, 160, 220}}));
    EXPECT_THAT(sprite.pixels(), ElementsAre(Color::hex(expected.at(mode)))) << mode;
  }
  EXPECT_THAT(Sprite({1, 1}).layer({.blend = 19}).row({}, rgba({red})).error(),
              HasSubstr("the layer 'ink' has the unknown blend mode 19"));
}

TEST(Aseprite, NoCelGoesBelowTheBackground) {
  Sprite sprite({1, 1});
  sprite.layer({.flags = 9}).layer().row({0}, rgba({red}));
  sprite.row({.layer = 1, .z_index = -5}, rgba({green}));
  EXPECT_THAT(sprite.pixels(), ElementsAre(green));
}

TEST(Aseprite, AFileCutAnywhereIsRefused) {
  const std::string file = Sprite({1, 1}).layer().row({}, rgba({red})).next_frame().file();
  AssetFolder folder;
  for (std::size_t size = 0; size < file.size(); size += 7) {
    EXPECT_THAT(folder.bake("s.ase", file.substr(0, size)), HasSubstr("cut")) << size;
  }
}

TEST(Aseprite, BombsAreRefusedUnderACapOnMemoryAndTime) {
  const std::string blank = deflated(zeros(1 << 22));
  Sprite linked({1024, 1024});
  linked.layer().cel({}, 2, words({1024, 1024}) + blank);
  for (int frame = 0; frame < 2000; ++frame) linked.next_frame().cel({}, 1, words({0}));
  Sprite nested({1, 1});
  for (int depth = 0; depth < 1000; ++depth) nested.layer({.type = 1, .depth = depth});
  const std::string tileset = longs({0, 6, 0xFFFFFFFF}) + words({65535, 65535}) + zeros(22);
  const Folder folder;
  for (const auto& [sprite, word] :
       {std::pair{Sprite({65535, 65535}), "64 Mi pixels"},
        {Sprite({8, 8}).layer().cel({}, 2, words({65535, 65535}) + blank), "64 Mi pixels"},
        {Sprite({8000, 8000}).layer().cel({}, 2, words({8000, 8000}) + blank), "does not unpack"},
        {Sprite({8, 8}).layer().cel({}, 2, words({8, 8}) + blank), "does not unpack"},
        {Sprite({8, 8}).chunk(0x2023, tileset), "64 Mi pixels"},
        {Sprite({8, 8}).layer().cel({}, 1, words({0})), "linked"},
        {linked, "512 Mi pixels"},
        {nested, "limit of 32"}}) {
    const Outcome outcome =
        run_capped({"render", folder.write("s.ase", sprite.file()), "-o", folder / "out.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(word));
  }
}

constexpr const char* trimmed =
    R"({"frame": {"x": 2, "y": 0, "w": 2, "h": 1}, "rotated": false, "duration": 40,
  "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 2}})";
constexpr const char* plain = R"({"frame": {"x": 0, "y": 0, "w": 2, "h": 1}})";

std::string export_with(const std::string& meta) {
  return std::string(R"({"frames": {"s 9": )") + trimmed + R"(, "s 10": )" + plain +
         R"(}, "meta": {)" + meta + "}}";
}

TEST(AsepriteExport, HashAndArrayKeepTheFilesOrderHoweverTheyAreSaved) {
  const std::string meta =
      R"("frameTags": [{"name": "run", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "2"}],
    "slices": [{"name": "hit", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 1, "w": 2, "h": 3}, "pivot": {"x": 1, "y": 1}}]}])";
  AssetFolder folder;
  folder.write_png("s.png", {4, 1});
  ASSERT_EQ(folder.bake("s.json", export_with(meta)), "");
  const auto sheet = folder.get<Sheet>("s");
  EXPECT_THAT(sources_of(sheet), ElementsAre(Rect{2, 0, 2, 1}, Rect{0, 0, 2, 1}));
  EXPECT_EQ(sheet.frame(0).duration, 40_ms);
  EXPECT_THAT(played(sheet, "run", 3), ElementsAre(1, 1, 1));
  EXPECT_EQ(sheet.length(sheet.animation(0)), 240_ms);
  EXPECT_EQ(sheet.find_slice("hit", 1).value().bounds, (Rect{0, 1, 2, 3}));
  EXPECT_THAT(folder.render("s.json").pixels(), ElementsAre(clear, clear, clear, clear, red, red));

  const std::string expected = folder.bytes;
  const auto named = [](const std::string& name, const std::string& frame) {
    return R"({"filename":")" + name + "\"," + frame.substr(1);
  };
  for (const std::string& form :
       resaved(R"({"frames":[)" + named("s\\u00209", trimmed) + "," + named("s\\u002010", plain) +
               R"(],"meta":{)" + meta + "}}")) {
    EXPECT_EQ(folder.bake("s.json", form) + folder.warnings, "");
    EXPECT_EQ(folder.bytes, expected);
  }
}

TEST(AsepriteExport, FindsItsImageWhereverItWasExported) {
  const AssetFolder old_project;
  old_project.write_png("art/Hero Sheet.png", {4, 1}, blue);
  for (const std::string& written :
       {std::string(R"(art\\hero sheet.PNG)"),
        std::string(R"(C:\\Users\\Zoë\\game\\art\\Hero Sheet.png)"),
        std::string("assets/art/Hero Sheet.png"), old_project / "art/Hero Sheet.png"}) {
    AssetFolder folder;
    folder.write_png("art/Hero Sheet.png", {4, 1}, green);
    ASSERT_EQ(folder.bake("s.json", export_with(R"("image": ")" + written + '"')), "");
    EXPECT_EQ(folder.get<Sheet>("s").image().at({0, 0}), green) << written;
  }
  AssetFolder folder;
  folder.write_png("hero.png", {4, 1});
  EXPECT_THAT(folder.bake("s.json", export_with(R"("image": "heor.png")")),
              HasSubstr("cannot find the file 'heor.png'; did you mean 'hero.png'?"));
}

TEST(AsepriteExport, TakesThePlaceOfItsOriginalAndWarnsWhenThatIsNewer) {
  AssetFolder folder;
  folder.write_png("s.png", {4, 1});
  const std::string original = folder.write("s.aseprite", Sprite({1, 1}).file());
  EXPECT_EQ(folder.bake("s.json", export_with("")) + folder.warnings, "");
  EXPECT_EQ(folder.get<Sheet>("s").frame_count(), 2);
  std::filesystem::last_write_time(
      original, std::filesystem::last_write_time(original) + std::chrono::hours(1));
  EXPECT_EQ(folder.bake(), "");
  EXPECT_THAT(folder.warnings, HasSubstr("'s.aseprite' is newer"));
}

TEST(AsepriteExport, ATagBeyondTheFramesIsCut) {
  AssetFolder folder;
  folder.write_png("s.png", {4, 1});
  EXPECT_EQ(
      folder.bake("s.json", export_with(R"("frameTags": [{"name": "run", "from": 1, "to": 7}])")),
      "");
  EXPECT_THAT(folder.warnings, HasSubstr("the tag 'run' is for the frames 1 to 7"));
  EXPECT_EQ(folder.get<Sheet>("s").animation(0).last, 1);
}

}  // namespace
}  // namespace kohaku::test
