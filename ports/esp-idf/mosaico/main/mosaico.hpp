// The ESP-Mosaico's panel, touch screen and speaker, from its board package. Exports for that board
// use this file too.
#pragma once

#include <kohaku/esp/lcd_panel.hpp>
#include <kohaku/esp/sound.hpp>

#include "bsp/esp_mosaico.h"

namespace kohaku::esp::mosaico {

/// Also turns the board's power on.
inline esp_err_t open_lcd(Lcd& lcd) {
  const bsp_display_config_t display = BSP_DISPLAY_DEFAULT_CONFIG();
  esp_err_t result = bsp_power_init();
  if (result == ESP_OK) result = bsp_display_new(&display, &lcd.panel);
  if (result == ESP_OK) lcd.io = bsp_display_get_panel_io();
#if CONFIG_BSP_CO5300_ENABLE_TE
  lcd.tearing_pin = BSP_LCD_TE;
#endif
  return result;
}

/// Null after a failure, which the package logs.
inline esp_lcd_touch_handle_t open_touch() {
  esp_lcd_touch_handle_t touch = nullptr;
  return bsp_touch_new(BSP_LCD_ROTATION_DEFAULT, &touch) == ESP_OK ? touch : nullptr;
}

class Codec final : public SoundDevice {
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
  static constexpr int volume_percent = 60;

  esp_codec_dev_handle_t speaker_ = nullptr;
};

}  // namespace kohaku::esp::mosaico
