// PNGs, the forms that images take in a pack, and the pack itself.
#include <kohaku/display/display.hpp>
#include <random>

#include "bake/form_costs.hpp"
#include "bake/images.hpp"
#include "baking.hpp"
#include "common/files.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Color> pixels_of(const PngParts& parts) {
  const AssetFolder folder;
  folder.write("a.png", png_of(parts));
  return folder.render("a.png").pixels();
}

/// `colors` of them at random, exact in RGB565 if `coarse`; clear beyond the first `columns`.
host::Picture speckled(Size size, int colors, int columns, std::uint8_t alpha = 255,
                       bool coarse = false) {
  std::minstd_rand random(colors);  // NOLINT(cert-msc*): the same picture on every run
  host::Picture picture(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < std::min(columns, size.width); ++x) {
      const auto index = static_cast<std::uint16_t>(random() % colors);
      const Color color = coarse ? Color::from_rgb565(index) : Color::hex(index * 3 + 1);
      picture.at(x, y) = color.with_alpha(index % 3 == 0 ? alpha : 255);
    }
  }
  return picture;
}

/// A picture for each form, by that form's name.
std::map<std::string, host::Picture> samples() {
  return {{"indexed4", speckled({9, 5}, 16, 9)},
          {"indexed8", speckled({12, 12}, 17, 12, 90)},
          {"rgb565", speckled({8, 8}, 9000, 8, 255, true)},
          {"argb8888", speckled({8, 8}, 9000, 8, 90)},
          {"masked_rgb565", speckled({8, 8}, 9000, 7, 255, true)},
          {"masked_argb8888", speckled({8, 8}, 9000, 7)},
          {"runs_indexed8", speckled({160, 8}, 3, 9, 90)},
          {"runs_argb8888", speckled({160, 8}, 9000, 40, 90)}};
}

TEST(Png, EveryColourTypeAndDepthIsReadWithoutGamma) {
  constexpr Color white = Color::white();
  const auto grey = [](std::uint8_t level, std::uint8_t alpha = 255) {
    return Color{level, level, level, alpha};
  };
  EXPECT_THAT(pixels_of({{2, 1}, 1, 0, false, bytes({0, 0x80})}), ElementsAre(white, grey(0)));
  EXPECT_THAT(pixels_of({{2, 1}, 2, 0, false, bytes({0, 0x60})}), ElementsAre(grey(85), grey(170)));
  EXPECT_THAT(pixels_of({{2, 1}, 4, 0, false, bytes({0, 0x1F}), {{"tRNS", bytes({0, 15})}}}),
              ElementsAre(grey(17), clear));
  EXPECT_THAT(pixels_of({{1, 1}, 16, 4, false, bytes({0, 9, 9, 70, 70})}),
              ElementsAre(grey(9, 70)));
  EXPECT_THAT(
      pixels_of(
          {{1, 1}, 8, 2, false, bytes({0, 10, 20, 30}), {{"gAMA", bytes({0, 1, 0x86, 0xA0})}}}),
      ElementsAre(Color{10, 20, 30}));
  EXPECT_THAT(pixels_of({{2, 1},
                         4,
                         3,
                         false,
                         bytes({0, 0x10}),
                         {{"PLTE", bytes({255, 0, 0, 0, 0, 255})}, {"tRNS", bytes({40})}}}),
              ElementsAre(blue, red.with_alpha(40)));
  EXPECT_THAT(pixels_of({{2, 2}, 8, 0, true, bytes({0, 1, 0, 2, 0, 3, 4})}),
              ElementsAre(grey(1), grey(2), grey(3), grey(4)));
}

TEST(Png, TheContentCountsAndNotTheExtension) {
  AssetFolder folder;
  folder.write_png("photo.JPG", {1, 1});
  EXPECT_EQ(folder.bake(), "");
  EXPECT_EQ(folder.get<Image>("photo").at({0, 0}), red);
  EXPECT_THAT(folder.bake("a.png", "version https://git-lfs.github.com/spec/v1"),
              HasSubstr("a.png: expected a PNG, BMP, GIF or JPEG, found a Git LFS pointer"));
  EXPECT_THAT(folder.bake("a.png", folder.read("photo.JPG").substr(0, 60)), HasSubstr("cut short"));
}

