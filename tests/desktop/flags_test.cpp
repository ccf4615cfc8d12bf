#include <csignal>
#include <kohaku/base/bytes.hpp>
#include <nlohmann/json.hpp>

#include "support/screen.hpp"

namespace kohaku::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Flags : public testing::Test {
 protected:
  static Outcome shapes(std::vector<std::string> flags,
                        const std::function<void(int)>& meanwhile = {}) {
    flags.insert(flags.begin(), {program("shapes"), "--headless"});
    return run(flags, meanwhile);
  }
  json report(std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--report", folder / "report.json"});
    const Outcome outcome = shapes(flags);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return json::parse(folder.read("report.json"));
  }
  [[nodiscard]] std::ptrdiff_t files() const {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
  }

  Folder folder;
};

TEST_F(Flags, SecondsHoldTheSameStepsAtAnyFrameRate) {
  const std::string script = folder.write("script", "0.3 tap 10 10\n");
  const json usual = report({"--seconds", "1.05", "--script", script});
  EXPECT_EQ(usual["steps"], 63);
  EXPECT_EQ(usual["frames"], 64);
  for (const char* fps : {"9", "144"}) {
    const json other = report({"--seconds", "1.05", "--script", script, "--fps", fps});
    EXPECT_EQ(other["state_hash"], usual["state_hash"]);
    EXPECT_EQ(other["frame_hash"], usual["frame_hash"]);
  }
  EXPECT_NE(report({"--seconds", "1.05"})["state_hash"], usual["state_hash"]);
}

TEST_F(Flags, TheTraceHasALineForEachStep) {
  const json summary = report({"--seconds", "0.05", "--trace", folder / "trace"});
  const std::string trace = folder.read("trace");
  EXPECT_EQ(std::ranges::count(trace, '\n'), 3);
  const json last = json::parse(trace.substr(trace.rfind("{\"step\"")));
  EXPECT_EQ(last["step"], 3);
  EXPECT_EQ(last["hash"], summary["state_hash"]);
  EXPECT_EQ(last["entities"][0]["Transform"]["position"], json({240, 185}));
  EXPECT_NEAR(last["entities"][0]["Transform"]["rotation"].get<double>(), 3, 0.01);
  EXPECT_EQ(last["resources"]["Time"]["elapsed"], 0.05);
}

TEST_F(Flags, TheBusLogRebuildsTheLastFrameAndExplainsTheReport) {
  const std::vector<std::string> common{"--seconds", "0.5", "--panel", "mosaico",
                                        "--rotate",  "270", "--png"};
  auto flags = common;
  flags.insert(flags.end(), {folder / "full.png", "--full-redraw"});
  EXPECT_EQ(report(flags)["sent_share"], 1);
  flags = common;
  flags.insert(flags.end(), {folder / "partial.png", "--bus-log", folder / "bus"});
  const json summary = report(flags);

  const std::string log = folder.read("bus");
  ByteReader in(bytes_of(log));
  ASSERT_EQ(text_of(in.bytes(4)), "KBUS");
  host::Picture panel(Size{in.u16(), in.u16()});
  double bus_ms = 0;
  int frames = 0;
  for (; !in.rest().empty(); ++frames) {
    for (std::uint32_t windows = in.u32(); windows > 0; --windows) {
      const Rect window{in.u16(), in.u16(), in.u16(), in.u16()};
      if (frames > 0) bus_ms += 0.05 + window.area() * 2 / 20'000.0;
      for (int i = 0; i < window.area(); ++i) {
        panel.at(window.x + i % window.width, window.y + i / window.width) =
            Color::from_rgb565(__builtin_bswap16(in.u16()));
      }
    }
  }
  EXPECT_EQ(summary["frames"], frames);
  EXPECT_NEAR(summary["bus_ms_per_frame"].get<double>(), bus_ms / (frames - 1), 1e-6);
  EXPECT_TRUE(panel == host::load_png(folder / "partial.png"));
  EXPECT_TRUE(panel == host::load_png(folder / "full.png"));
}

