#include "support/screen.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

namespace kohaku::test {

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

Screen::Screen() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  const std::string told_on = std::to_string(ends[1]);
  server_ = fork();
  if (server_ == 0) {
    execlp("Xvfb", "Xvfb", "-displayfd", told_on.c_str(), "-screen", "0", "1280x1024x24",
           "-nolisten", "tcp", "-noreset", nullptr);
    _exit(1);
  }
  close(ends[1]);
  std::string display = ":";
  for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display += digit;
  close(ends[0]);
  if (display == ":") throw std::runtime_error("cannot start Xvfb");
  setenv("DISPLAY", display.c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  setenv("XDG_DATA_HOME", folder_.path().c_str(), 1);
}

Screen::~Screen() {
  kill(server_, SIGTERM);
  waitpid(server_, nullptr, 0);
  for (const char* name : {"DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "XDG_DATA_HOME"})
    unsetenv(name);
}

std::string Screen::window(const std::string& title) {
  std::string id;
  eventually([&] {
    id = run({"xdotool", "search", "--onlyvisible", "--name", "^" + title + "$"}).out;
    return !id.empty();
  });
  id = id.substr(0, id.find('\n'));
  act({"windowfocus", "--sync", id});
  return id;
}

void Screen::act(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "xdotool");
  const Outcome outcome = run(arguments);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

bool Screen::comes_to_show(const std::string& window,
                           const std::function<bool(const host::Picture&)>& wanted) const {
  const std::string file = folder_ / "screenshot.png";
  return eventually([&] {
    return run({"import", "-silent", "-window", window, file}).status == 0 &&
           wanted(host::load_png(file));
  });
}

}  // namespace kohaku::test
