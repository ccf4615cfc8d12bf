#include <algorithm>
#include <kohaku/esp/runner.hpp>

#include "check.hpp"
#include "esp_heap_caps.h"
#include "esp_timer.h"
#include "freertos/task.h"

namespace kohaku::esp {
namespace {

std::span<std::byte> memory_for_dma(std::size_t size) {
  void* block = heap_caps_malloc(size, MALLOC_CAP_DMA | MALLOC_CAP_INTERNAL);
  return {static_cast<std::byte*>(block), block != nullptr ? size : 0};
}

/// In the wrong order, every colour but black and white would come out as another.
Status check_byte_order(const Board& board) {
  const bool agree = board.profile.high_byte_first != board.lcd.low_byte_first;
  if (agree || board.profile.format != PixelFormat::rgb565) return {};
  return Status(Error::bad_display,
                "the profile's byte order is not the panel's; set PanelProfile::high_byte_first, "
                "or else Lcd::low_byte_first if the panel was configured for that");
}

}  // namespace

Runner::Runner(const Game& game, const Board& board)
    : game_(game),
      board_(board),
      memory_(memory_for_dma(board.memory_bytes)),
      engine_(memory_, game.board_limits),
      store_(game.name) {}

Duration Runner::now() const {
  return Duration::from_microseconds(esp_timer_get_time() - started_us_);
}

Status Runner::start(StartOptions options) {
  set_panic_handler(log);
  if (memory_.empty()) {
    return Status(Error::out_of_memory, "no block of ", board_.memory_bytes,
                  " bytes is free in internal RAM; lower Board::memory_bytes");
  }
  if (board_.fps < 1) return Status(Error::bad_display, "Board::fps must be at least 1");
  if (Status order = check_byte_order(board_); !order) return order;
  if (board_.lcd.controller && board_.lcd.controller->profile.size != board_.profile.size) {
    return Status(Error::bad_display,
                  "Lcd::controller is not of the profile's size; turn it as esp_lcd does");
  }
  if (board_.saves) session_.keep_saves_in(store_);
  options.screen = {&panel_, board_.profile, board_.mounting};
  const std::optional<DcsController>& controller = board_.lcd.controller;
  const bool scrolls = controller && controller->can_scroll();
  options.screen.profile.scrolls = scrolls ? controller->profile.scrolls : ScrollAxis::none;
  Status status = panel_.open(board_.lcd);
  if (status) status = session_.start(game_, options);

  if (const Mixer* mixer = find_mixer(engine_); status && mixer != nullptr && board_.sound) {
    if (const Status opened = sound_.open(*board_.sound, mixer->rate())) {
      session_.play_on(sound_);
    } else {
      log(opened);
    }
  }
  started_us_ = esp_timer_get_time();
  return status;
}

Status Runner::frame() {
  Status status = board_.touch != nullptr ? touch_.poll(board_.touch, engine_, now()) : Status();
  status.keep_first(engine_.frame(now()));

  // Even a late frame sleeps for a tick, or the idle task would starve and its watchdog bite.
  next_frame_ = std::max(next_frame_ + 1_s / board_.fps, now());
  const std::int64_t ticks = (next_frame_ - now()) / (1_s / configTICK_RATE_HZ);
  vTaskDelay(static_cast<TickType_t>(std::max<std::int64_t>(ticks, 1)));
  return status;
}

Status Runner::run(const StartOptions& options) {
  Status status = start(options);
  while (status && !engine_.finished()) status = frame();
  status.keep_first(session_.finish());
  if (!status) log(status);
  return status;
}

}  // namespace kohaku::esp