ImageFormat form_of(const host::Picture& picture, const bake::ImageOptions& options = {}) {
  const std::string data = bake::encode_image(picture, options);
  return Image::read(bytes_of(data)).format;
}

TEST(ImageCoding, ForSizeEachPictureTakesItsSmallestForm) {
  for (const auto& [form, picture] : samples()) {
    EXPECT_EQ(bake::format_name(form_of(picture, {.prefer = bake::Prefer::size})), form);
  }
}

TEST(ImageCoding, ByDefaultAPaletteStaysAsNarrowAsItCanBe) {
  for (const int columns : {64, 50, 40}) {
    EXPECT_EQ(form_of(speckled({64, 64}, 15, columns, 255, true)), ImageFormat::indexed4);
    EXPECT_EQ(form_of(speckled({64, 64}, 60, columns, 255, true)), ImageFormat::indexed8);
  }
}

TEST(ImageCoding, ByDefaultRunsMustHalveAnImageOfOver16Colours) {
  EXPECT_EQ(form_of(speckled({128, 64}, 60, 20)), ImageFormat::runs_indexed8);
  EXPECT_EQ(form_of(speckled({128, 64}, 60, 70)), ImageFormat::indexed8);
  EXPECT_EQ(form_of(speckled({128, 64}, 15, 4)), ImageFormat::indexed4);
}

TEST(ImageCoding, SpeedGivesTheQuickerFormAndSizeTheSmaller) {
  for (const auto& [name, picture] : samples()) {
    const auto size_and_cost = [&](bake::Prefer prefer) {
      const std::string data = bake::encode_image(picture, {.prefer = prefer});
      return std::pair(data.size(), bake::draw_cost(Image::read(bytes_of(data))).mean());
    };
    const auto quick = size_and_cost(bake::Prefer::speed);
    const auto usual = size_and_cost(bake::Prefer::balance);
    const auto small = size_and_cost(bake::Prefer::size);
    EXPECT_LE(small.first, usual.first) << name;
    EXPECT_LE(quick.second, usual.second) << name;
    EXPECT_LE(usual.second, small.second) << name;
  }
  EXPECT_EQ(form_of(speckled({64, 64}, 15, 64, 255, true), {.prefer = bake::Prefer::speed}),
            ImageFormat::rgb565);
}

TEST(ImageCoding, NothingIsLostInAnyForm) {
  std::minstd_rand random(1);  // NOLINT(cert-msc*)
  const auto up_to = [&](int most) { return static_cast<int>(random() % most) + 1; };
  for (int round = 0; round < 300; ++round) {
    const Size size{up_to(120), up_to(12)};
    const host::Picture picture =
        speckled(size, up_to(1 << up_to(12)), up_to(150), round % 3 * 127 + 1, round % 2 == 0);
    for (const bake::Runs runs : {bake::Runs::allowed, bake::Runs::never}) {
      const auto prefer = static_cast<bake::Prefer>(round / 6 % 3);
      const std::string data = bake::encode_image(picture, {.prefer = prefer, .runs = runs});
      ASSERT_TRUE(Image::check(bytes_of(data))) << round;
      ASSERT_TRUE(picture_of(Image::read(bytes_of(data))) == picture) << round;
    }
  }
}

TEST(ImageOptions, DitheringKeepsTheMeanColourThatRoundingLoses) {
  AssetFolder folder;
  folder.write_png("sky.png", {8, 8}, {102, 102, 102});
  const auto mean_red = [&](const char* options) {
    EXPECT_EQ(folder.bake("sky.png.ron", options) + folder.warnings, "");
    const host::Picture picture = picture_of(folder.get<Image>("sky"));
    double sum = 0;
    for (const Color color : picture.pixels()) {
      EXPECT_EQ(Color::from_rgb565(color.rgb565()), color);
      sum += color.r;
    }
    return sum / 64;
  };
  EXPECT_EQ(mean_red("(format: Rgb565)"), 99);
  EXPECT_NEAR(mean_red("(format: Rgb565, dither: true)"), 102, 0.25);
  EXPECT_THAT(folder.bake("sky.png.ron", "(format: Rgb556)"), HasSubstr("did you mean 'Rgb565'?"));
}

