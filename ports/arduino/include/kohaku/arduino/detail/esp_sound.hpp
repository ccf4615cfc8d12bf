// Sound through the DAC or I2S. The drivers' writes wait, so a task of its own makes them, and the
// game only fills a queue.
#pragma once

#include <driver/i2s_pdm.h>
#include <driver/i2s_std.h>
#include <esp_rom_gpio.h>
#include <freertos/FreeRTOS.h>
#include <freertos/stream_buffer.h>
#include <freertos/task.h>
#include <soc/soc_caps.h>
#if __has_include(<soc/i2s_periph.h>)
#include <soc/i2s_periph.h>
#else  // ESP-IDF 6 has moved it.
#include <hal/i2s_periph.h>
#endif
#if SOC_DAC_SUPPORTED
#include <driver/dac_continuous.h>
#endif

#include <algorithm>
#include <kohaku/arduino/detail/any_chip.hpp>
#include <kohaku/arduino/detail/esp_status.hpp>

namespace kohaku::detail::ino {

class EspSound final : public board::SoundOutput {
 public:
  explicit EspSound(const board::Sound& wiring) : wiring_(wiring) {}

  Status open(std::uint32_t rate) override {
    constexpr std::uint32_t stack_bytes = 3072;
    constexpr UBaseType_t above_the_game = 5;
    queue_ = xStreamBufferCreate(rate / 8 * sizeof(std::int16_t), 1);
    esp_err_t result = ESP_ERR_NO_MEM;
    if (queue_ != nullptr) result = is_dac() ? open_dac(rate) : open_i2s(rate);
    if (result == ESP_OK &&
        xTaskCreate(feed, "sound", stack_bytes, this, above_the_game, nullptr) != pdPASS) {
      result = ESP_ERR_NO_MEM;
    }
    return status_of(result, "start the sound");
  }

 private:
  static constexpr std::size_t block_samples = 128;
  static constexpr std::uint32_t dma_blocks = 4;
  using Block = std::array<std::int16_t, block_samples>;

  [[nodiscard]] bool is_dac() const { return wiring_.kind == board::Sound::Kind::dac; }

  void play(std::span<const StereoSample> samples) override {
    Block block{};
    while (!samples.empty()) {
      // A queue that is nearly full would take half of a sample.
      const std::size_t room = xStreamBufferSpacesAvailable(queue_) / sizeof(std::int16_t);
      const std::size_t count = std::min({samples.size(), block.size(), room});
      if (count == 0) return;
      std::ranges::transform(samples.first(count), block.begin(), mono);
      xStreamBufferSend(queue_, block.data(), count * sizeof(std::int16_t), 0);
      samples = samples.subspan(count);
    }
  }

  /// Each silent block lets the queue grow, until it bridges the time between two frames.
  [[noreturn]] static void feed(void* sound) {
    EspSound& self = *static_cast<EspSound*>(sound);
    for (;;) {
      Block block{};
      if (xStreamBufferBytesAvailable(self.queue_) >= sizeof block) {
        xStreamBufferReceive(self.queue_, block.data(), sizeof block, 0);
      }
      // A write that fails does not wait, and the game must still get its turn.
      if ((self.is_dac() ? self.write_dac(block) : self.write_i2s(block)) != ESP_OK) vTaskDelay(10);
    }
  }

  esp_err_t open_i2s(std::uint32_t rate) {
    const bool is_pwm = wiring_.kind == board::Sound::Kind::pwm;
    i2s_chan_config_t channel = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
    channel.dma_desc_num = dma_blocks;
    channel.dma_frame_num = block_samples;
    channel.auto_clear = true;
    esp_err_t result = i2s_new_channel(&channel, &i2s_, nullptr);
    if (result == ESP_OK) result = is_pwm ? use_pulses(rate) : use_clocks(rate);
    return result == ESP_OK ? i2s_channel_enable(i2s_) : result;
  }

