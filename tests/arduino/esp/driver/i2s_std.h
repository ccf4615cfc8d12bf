#pragma once

#include <driver/gpio.h>
#include <esp_err.h>
#include <freertos/task.h>

enum i2s_port_t { I2S_NUM_0 };
enum i2s_role_t { I2S_ROLE_MASTER };
enum i2s_data_bit_width_t { I2S_DATA_BIT_WIDTH_16BIT };
enum i2s_slot_mode_t { I2S_SLOT_MODE_MONO, I2S_SLOT_MODE_STEREO };
struct i2s_chan_config_t {
  i2s_port_t id;
  i2s_role_t role;
  std::uint32_t dma_desc_num, dma_frame_num;
  bool auto_clear;
};
struct i2s_std_config_t {
  struct {
    std::uint32_t sample_rate_hz;
  } clk_cfg;
  struct {
    i2s_data_bit_width_t data_bit_width;
    i2s_slot_mode_t slot_mode;
  } slot_cfg;
  struct {
    gpio_num_t mclk, bclk, ws, dout, din;
  } gpio_cfg;
};
using i2s_chan_handle_t = i2s_std_config_t*;

#define I2S_GPIO_UNUSED GPIO_NUM_NC
#define I2S_CHANNEL_DEFAULT_CONFIG(unit, role) {unit, role, 6, 240, false}
#define I2S_STD_CLK_DEFAULT_CONFIG(rate) {rate}
#define I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(bits, mode) {bits, mode}

namespace bench {
inline i2s_std_config_t i2s;
}

inline esp_err_t i2s_new_channel(const i2s_chan_config_t* config, i2s_chan_handle_t* sender,
                                 i2s_chan_handle_t* /*receiver*/) {
  *sender = &bench::i2s;
  return config->dma_desc_num >= 2 ? ESP_OK : ESP_ERR_INVALID_ARG;
}
inline esp_err_t i2s_channel_init_std_mode(i2s_chan_handle_t channel,
                                           const i2s_std_config_t* config) {
  bench::expect(config->gpio_cfg.mclk < 0 && config->gpio_cfg.din < 0,
                "pin 0 is not claimed for a signal that was left out");
  *channel = *config;
  return ESP_OK;
}
inline esp_err_t i2s_channel_enable(i2s_chan_handle_t channel) {
  bench::start_sound(channel->clk_cfg.sample_rate_hz);
  return bench::sample_rate != 0 ? ESP_OK : ESP_ERR_INVALID_STATE;
}
inline esp_err_t i2s_channel_write(i2s_chan_handle_t channel, const void* samples,
                                   std::size_t bytes, std::size_t* /*taken*/,
                                   std::uint32_t /*wait*/) {
  const std::size_t sides = channel->slot_cfg.slot_mode == I2S_SLOT_MODE_STEREO ? 2 : 1;
  for (std::size_t at = sides - 1; at < bytes / 2; at += sides) {
    bench::heard.push_back(static_cast<const std::int16_t*>(samples)[at]);
  }
  bench::end_write();
  return ESP_OK;
}
