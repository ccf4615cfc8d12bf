#include "datagram.hpp"

#include <kohaku/base/hash.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net {

std::uint32_t detail::key_of(const Greeting& agreed) {
  Hasher hasher;
  for (const std::uint32_t id : agreed.members) hasher.add(id);
  return static_cast<std::uint32_t>(hasher.value()) | 1U;
}

Bytes detail::seal(ByteWriter& out, std::uint32_t key) {
  out.u32(crc32(out.written(), key));
  return out.written();
}

Bytes detail::unseal(Bytes datagram, std::uint32_t key) {
  if (datagram.size() <= check_size || datagram.size() > longest_datagram) return {};
  const Bytes contents = datagram.first(datagram.size() - check_size);
  return ByteReader(datagram.last(check_size)).u32() == crc32(contents, key) ? contents : Bytes();
}

bool is_greeting(Bytes datagram) {
  return ByteReader(detail::unseal(datagram, detail::greeting_key)).u8() == detail::greeting_mark;
}

}  // namespace kohaku::net