  esp_err_t use_clocks(std::uint32_t rate) {
    i2s_std_config_t config{};
    config.clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(rate);
    config.slot_cfg =
        I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO);
    config.gpio_cfg.mclk = config.gpio_cfg.din = I2S_GPIO_UNUSED;
    config.gpio_cfg.bclk = static_cast<gpio_num_t>(wiring_.bit_clock);
    config.gpio_cfg.ws = static_cast<gpio_num_t>(wiring_.word_clock);
    config.gpio_cfg.dout = static_cast<gpio_num_t>(wiring_.pin);
    return i2s_channel_init_std_mode(i2s_, &config);
  }

  /// These chips' PWM has no DMA. Pulse density from I2S drives the same speaker or filter.
  esp_err_t use_pulses([[maybe_unused]] std::uint32_t rate) {
#if SOC_I2S_SUPPORTS_PDM_TX
    i2s_pdm_tx_config_t config{};
    config.clk_cfg = I2S_PDM_TX_CLK_DEFAULT_CONFIG(rate);
    config.slot_cfg =
        I2S_PDM_TX_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO);
    config.gpio_cfg.clk = I2S_GPIO_UNUSED;
    config.gpio_cfg.dout = static_cast<gpio_num_t>(wiring_.pin);
#if SOC_I2S_PDM_MAX_TX_LINES > 1
    config.gpio_cfg.dout2 = I2S_GPIO_UNUSED;
#endif
    const esp_err_t result = i2s_channel_init_pdm_tx_mode(i2s_, &config);
    if (result == ESP_OK && wiring_.second_pin != board::no_pin) {
      pinMode(number_of(wiring_.second_pin), OUTPUT);
      esp_rom_gpio_connect_out_signal(number_of(wiring_.second_pin),
                                      i2s_periph_signal[0].data_out_sig, false, false);
    }
    return result;
#else
    return ESP_ERR_NOT_SUPPORTED;
#endif
  }

  esp_err_t write_i2s(const Block& block) {
    std::array<StereoSample, block_samples> both{};
    std::ranges::transform(block, both.begin(),
                           [](std::int16_t sample) { return StereoSample{sample, sample}; });
    std::size_t written = 0;
    return i2s_channel_write(i2s_, both.data(), sizeof both, &written, longest_write_ms);
  }

#if SOC_DAC_SUPPORTED
  esp_err_t open_dac(std::uint32_t rate) {
    // The first DAC is on pin 25 of an ESP32, and on pin 17 of an ESP32-S2.
    const bool is_first = wiring_.pin == 25 || wiring_.pin == 17;
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): the next line sets the mask
    dac_continuous_config_t config{};
    config.chan_mask = is_first ? DAC_CHANNEL_MASK_CH0 : DAC_CHANNEL_MASK_CH1;
    config.desc_num = dma_blocks;
    config.buf_size = 2 * block_samples;  // The driver widens each sample to 16 bits.
    config.freq_hz = rate;
    config.clk_src = DAC_DIGI_CLK_SRC_APLL;  // The usual clock gives no rate below 19.6 kHz.
    config.chan_mode = DAC_CHANNEL_MODE_SIMUL;
    const esp_err_t result = dac_continuous_new_channels(&config, &dac_);
    return result == ESP_OK ? dac_continuous_enable(dac_) : result;
  }

  esp_err_t write_dac(const Block& block) {
    std::array<std::uint8_t, block_samples> levels{};
    std::ranges::transform(block, levels.begin(), [](std::int16_t sample) {
      return static_cast<std::uint8_t>(128 + (sample >> 8));
    });
    return dac_continuous_write(dac_, levels.data(), levels.size(), nullptr, longest_write_ms);
  }

  dac_continuous_handle_t dac_ = nullptr;
#else
  static esp_err_t open_dac(std::uint32_t /*rate*/) { return ESP_ERR_NOT_SUPPORTED; }
  static esp_err_t write_dac(const Block& /*block*/) { return ESP_ERR_NOT_SUPPORTED; }
#endif

  static constexpr int longest_write_ms = 1000;

  board::Sound wiring_;
  StreamBufferHandle_t queue_ = nullptr;
  i2s_chan_handle_t i2s_ = nullptr;
};

}  // namespace kohaku::detail::ino
