// The player of tunes, on any bytes that a pack would let through as one.
#include <array>
#include <vector>

#include "../src/audio/tune_channel.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::vector<std::uint8_t> aligned(data, data + size / 4 * 4);
  const Bytes tune = std::as_bytes(std::span(aligned));
  if (!detail::tune_tables_are_valid(tune)) return 0;
  for (const std::uint32_t speed : {1U, 1U << 16U, 64U << 16U}) {
    detail::TuneChannel channel;
    channel.start(tune, detail::TuneHeader::of(tune).channels - 1U);
    for (int piece = 0; piece < 100; ++piece) {
      std::array<detail::Sides, detail::Voice::longest_piece> sum{};
      channel.add_to({tune, speed, size % 2 == 0, true}, sum);
    }
  }
  return 0;
}
