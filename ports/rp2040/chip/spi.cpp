#include "spi.hpp"

#include <algorithm>

#include "dma.hpp"
#include "interrupts.hpp"
#include "pins.hpp"

namespace kohaku::rp2040 {
namespace {

constexpr std::uintptr_t cr0 = 0x00;
constexpr std::uintptr_t cr1 = 0x04;
constexpr std::uintptr_t dr = 0x08;
constexpr std::uintptr_t sr = 0x0C;
constexpr std::uintptr_t cpsr = 0x10;
constexpr std::uintptr_t dmacr = 0x24;

constexpr std::size_t queue_bytes = 8;

}  // namespace

void Spi::open(const board::PanelWiring& wiring) {
  constexpr std::uint32_t eight_bits = 7;
  constexpr std::uint32_t fastest = system_hertz / 2;
  constexpr std::uint32_t enabled = 2;
  const auto unit = static_cast<unsigned>(wiring.sck) / 8 % 2;
  base_ = 0x4003C000 + 0x4000 * unit;
  request_ = 16 + 2 * unit;
  wake(Peripheral::spi0, unit);
  const std::uint32_t slowing = std::min<std::uint32_t>((fastest - 1) / wiring.hertz, 255);
  const std::uint32_t mode = wiring.controller.spi_mode;
  at(base_ + cpsr) = system_hertz / fastest;
  at(base_ + cr0) = slowing << 8U | (mode & 1U) << 7U | (mode >> 1U & 1U) << 6U | eight_bits;
  at(base_ + dmacr) = enabled;
  at(base_ + cr1) = enabled;
  connect(wiring.sck, PinFunction::spi);
  connect(wiring.mosi, PinFunction::spi);
  dma::interrupt_when_done(dma::Channel::pixels);
  enable(Interrupt::dma1);
}

void Spi::start(Bytes bytes) const {
  if (bytes.size() > queue_bytes) {
    dma::start(dma::Channel::pixels, bytes.data(), base_ + dr, bytes.size(),
               dma::advancing | dma::paced_by(request_));
    return;
  }
  for (const std::byte value : bytes) at(base_ + dr) = std::to_integer<std::uint32_t>(value);
}

// The DMA is done once the last byte is in the queue, which is too early to move DC or CS.
void Spi::finish() const {
  constexpr std::uint32_t empty = 0x01;
  constexpr std::uint32_t busy = 0x10;
  sleep_until([] { return !dma::is_busy(dma::Channel::pixels); });
  while ((at(base_ + sr) & (empty | busy)) != empty) {
  }
}

extern "C" KOHAKU_IN_RAM void on_pixels_sent() { dma::acknowledge(dma::Channel::pixels); }

}  // namespace kohaku::rp2040