TEST(ImageOptions, RunsCanBeAskedForAndTurnedOff) {
  AssetFolder folder;
  folder.write("a.png", host::encode_png(samples()["runs_indexed8"]));
  ASSERT_EQ(folder.bake("a.png.ron", "(runs: true)") + folder.warnings, "");
  EXPECT_EQ(folder.get<Image>("a").format, ImageFormat::runs_indexed8);
  ASSERT_EQ(folder.bake("a.png.ron", "(runs: false, prefer: Size)") + folder.warnings, "");
  EXPECT_EQ(folder.get<Image>("a").format, ImageFormat::indexed4);
}

TEST(ImageOptions, Rgb565IsThatFormUnlessAPixelIsTranslucent) {
  const bake::ImageOptions options{.runs = bake::Runs::never, .rgb565 = true};
  host::Picture picture({16, 16}, Color::from_rgb565(Image::clear_rgb565));
  EXPECT_EQ(form_of(picture, options), ImageFormat::rgb565);

  picture.at(0, 0) = blue.with_alpha(0);
  const std::string data = bake::encode_image(picture, options);
  const Image image = Image::read(bytes_of(data));
  EXPECT_EQ(image.format, ImageFormat::masked_rgb565);
  EXPECT_EQ(image.at({0, 0}), clear);
  EXPECT_EQ(image.at({1, 0}), (Color{255, 4, 255})) << "magenta must not become a hole";

  picture.at(0, 0) = blue.with_alpha(90);
  EXPECT_EQ(form_of(picture, options), ImageFormat::indexed4);
}

std::string map_with(const std::string& image_attributes) {
  return "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
         "<tileset firstgid='1' tilewidth='16' tileheight='16'><image " +
         image_attributes +
         "/></tileset><layer width='1' height='1'><data encoding='csv'>1</data></layer></map>";
}

TEST(ImageOptions, AnImageHasTheSameFormWhenAMapUsesIt) {
  for (const char* options : {"()", "(prefer: Speed)", "(prefer: Size)", "(format: Rgb565)"}) {
    AssetFolder folder;
    folder.write("a.png", host::encode_png(speckled({160, 16}, 9, 20)));
    const auto baked = [&] {
      return std::string(text_of(folder.pack.find(name_hash("a"), Image::tag).value().data));
    };
    ASSERT_EQ(folder.bake("a.png.ron", options), "");
    const std::string alone = baked();
    ASSERT_EQ(folder.bake("level.tmx", map_with("source='a.png'")), "");
    EXPECT_TRUE(baked() == alone) << options;
  }
}

TEST(ImageOptions, ATilesetsTransparentColourGoesBeforeColoursAreRounded) {
  AssetFolder folder;
  folder.write_png("a.png", {16, 16}, Color::hex(0x123457));
  folder.write("a.png.ron", "(format: Rgb565)");
  ASSERT_EQ(folder.bake("level.tmx", map_with("source='a.png' trans='123457'")), "");
  EXPECT_EQ(folder.render("level.tmx").at(0, 0), clear);
}

