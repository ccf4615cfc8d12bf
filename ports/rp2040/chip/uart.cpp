#include "uart.hpp"

#include <array>

#include "interrupts.hpp"
#include "pins.hpp"

namespace kohaku::rp2040 {
namespace {

constexpr std::uintptr_t dr = 0x00;
constexpr std::uintptr_t fr = 0x18;
constexpr std::uintptr_t ibrd = 0x24;
constexpr std::uintptr_t fbrd = 0x28;
constexpr std::uintptr_t lcr_h = 0x2C;
constexpr std::uintptr_t cr = 0x30;
constexpr std::uintptr_t imsc = 0x38;

constexpr std::uint32_t busy = 0x08;
constexpr std::uint32_t nothing_received = 0x10;
constexpr std::uint32_t no_room_to_send = 0x20;

std::uintptr_t base = 0;
std::array<std::byte, 512> queue;
// Both only count up.
volatile std::uint32_t queued = 0;
volatile std::uint32_t sent = 0;

/// Over a tenth of a second of a peer's datagrams.
std::array<std::byte, 512> arrivals;
// Both only count up.
volatile std::uint32_t arrived = 0;
volatile std::uint32_t taken = 0;
/// Null in a program that has no `AttentiveUart`, which then links no `arrivals`.
void (*keep_arrivals)() = nullptr;

void empty_hardware_queue() {
  while ((at(base + fr) & nothing_received) == 0) {
    const auto byte = static_cast<std::byte>(at(base + dr));
    if (arrived - taken == arrivals.size()) continue;
    arrivals[arrived % arrivals.size()] = byte;
    arrived = arrived + 1;
  }
}

}  // namespace

extern "C" KOHAKU_IN_RAM void on_uart() {
  constexpr std::uint32_t when_there_is_room = 0x20;
  constexpr std::uint32_t when_half_full_or_quiet = 0x50;
  while (sent != queued && (at(base + fr) & no_room_to_send) == 0) {
    at(base + dr) = std::to_integer<std::uint32_t>(queue[sent % queue.size()]);
    sent = sent + 1;
  }
  std::uint32_t wanted = sent != queued ? when_there_is_room : 0;
  if (keep_arrivals != nullptr) {
    keep_arrivals();
    wanted |= when_half_full_or_quiet;
  }
  at(base + imsc) = wanted;
}

void Uart::open(const board::SerialWiring& wiring) {
  constexpr std::uint32_t eight_bits_with_queues = 0x70;
  constexpr std::uint32_t sending_and_receiving = 0x301;
  if (wiring.tx == board::no_pin) return;
  const auto unit = static_cast<unsigned>(wiring.tx + 4) / 8 % 2;
  base = 0x40034000 + 0x4000 * unit;
  wake(Peripheral::uart0, unit);
  // A bit takes 16 ticks, and the divisor has six bits of fraction.
  const std::uint32_t divisor = (4 * system_hertz + wiring.baud / 2) / wiring.baud;
  at(base + ibrd) = divisor / 64;
  at(base + fbrd) = divisor % 64;
  at(base + lcr_h) = eight_bits_with_queues;
  at(base + cr) = sending_and_receiving;
  connect(wiring.tx, PinFunction::uart);
  connect(wiring.rx, PinFunction::uart);
  on_uart();  // It chooses what interrupts.
  enable(Interrupt::uart0, unit);
}

void Uart::drain() {
  while (base != 0 && (sent != queued || (at(base + fr) & busy) != 0)) {
  }
}

std::size_t Uart::write(Bytes bytes) {
  if (base == 0) return 0;
  const Undisturbed undisturbed;
  std::size_t count = 0;
  while (count < bytes.size() && queued - sent < queue.size()) {
    queue[queued % queue.size()] = bytes[count++];
    queued = queued + 1;
  }
  on_uart();  // The interrupt comes only as the hardware's queue drains, so it needs a first
              // filling.
  return count;
}

std::size_t Uart::read(std::span<std::byte> room) {
  std::size_t count = 0;
  while (base != 0 && count < room.size() && (at(base + fr) & nothing_received) == 0) {
    room[count++] = static_cast<std::byte>(at(base + dr));
  }
  return count;
}

AttentiveUart::AttentiveUart() { keep_arrivals = empty_hardware_queue; }

std::size_t AttentiveUart::read(std::span<std::byte> room) {
  std::size_t count = 0;
  const Undisturbed undisturbed;
  while (count < room.size() && taken != arrived) {
    room[count++] = arrivals[taken % arrivals.size()];
    taken = taken + 1;
  }
  return count;
}

}  // namespace kohaku::rp2040
