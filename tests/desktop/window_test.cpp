#include <nlohmann/json.hpp>

#include "support/screen.hpp"

// Last, since it defines common words as macros.
#include <X11/Xlib.h>

namespace kohaku::test {
namespace {

/// As a window manager does when its close button is clicked.
void ask_to_close(const std::string& id) {
  ::Display* display = XOpenDisplay(nullptr);
  ASSERT_NE(display, nullptr);
  XEvent event{};
  event.xclient.type = ClientMessage;
  event.xclient.window = std::stoul(id);
  event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", 0);
  event.xclient.format = 32;
  event.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", 0));
  XSendEvent(display, event.xclient.window, 0, 0, &event);
  XCloseDisplay(display);
}

TEST(Window, MapsAClickAfterAResizeAndFinishesItsFilesWhenClosed) {
  const Screen screen;
  const Folder folder;
  const Outcome outcome =
      run({program("shapes"), "--seconds", "200", "--png", folder / "last.png"}, [&](int) {
        const std::string window = Screen::window("shapes");
        Screen::act(
            {"windowmove", window, "0", "0", "windowsize", "--sync", window, "1100", "720"});
        // The view is then three times its size, between bars of 70 pixels.
        const auto is_ball = [](const host::Picture& shown, int x, int y) {
          return shown.width() == 1100 && shown.at(x - 66, y) == Color::hex(0xFFB238) &&
                 shown.at(x + 66, y) == Color::hex(0xFFB238) &&
                 shown.at(x, y + 66) == Color::hex(0xFFB238);
        };
        EXPECT_TRUE(screen.comes_to_show(
            window, [&](const auto& shown) { return is_ball(shown, 790, 555); }));
        Screen::act({"mousemove", "--window", window, "600", "450", "click", "1"});
        EXPECT_TRUE(screen.comes_to_show(
            window, [&](const auto& shown) { return is_ball(shown, 600, 450); }));
        ask_to_close(window);
      });
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(host::load_png(folder / "last.png").size(), (Size{1100, 720}));
}

TEST(Window, AClickOnThePondDropsFoodThere) {
  const Screen screen;
  const Folder folder;
  const std::vector<std::string> command{program("koi"), "--seconds", "200",
                                         "--set",        "fish=0",    "--set",
                                         "look=plain",   "--trace",   folder / "trace"};
  const Outcome outcome = run(command, [&](int) {
    const std::string window = Screen::window("Koi Pond");
    host::Picture still;
    EXPECT_TRUE(screen.comes_to_show(window, [&](const host::Picture& shown) {
      still = shown;
      return shown.at(240, 240) != Color::black();
    }));
    Screen::act({"mousemove", "--window", window, "350", "150", "click", "1"});
    EXPECT_TRUE(screen.comes_to_show(window, [&](const auto& shown) { return shown != still; }));
    ask_to_close(window);
  });
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const std::string trace = folder.read("trace");
  const auto pellets = nlohmann::json::parse(trace.substr(trace.rfind("{\"step\"")))["entities"];
  EXPECT_THAT(pellets.size(), testing::AllOf(testing::Ge(3U), testing::Le(6U)));
  for (const auto& pellet : pellets) {
    const auto& place = pellet["Transform"]["position"];
    EXPECT_LT(std::hypot(place[0].get<double>() - 280, place[1].get<double>() - 120), 62);
  }
}

}  // namespace
}  // namespace kohaku::test