TEST(ImageOptions, ThoseOfAFolderHoldBeneathItUnlessNearerOnesDiffer) {
  AssetFolder folder;
  for (const char* name : {"a.png", "art/b.png", "art/deep/c.png", "art/deep/d.png", "art/s.png"}) {
    folder.write_png(name, {8, 4});
  }
  folder.write("art/s.ron", two_cells);
  folder.write("art/deep/d.png.ron", "(prefer: Balance)");
  ASSERT_EQ(folder.bake(), "");
  const auto forms = [&] {
    std::string text = bake::format_name(folder.get<Sheet>("art/s").image().format);
    for (const char* name : {"a", "art/b", "art/deep/c", "art/deep/d"}) {
      text.append(" ").append(bake::format_name(folder.get<Image>(name).format));
    }
    return text;
  };
  ASSERT_EQ(folder.bake("art/images.options.ron", "(prefer: Speed)") + folder.warnings, "");
  EXPECT_EQ(forms(), "rgb565 indexed4 rgb565 rgb565 indexed4");

  folder.write("art/deep/d.png.ron", "(format: Lossless)");
  std::filesystem::remove(folder / "art/images.options.ron");
  ASSERT_EQ(folder.bake("images.options.ron", "(dither: true)") + folder.warnings, "");
  EXPECT_EQ(forms(), "rgb565 rgb565 rgb565 rgb565 indexed4");

  const std::string errors = folder.bake("images.options.ron", "(prefer: Sped)");
  EXPECT_THAT(errors, HasSubstr("images.options.ron:1:10: "));
  EXPECT_THAT(errors, HasSubstr("did you mean 'Speed'?"));
  EXPECT_EQ(errors.find("Sped"), errors.rfind("Sped")) << "it is said once";
}

/// Baked when the format was fixed, and never to be baked again.
std::string first_pack() { return host::read_file(source("tests/assets/version1.pack")); }

TEST(PackFile, Version1StillReads) {
  const std::string bytes = first_pack();
  Pack pack;
  ASSERT_TRUE(pack.open(bytes_of(bytes)));
  for (const auto& [form, picture] : samples()) {
    const Image image = pack.get(Handle<Image>::named(form));
    EXPECT_EQ(bake::format_name(image.format), form);
    EXPECT_TRUE(picture_of(image) == picture) << form;
  }
  const Sheet sheet = pack.get(Handle<Sheet>::named("hero"));
  EXPECT_THAT(sources_of(sheet), ElementsAre(Rect{2, 0, 2, 1}, Rect{0, 0, 2, 1}));
  EXPECT_EQ(sheet.frame(0).pivot, (Vec2{0.5, 0}));
  EXPECT_EQ(sheet.length(sheet.find_animation("run").value()), 240_ms);
  EXPECT_EQ(sheet.find_slice("hit").value().bounds, (Rect{0, 1, 2, 3}));
  EXPECT_EQ(sheet.image().at({3, 0}), red);
  const Display display = pack.get(Handle<Display>::named("display"));
  EXPECT_EQ(display.title, "First");
  EXPECT_EQ(display.window, (Size{500, 400}));
  EXPECT_FALSE(display.window_style.resizable);
}

TEST(PackFile, OneThatIsCutOrHasAChangedByteIsRefused) {
  const std::string whole = first_pack();
  Pack pack;
  for (std::size_t at = 1; at < whole.size(); at += at < 200 ? 1 : 37) {
    std::string changed = whole;
    changed[at] ^= 0x10;
    EXPECT_FALSE(pack.open(bytes_of(changed))) << at;
    EXPECT_EQ(pack.open(bytes_of(whole).first(at)).error(), Error::bad_pack) << at;
  }
}

TEST(PackFile, ADamagedSheetIsRefusedEvenUnderAGoodChecksum) {
  const std::string whole = first_pack();
  Pack pack;
  ASSERT_TRUE(pack.open(bytes_of(whole)));
  const std::string sound(text_of(pack.find(name_hash("hero"), Sheet::tag).value().data));
  constexpr std::size_t frames = sizeof(detail::SheetHeader);
  constexpr std::size_t tags = frames + 2 * sizeof(detail::StoredFrame);
  for (const auto& [at, value] : {std::pair<std::size_t, int>{0, 0},
                                  {0, 999},
                                  {frames + offsetof(detail::StoredFrame, milliseconds), 0},
                                  {tags + offsetof(detail::StoredAnimation, name), 999},
                                  {tags + offsetof(detail::StoredAnimation, last), 2}}) {
    bake::PackWriter writer;
    writer.add({"hero",
                {Sheet::tag, "", ""},
                std::string(sound).replace(at, 2, little_endian(2, {value}))});
    EXPECT_EQ(Pack().open(bytes_of(writer.bytes())).message(), "the pack's asset 'hero' is damaged")
        << at;
  }
}

}  // namespace
}  // namespace kohaku::test
