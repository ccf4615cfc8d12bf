// Wires a game to the ESP-Mosaico's panel, touch screen, speaker and flash.
#include <kohaku/esp/runner.hpp>

#include "bsp/esp_mosaico.h"
#include "esp_random.h"
#include "nvs_flash.h"

using namespace kohaku;

namespace {

constexpr int volume_percent = 60;

class Codec final : public esp::SoundDevice {
 public:
  bool open(std::uint32_t rate) override {
    speaker_ = bsp_audio_codec_speaker_init();
    esp_codec_dev_sample_info_t format{};
    format.bits_per_sample = 16;
    format.channel = 2;
    format.sample_rate = rate;
    return speaker_ != nullptr && esp_codec_dev_open(speaker_, &format) == ESP_CODEC_DEV_OK &&
           esp_codec_dev_set_out_vol(speaker_, volume_percent) == ESP_CODEC_DEV_OK;
  }

  // The ES8311 plays one channel, so each gets the mean of both.
  void write(std::span<StereoSample> samples) override {
    for (StereoSample& sample : samples) {
      sample.left = sample.right = static_cast<std::int16_t>((sample.left + sample.right) / 2);
    }
    esp_codec_dev_write(speaker_, samples.data(), static_cast<int>(samples.size_bytes()));
  }

 private:
  esp_codec_dev_handle_t speaker_ = nullptr;
};

}  // namespace

extern "C" void app_main() {
  static Codec codec;
  esp::Board board{.profile = panels::mosaico, .sound = &codec};

  ESP_ERROR_CHECK(bsp_power_init());
  const bsp_display_config_t display = BSP_DISPLAY_DEFAULT_CONFIG();
  ESP_ERROR_CHECK(bsp_display_new(&display, &board.lcd.panel));
  board.lcd.io = bsp_display_get_panel_io();
#if CONFIG_BSP_CO5300_ENABLE_TE
  board.lcd.tearing_pin = BSP_LCD_TE;
#endif
  // The pond is worth watching even if these two fail.
  ESP_ERROR_CHECK_WITHOUT_ABORT(bsp_touch_new(display.rotation, &board.touch));
  board.saves = ESP_ERROR_CHECK_WITHOUT_ABORT(nvs_flash_init()) == ESP_OK;

  static esp::Runner runner(this_game(), board);
  static_cast<void>(runner.run({.seed = esp_random()}));
}
