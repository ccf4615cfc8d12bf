// A timer paces the DMA, which moves a block of levels from a ring to the PWM. Its interrupt then
// starts the next block.
#include "pwm_sound.hpp"

#include <algorithm>
#include <array>

#include "dma.hpp"
#include "interrupts.hpp"
#include "pins.hpp"

namespace kohaku::rp2040 {
namespace {

constexpr int level_bits = 10;
constexpr std::uint32_t block = 64;
/// Samples come a frame's worth at a time, so playing starts only with this many in hand.
constexpr std::uint32_t cushion_ms = 50;

std::array<std::uint16_t, 4096> ring;
// Both only count up. A block counts as played once the DMA has finished it.
volatile std::uint32_t queued = 0;
volatile std::uint32_t played = 0;
bool playing = false;
std::uint16_t resting_level = 1U << (level_bits - 1);
std::uint32_t cushion = 0;
std::uintptr_t level_register = 0;

/// The fraction of the system's clock that is nearest to `rate`, as the DMA's timer takes it.
std::uint32_t timer_setting(std::uint32_t rate) {
  std::uint32_t best = 0;
  std::uint32_t least_error = UINT32_MAX;
  for (std::uint32_t ticks = 1; ticks <= UINT32_MAX / system_hertz; ++ticks) {
    const std::uint32_t cycles = system_hertz * ticks / rate;
    const std::uint32_t error = system_hertz * ticks % rate / ticks;
    if (cycles > UINT16_MAX || error >= least_error) continue;
    least_error = error;
    best = ticks << 16U | cycles;
  }
  return best;
}

}  // namespace

extern "C" KOHAKU_IN_RAM void on_samples_played() {
  constexpr std::uint32_t timer0 = 59;
  // The bus repeats a half word in both halves of the register, which are a slice's two pins.
  constexpr std::uint32_t options = dma::half_words | dma::paced_by(timer0);
  dma::acknowledge(dma::Channel::samples);
  if (playing) played = played + block;
  playing = queued - played >= (playing ? block : cushion);
  if (!playing) {
    // Holding the last level makes no click.
    dma::start(dma::Channel::samples, &resting_level, level_register, block, options);
    return;
  }
  const std::uint16_t* next = &ring[played % ring.size()];
  resting_level = next[block - 1];
  dma::start(dma::Channel::samples, next, level_register, block, options | dma::advancing);
}

Status PwmSound::open(std::uint32_t rate) {
  constexpr std::uintptr_t dma_timer0 = dma::base + 0x420;
  constexpr std::uintptr_t cc = 12;
  constexpr std::uintptr_t top = 16;
  const std::uintptr_t slice = 0x40050000 + 0x14 * (static_cast<unsigned>(wiring_.pin) / 2 % 8);
  wake(Peripheral::pwm);
  at(slice + top) = (1U << level_bits) - 1;
  at(slice) = 1;
  connect(wiring_.pin, PinFunction::pwm);
  if (wiring_.second_pin != board::no_pin) connect(wiring_.second_pin, PinFunction::pwm);

  level_register = slice + cc;
  cushion = std::min<std::uint32_t>(rate * cushion_ms / 1000, ring.size() / 2);
  at(dma_timer0) = timer_setting(rate);
  dma::interrupt_when_done(dma::Channel::samples);
  on_samples_played();
  enable(Interrupt::dma0);
  return {};
}

// After a stall the game catches up in a burst, whose end is dropped so that sound does not lag.
KOHAKU_IN_RAM void PwmSound::play(std::span<const StereoSample> samples) {
  std::uint32_t end = queued;
  const std::uint32_t room = std::min<std::uint32_t>(3 * cushion, ring.size()) - (end - played);
  for (const StereoSample& sample : samples.first(std::min<std::size_t>(samples.size(), room))) {
    const int sum = sample.left + sample.right + 0x10000;
    ring[end++ % ring.size()] = static_cast<std::uint16_t>(sum >> (17 - level_bits));
  }
  asm volatile("" ::: "memory");
  queued = end;
}

}  // namespace kohaku::rp2040
