#include "packet.hpp"

#include "input_log.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

constexpr unsigned packet_mark = 0x80;
/// Over half a year at 60 steps a second, and sums of two still fit.
constexpr int largest_number = 1'000'000'000;

int read_number(ByteReader& in) {
  const std::int64_t number = in.signed_varint();
  if (number >= -largest_number && number <= largest_number) return static_cast<int>(number);
  in.fail();
  return 0;
}

}  // namespace

bool Packet::read(Bytes contents, int players, int members) {
  ByteReader in(contents);
  sender = static_cast<int>(in.u8() ^ packet_mark);
  serial = in.u8();
  gone = in.u8();
  closed = in.u8();
  clock_ms = in.u16();
  for (int player = 0; player < players; ++player) {
    has[player] = read_number(in) + (player == 0 ? 0 : has[0]);
    if (has[player] < 0 || has[player] > largest_number) return false;
    if (sender < players && sender != player) lead_ms[player] = read_number(in);
  }
  runs = in.rest();
  return in.ok() && sender < members && (gone & ~first_members(members)) == 0 &&
         (closed & ~(gone & first_members(players))) == 0 && !includes(closed, sender);
}

bool Packet::each_record(int players, FunctionRef<bool(int, int, Bytes)> visit) const {
  ByteReader in(runs);
  while (in.ok() && !in.rest().empty()) {
    const int player = in.u8();
    // A player speaks for another only once that one is gone.
    if (sender >= players || player >= players || (player != sender && !includes(gone, player))) {
      return false;
    }
    int step = has[player] - read_number(in);
    for (ByteReader records(in.bytes(in.u8())); !records.rest().empty(); ++step) {
      const Bytes record = records.bytes(records.u8());
      if (!records.ok() || step < 1 || step > has[player] ||
          record.size() > InputLog::longest_record || !visit(player, step, record)) {
        return false;
      }
    }
  }
  return in.ok();
}

void Packet::write(ByteWriter& out, int players) const {
  out.u8(static_cast<std::uint8_t>(static_cast<unsigned>(sender) | packet_mark));
  out.u8(serial);
  out.u8(gone);
  out.u8(closed);
  out.u16(clock_ms);
  for (int player = 0; player < players; ++player) {
    out.signed_varint(has[player] - (player == 0 ? 0 : has[0]));
    if (sender < players && sender != player) out.signed_varint(lead_ms[player]);
  }
}

void Packet::write_run(ByteWriter& out, int player, int first_step, Bytes records) const {
  out.u8(static_cast<std::uint8_t>(player));
  out.signed_varint(has[player] - first_step);
  out.u8(static_cast<std::uint8_t>(records.size()));
  out.bytes(records);
}

}  // namespace kohaku::net::detail
