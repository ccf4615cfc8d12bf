// Runs a game on an ESP32 board. It has been compiled against ESP-IDF's headers and tested against
// a stand-in for them, but has not run on hardware.
//
//   static esp::Runner runner(this_game(), {.lcd = {panel, io}, .profile = panels::st7789});
//   runner.run();
//
// For events of the game's own, call `start` and `frame` yourself, and use `engine()` in between.
#pragma once

#include <kohaku/esp/lcd_panel.hpp>
#include <kohaku/esp/nvs_store.hpp>
#include <kohaku/esp/sound.hpp>
#include <kohaku/esp/touch.hpp>
#include <kohaku/port/session.hpp>

namespace kohaku::esp {

struct Board {
  Lcd lcd{};
  PanelProfile profile{};
  Mounting mounting{};
  esp_lcd_touch_handle_t touch = nullptr;
  SoundDevice* sound = nullptr;
  bool saves = false;  ///< In NVS, which must have been initialised.
  /// The engine's block. It holds the two DMA buffers, so it comes from internal RAM.
  std::size_t memory_bytes = 128 * 1024;
  int fps = 60;  ///< The most; a tearing signal may make it fewer.
};

/// It must last as long as the program.
class Runner {
 public:
  Runner(const Game& game, const Board& board);

  /// Starts, and plays until the game ends. An error is also logged.
  Status run(const StartOptions& options = {});

  /// The board gives the options' screen. Without sound the game goes on.
  Status start(StartOptions options = {});
  /// Reads the touches, steps and draws, and sleeps until the next frame is due.
  Status frame();

  [[nodiscard]] Engine& engine() { return engine_; }
  [[nodiscard]] SoundTask& sound() { return sound_; }
  /// For the times of events.
  [[nodiscard]] Duration now() const;

 private:
  Game game_;
  Board board_;
  std::span<std::byte> memory_;
  Engine engine_;
  Session session_{engine_};
  LcdPanel panel_;
  Touch touch_;
  SoundTask sound_;
  NvsStore store_;
  std::int64_t started_us_ = 0;
  Duration next_frame_;
};

}  // namespace kohaku::esp
