#include "driver/i2s_std.h"
#include "speakers.hpp"

namespace kohaku::esp::detail {
namespace {

class I2sSpeaker final : public SoundDevice {
 public:
  explicit I2sSpeaker(const board::Sound& wiring) : wiring_(wiring) {}

  bool open(std::uint32_t rate) override {
    i2s_chan_config_t channel = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
    channel.auto_clear = true;  // Otherwise it repeats its last samples when it runs dry.
    i2s_std_config_t format{};
    format.clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(rate);
    format.slot_cfg =
        I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO);
    format.gpio_cfg.mclk = format.gpio_cfg.din = I2S_GPIO_UNUSED;
    format.gpio_cfg.bclk = static_cast<gpio_num_t>(wiring_.bit_clock);
    format.gpio_cfg.ws = static_cast<gpio_num_t>(wiring_.word_clock);
    format.gpio_cfg.dout = static_cast<gpio_num_t>(wiring_.pin);
    return i2s_new_channel(&channel, &channel_, nullptr) == ESP_OK &&
           i2s_channel_init_std_mode(channel_, &format) == ESP_OK &&
           i2s_channel_enable(channel_) == ESP_OK;
  }

  // An amplifier for one speaker plays only one of the two channels.
  void write(std::span<StereoSample> samples) override {
    for (StereoSample& sample : samples) sample.left = sample.right = mono(sample);
    std::size_t written = 0;
    i2s_channel_write(channel_, samples.data(), samples.size_bytes(), &written,
                      longest_sound_write_ms);
  }

 private:
  board::Sound wiring_;
  i2s_chan_handle_t channel_ = nullptr;
};

}  // namespace

SoundDevice* i2s_speaker(const board::Sound& wiring) {
  static std::optional<I2sSpeaker> speaker;
  return &speaker.emplace(wiring);
}

}  // namespace kohaku::esp::detail
