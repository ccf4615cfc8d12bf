// DMA to the SPI reads its bytes as late as it can, and DMA to the PWM keeps its timer's pace.
#pragma once

#include <hardware/pwm.h>
#include <hardware/spi.h>

enum dma_channel_transfer_size { DMA_SIZE_8, DMA_SIZE_16, DMA_SIZE_32 };
struct dma_channel_config {
  dma_channel_transfer_size size = DMA_SIZE_32;
  unsigned dreq = 63;
  unsigned read_ring_bits = 0;
};
struct dma_channel_hw_t {
  std::uintptr_t read_addr = 0;
};

namespace bench {

struct Channel : dma_channel_hw_t {
  dma_channel_config config;
  volatile void* target = nullptr;
  std::uint32_t count = 0;
  bool is_busy = false;
};
inline std::array<Channel, 12> channels;
inline int channels_claimed = 0;
inline constexpr unsigned first_timer_dreq = 59;
inline int speaker_pin = -1;

inline void feed_pwm() {
  while (sample_is_due()) {
    for (Channel& channel : channels) {
      if (!channel.is_busy || channel.config.dreq != first_timer_dreq) continue;
      expect(channel.config.size == DMA_SIZE_16, "levels of 16 bits");
      const std::uint32_t level = *reinterpret_cast<const std::uint16_t*>(channel.read_addr);
      *static_cast<volatile std::uint32_t*>(channel.target) = level << 16U | level;
      const std::uintptr_t ring = (std::uintptr_t{1} << channel.config.read_ring_bits) - 1;
      channel.read_addr = (channel.read_addr & ~ring) | ((channel.read_addr + 2) & ring);
    }
    expect(pins.at(speaker_pin).use == Pin::Use::pwm, "the speaker's pin is on PWM");
    const auto& slice = pwm.slice[pwm_gpio_to_slice_num(speaker_pin)];
    heard.push_back(static_cast<int>((slice.cc & 0xFFFFU) * 65536 / (slice.top + 1)) - 32768);
  }
}

}  // namespace bench

inline int dma_claim_unused_channel(bool /*required*/) { return bench::channels_claimed++; }
inline int dma_claim_unused_timer(bool /*required*/) { return 0; }
inline unsigned dma_get_timer_dreq(unsigned timer) { return bench::first_timer_dreq + timer; }
inline void dma_timer_set_fraction(unsigned /*timer*/, std::uint16_t over, std::uint16_t under) {
  bench::start_sound(clock_get_hz(clk_sys) / under * over);
  bench::background.emplace_back(bench::feed_pwm);
}

inline dma_channel_config dma_channel_get_default_config(unsigned /*channel*/) { return {}; }
inline void channel_config_set_transfer_data_size(dma_channel_config* config,
                                                  dma_channel_transfer_size size) {
  config->size = size;
}
inline void channel_config_set_dreq(dma_channel_config* config, unsigned dreq) {
  config->dreq = dreq;
}
inline void channel_config_set_ring(dma_channel_config* config, bool of_writes, unsigned bits) {
  config->read_ring_bits = of_writes ? 0 : bits;
}
inline void dma_channel_configure(unsigned channel, const dma_channel_config* config,
                                  volatile void* target, const volatile void* source,
                                  std::uint32_t count, bool start) {
  bench::channels.at(channel) = {
      {reinterpret_cast<std::uintptr_t>(source)}, *config, target, count, start};
}

inline dma_channel_hw_t* dma_channel_hw_addr(unsigned channel) {
  return &bench::channels.at(channel);
}
inline bool dma_channel_is_busy(unsigned channel) { return bench::channels.at(channel).is_busy; }
inline void dma_start_channel_mask(std::uint32_t mask) {
  for (unsigned channel = 0; channel < bench::channels.size(); ++channel) {
    if ((mask >> channel & 1U) != 0) bench::channels[channel].is_busy = true;
  }
}
inline void dma_channel_transfer_from_buffer_now(unsigned channel, const volatile void* source,
                                                 std::uint32_t count) {
  bench::Channel& used = bench::channels.at(channel);
  bench::expect(!used.is_busy, "one transfer at a time");
  dma_channel_configure(channel, &used.config, used.target, source, count, true);
}

/// It ends with up to eight bytes still in the SPI's queue.
inline void dma_channel_wait_for_finish_blocking(unsigned channel) {
  bench::Channel& used = bench::channels.at(channel);
  spi_inst_t* unit = used.target == &spi0->dr ? spi0 : spi1;
  bench::expect(used.target == &unit->dr && used.config.size == DMA_SIZE_8 &&
                    used.config.dreq == spi_get_dreq(unit, true),
                "bytes go to the SPI at its pace");
  for (used.is_busy = false; used.count != 0; --used.count) {
    if (bench::spi_queue.size() == 8) bench::shift_out();
    bench::spi_queue.push_back(*reinterpret_cast<const std::uint8_t*>(used.read_addr++));
  }
}