TEST_F(Flags, TheGifEndsOnTheLastFrame) {
  report({"--seconds", "0.25", "--panel", "st7789", "--gif", folder / "run.gif", "--png",
          folder / "last.png"});
  ASSERT_EQ(run({"convert", folder / "run.gif", "-coalesce", "-delete", "0--2", folder / "gif.png"})
                .status,
            0);
  const host::Picture shown = host::load_png(folder / "gif.png");
  const host::Picture last = host::load_png(folder / "last.png");
  EXPECT_TRUE(std::ranges::equal(shown.pixels(), last.pixels(), [](Color a, Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) <= 16;
  }));
}

TEST_F(Flags, WrongUsageHasStatusTwoAndNamesTheCause) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--sede", "1"}, "did you mean '--seed'"},
      {{"--seed", "-1"}, "--seed takes"},
      {{"--seconds", "soon"}, "not 'soon'"},
      {{"--seconds", "-1"}, "--seconds takes"},
      {{"--fps", "0"}, "from 1 to 1000"},
      {{"--rotate", "45"}, "0, 90, 180 or 270"},
      {{"--panel", "oled"}, "mosaico"},
      {{"--set", "fish"}, "KEY=VALUE"},
      {{"--set", "fish=1"}, "no setting 'fish'"},
      {{"--png"}, "--png"},
      {{"--bus-log", folder / "bus"}, "needs --panel"},
      {{"stray"}, "unexpected 'stray'"}};
  for (auto [flags, cause] : cases) {
    flags.insert(flags.begin(), {"--seconds", "0"});
    const Outcome outcome = shapes(flags);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(files(), 0);
}

TEST_F(Flags, ABadFileHasStatusOneAndLeavesOutputsAsTheyWere) {
  const std::string kept = folder.write("kept.png", "precious");
  const Outcome bad_line =
      shapes({"--png", kept, "--script", folder.write("script", "\n1 tap here\n")});
  EXPECT_EQ(bad_line.status, 1);
  EXPECT_THAT(bad_line.err, HasSubstr("script:2: expected an x position, found 'here'"));
  for (const auto& [flag, file] :
       {std::pair("--script", folder / "none"), std::pair("--script", folder / ""),
        std::pair("--trace", folder / "no/such/folder"),
        std::pair("--trace", std::string("/dev/full"))}) {
    const Outcome outcome = shapes({"--seconds", "1", flag, file});
    EXPECT_EQ(outcome.status, 1) << file;
    EXPECT_THAT(outcome.err, HasSubstr(file));
  }
  EXPECT_EQ(folder.read("kept.png"), "precious");
  EXPECT_EQ(files(), 2);
}

TEST_F(Flags, AnInterruptFinishesTheFiles) {
  const Outcome outcome =
      shapes({"--png", folder / "last.png", "--report", folder / "report"}, [&](int process) {
        EXPECT_TRUE(eventually([&] { return files() == 2; }));
        kill(process, SIGINT);
      });
  EXPECT_EQ(outcome.status, 0);
  EXPECT_GE(json::parse(folder.read("report"))["frames"], 1);
  EXPECT_EQ(host::load_png(folder / "last.png").size(), (Size{640, 480}));
  EXPECT_EQ(files(), 2);
}

TEST_F(Flags, AReportCanGoToARedirectedStandardOutput) {
  EXPECT_EQ(json::parse(shapes({"--seconds", "0", "--report", "/dev/stdout"}).out)["frames"], 1);
}

TEST_F(Flags, WithoutADisplayItSaysWhatToDo) {
  const Outcome outcome =
      run({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER",
           "XDG_RUNTIME_DIR=" + folder.path().string(), program("shapes"), "--seconds", "0"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("--headless"));
}

}  // namespace
}  // namespace kohaku::test
