// A board in memory, and a pseudo-terminal that joins it to a desktop program.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <kohaku/board/runner.hpp>
#include <kohaku/board/serial_recorder.hpp>
#include <kohaku/host/simulated_panel.hpp>

#include "board_devices/idle_hardware.hpp"
#include "replay/tally/tally.hpp"
#include "support/devices.hpp"
#include "support/screen.hpp"

namespace kohaku::board {

struct BoardOptions {
  Game game = this_game();
  std::uint64_t seed = 7;
  std::vector<Choice> settings{};
  std::string save{};
  std::size_t queue_bytes = 2048;
  std::uint32_t baud = 115'200;  ///< 0 for a line that takes nothing.
};

/// It plays in virtual time, and its line is a UART that holds 32 bytes.
struct FakeBoard final : IdleHardware, SerialLine, Observer {
  explicit FakeBoard(BoardOptions chosen = {}) : options(std::move(chosen)) {
    store.bytes = options.save;
    panel.reset(panels::st7789);
    runner.engine().add(*this);
    runner.start(options.settings, options.seed);
  }
  ~FakeBoard() override { set_panic_handler(nullptr); }

  std::size_t write(Bytes bytes) override {
    if (options.baud == 0) return 0;
    const std::uint32_t byte_us = 10'000'000 / options.baud;
    busy_until_us = std::max(busy_until_us, now_us);
    const std::size_t room = 32 - std::min(32U, (busy_until_us - now_us) / byte_us);
    const Bytes taken = bytes.first(std::min(bytes.size(), room));
    busy_until_us += byte_us * taken.size();
    sent += text_of(taken);
    return taken.size();
  }
  std::size_t read(std::span<std::byte> room) override {
    const std::size_t count = received.copy(reinterpret_cast<char*>(room.data()), room.size());
    received.erase(0, count);
    return count;
  }
  void log(std::string_view line) override { sent += std::string(line) + "\r\n"; }
  void restart() override { restarted = true; }
  void before_step(Engine& engine) override {
    if (on_step) on_step(engine);
  }

  [[nodiscard]] std::int64_t steps() { return runner.engine().counts().steps; }
  /// With a key and a turn of the dial now and then.
  void play_to(std::int64_t step) {
    while (steps() < step && runner.status() && !restarted) {
      if (steps() % 7 == 3) runner.post(InputEvent::key(Key::a, steps() % 2 == 0));
      if (steps() % 11 == 5) runner.post(tally::Dial{static_cast<int>(steps())});
      runner.frame();
    }
  }
  void idle(int frames) {
    while (frames-- > 0 && !restarted) runner.frame();
  }
  /// Quits, and gives the last state's hash as a report has it.
  std::string quit() {
    runner.post(InputEvent::key(Key::q, true));
    idle(5);
    std::ostringstream hash;
    hash << std::hex << std::setw(16) << std::setfill('0') << runner.engine().world().hash();
    return "\"state_hash\":\"" + hash.str() + "\"";
  }

  BoardOptions options;
  std::string sent;
  std::string received;
  std::uint32_t busy_until_us = 0;
  bool restarted = false;
  std::function<void(Engine&)> on_step;

  Spec spec;
  test::Store store;
  host::SimulatedPanel panel;
  std::vector<std::byte> memory = std::vector<std::byte>(1U << 18U);
  std::vector<std::byte> queue = std::vector<std::byte>(options.queue_bytes);
  SerialRecorder recorder{*this, queue};
  Runner runner{options.game,
                spec,
                *this,
                memory,
                {.screen = {&panel, panels::st7789}, .saves = &store, .recorder = &recorder}};
};

/// The board's end. The other is left as the system makes it, so the program must make it raw.
class Cable {
 public:
  Cable() {
    if (grantpt(end_) != 0 || unlockpt(end_) != 0) throw std::runtime_error("no pseudo-terminal");
  }
  ~Cable() { unplug(); }
  Cable(const Cable&) = delete;
  Cable& operator=(const Cable&) = delete;

  [[nodiscard]] std::string device() const { return ptsname(end_); }
  [[nodiscard]] termios mode() const {
    termios mode{};
    tcgetattr(end_, &mode);
    return mode;
  }

  /// Empties `bytes`. It gives up if the program has gone.
  void carry(std::string& bytes) const {
    for (pollfd watched{end_, POLLOUT, 0};
         !bytes.empty() && poll(&watched, 1, 60'000) == 1 && watched.revents == POLLOUT;) {
      bytes.erase(0, std::max<ssize_t>(::write(end_, bytes.data(), bytes.size()), 0));
    }
    bytes.clear();
  }
  /// Waits for the desktop's request, and plays on until the board has obeyed it.
  void await_restart(FakeBoard& board) const {
    EXPECT_TRUE(test::eventually([&] {
      char byte = 0;
      while (::read(end_, &byte, 1) == 1) board.received += byte;
      board.idle(2);
      carry(board.sent);
      return board.restarted;
    }));
  }
  void unplug() {
    if (end_ >= 0) close(std::exchange(end_, -1));
  }

 private:
  int end_ = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
};

}  // namespace kohaku::board
