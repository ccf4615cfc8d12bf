#pragma once

#include <esp_err.h>
#include <freertos/task.h>

enum dac_channel_mask_t { DAC_CHANNEL_MASK_CH0 = 1, DAC_CHANNEL_MASK_CH1 };
enum dac_continuous_digi_clk_src_t { DAC_DIGI_CLK_SRC_DEFAULT, DAC_DIGI_CLK_SRC_APLL };
enum dac_continuous_channel_mode_t { DAC_CHANNEL_MODE_SIMUL };
struct dac_continuous_config_t {
  dac_channel_mask_t chan_mask;
  std::uint32_t desc_num;
  std::size_t buf_size;
  std::uint32_t freq_hz;
  dac_continuous_digi_clk_src_t clk_src;
  dac_continuous_channel_mode_t chan_mode;
};
using dac_continuous_handle_t = dac_continuous_config_t*;

namespace bench {
inline dac_continuous_config_t dac;
}

inline esp_err_t dac_continuous_new_channels(const dac_continuous_config_t* config,
                                             dac_continuous_handle_t* handle) {
  *handle = &(bench::dac = *config);
  const bool has_clock = config->freq_hz >= 19'600 || config->clk_src == DAC_DIGI_CLK_SRC_APLL;
  return has_clock && config->desc_num > 1 && config->buf_size <= 4092 ? ESP_OK
                                                                       : ESP_ERR_INVALID_ARG;
}
inline esp_err_t dac_continuous_enable(dac_continuous_handle_t dac) {
  bench::start_sound(dac->freq_hz);
  return ESP_OK;
}
inline esp_err_t dac_continuous_write(dac_continuous_handle_t /*dac*/, std::uint8_t* levels,
                                      std::size_t count, std::size_t* /*taken*/, int /*wait*/) {
  for (std::size_t at = 0; at < count; ++at) bench::heard.push_back((levels[at] - 128) * 256);
  bench::end_write();
  return ESP_OK;
}
