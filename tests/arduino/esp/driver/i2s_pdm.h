#pragma once

#include <driver/i2s_std.h>

struct i2s_pdm_tx_config_t {
  decltype(i2s_std_config_t::clk_cfg) clk_cfg;
  decltype(i2s_std_config_t::slot_cfg) slot_cfg;
  struct {
    gpio_num_t clk, dout;
  } gpio_cfg;
};
#define I2S_PDM_TX_CLK_DEFAULT_CONFIG(rate) {rate}
#define I2S_PDM_TX_SLOT_DEFAULT_CONFIG(bits, mode) {bits, mode}

inline esp_err_t i2s_channel_init_pdm_tx_mode(i2s_chan_handle_t channel,
                                              const i2s_pdm_tx_config_t* config) {
  const i2s_std_config_t same{
      config->clk_cfg,
      config->slot_cfg,
      {config->gpio_cfg.clk, GPIO_NUM_NC, GPIO_NUM_NC, config->gpio_cfg.dout, GPIO_NUM_NC}};
  bench::pins.at(config->gpio_cfg.dout).use = bench::Pin::Use::pwm;
  return i2s_channel_init_std_mode(channel, &same);
}
