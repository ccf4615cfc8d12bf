#include "soc/soc_caps.h"
#include "speakers.hpp"

#if SOC_DAC_SUPPORTED
#include "driver/dac_continuous.h"

namespace kohaku::esp::detail {
namespace {

class DacSpeaker final : public SoundDevice {
 public:
  explicit DacSpeaker(board::Pin pin) : pin_(pin) {}

  bool open(std::uint32_t rate) override {
    repeats_ = rate < slowest_rate ? 2 : 1;
    dac_continuous_config_t config{};
    config.chan_mask = pin_ == first_pin ? DAC_CHANNEL_MASK_CH0 : DAC_CHANNEL_MASK_CH1;
    config.desc_num = 8;
    config.buf_size = 2 * block_.size();  // The driver widens each sample to 16 bits.
    config.freq_hz = rate * repeats_;
    config.clk_src = DAC_DIGI_CLK_SRC_DEFAULT;
    return dac_continuous_new_channels(&config, &channel_) == ESP_OK &&
           dac_continuous_enable(channel_) == ESP_OK;
  }

  // The driver gives each write descriptors of its own, so short ones would leave it little to
  // play.
  void write(std::span<StereoSample> samples) override {
    for (const StereoSample sample : samples) {
      for (std::uint32_t repeat = 0; repeat < repeats_; ++repeat) {
        block_[filled_++] = static_cast<std::uint8_t>((mono(sample) >> 8) + 128);
        if (filled_ < block_.size()) continue;
        dac_continuous_write(channel_, block_.data(), filled_, nullptr, longest_sound_write_ms);
        filled_ = 0;
      }
    }
  }

 private:
  static constexpr board::Pin first_pin = 25;
  /// The driver cannot divide its clock further, so slower samples are each played twice.
  static constexpr std::uint32_t slowest_rate = 19'600;

  board::Pin pin_;
  dac_continuous_handle_t channel_ = nullptr;
  std::uint32_t repeats_ = 1;
  std::array<std::uint8_t, 128> block_{};
  std::size_t filled_ = 0;
};

}  // namespace

SoundDevice* dac_speaker(const board::Sound& wiring) {
  static std::optional<DacSpeaker> speaker;
  return &speaker.emplace(wiring.pin);
}

}  // namespace kohaku::esp::detail
#else
kohaku::esp::SoundDevice* kohaku::esp::detail::dac_speaker(const board::Sound& /*wiring*/) {
  return nullptr;
}
#endif
