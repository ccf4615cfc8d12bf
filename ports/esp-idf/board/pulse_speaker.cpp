// A board file's `Pwm`. The chip's sigma-delta modulator makes the pulses, since its level can be
// set from an interrupt, and a timer gives it one sample after another.
#include <atomic>

#include "driver/gpio.h"
#include "driver/gptimer.h"
#include "driver/sdm.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "speakers.hpp"

namespace kohaku::esp::detail {
namespace {

constexpr std::uint32_t pulses_per_second = 400'000;
constexpr std::uint32_t timer_hertz = 10'000'000;

class PulseSpeaker final : public SoundDevice {
 public:
  explicit PulseSpeaker(const board::Sound& wiring) : wiring_(wiring) {}

  bool open(std::uint32_t rate) override {
    return open_pin(wiring_.pin, channels_[0]) && open_pin(wiring_.second_pin, channels_[1]) &&
           start_timer(rate);
  }

  void write(std::span<StereoSample> samples) override {
    TickType_t patience = pdMS_TO_TICKS(longest_sound_write_ms);
    for (const StereoSample sample : samples) {
      const std::uint32_t written = written_.load();
      while (written - played_.load() == ring_.size()) {
        if (patience-- == 0) return;
        vTaskDelay(1);
      }
      ring_[written % ring_.size()] = static_cast<std::int8_t>(mono(sample) >> 8);
      written_.store(written + 1);
    }
  }

 private:
  static bool open_pin(board::Pin pin, sdm_channel_handle_t& channel) {
    if (pin == board::no_pin) return true;
    sdm_config_t config{};
    config.gpio_num = static_cast<gpio_num_t>(pin);
    config.clk_src = SDM_CLK_SRC_DEFAULT;
    config.sample_rate_hz = pulses_per_second;
    return sdm_new_channel(&config, &channel) == ESP_OK && sdm_channel_enable(channel) == ESP_OK;
  }

  bool start_timer(std::uint32_t rate) {
    gptimer_config_t config{};
    config.clk_src = GPTIMER_CLK_SRC_DEFAULT;
    config.direction = GPTIMER_COUNT_UP;
    config.resolution_hz = timer_hertz;
    gptimer_alarm_config_t alarm{};
    alarm.alarm_count = (timer_hertz + rate / 2) / rate;
    alarm.flags.auto_reload_on_alarm = 1;
    gptimer_event_callbacks_t callbacks{};
    callbacks.on_alarm = [](gptimer_handle_t, const gptimer_alarm_event_data_t*, void* self) {
      static_cast<PulseSpeaker*>(self)->play_next();
      return false;
    };
    gptimer_handle_t timer = nullptr;
    return gptimer_new_timer(&config, &timer) == ESP_OK &&
           gptimer_register_event_callbacks(timer, &callbacks, this) == ESP_OK &&
           gptimer_set_alarm_action(timer, &alarm) == ESP_OK && gptimer_enable(timer) == ESP_OK &&
           gptimer_start(timer) == ESP_OK;
  }

  /// In the timer's interrupt. With nothing to play, the level stays, which is silent.
  void play_next() {
    const std::uint32_t played = played_.load();
    if (played == written_.load()) return;
    for (sdm_channel_handle_t channel : channels_) {
      if (channel != nullptr) sdm_channel_set_pulse_density(channel, ring_[played % ring_.size()]);
    }
    played_.store(played + 1);
  }

  board::Sound wiring_;
  std::array<sdm_channel_handle_t, 2> channels_{};
  std::array<std::int8_t, 1024> ring_{};  ///< A power of two, so that the counts may wrap.
  std::atomic<std::uint32_t> written_ = 0;
  std::atomic<std::uint32_t> played_ = 0;
};

}  // namespace

SoundDevice* pulse_speaker(const board::Sound& wiring) {
  static std::optional<PulseSpeaker> speaker;
  return &speaker.emplace(wiring);
}

}  // namespace kohaku::esp::detail
