// Hashes that are the same on every target. Files hold their results, so they never change.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <string_view>

namespace kohaku {

namespace detail {
/// The `name_hash` of a name with `ending` added, from that of the name.
[[nodiscard]] constexpr std::uint32_t hash_onward(std::uint32_t hash, std::string_view ending) {
  for (const char letter : ending) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x01000193U;
  return hash == 0 ? 1 : hash;
}
}  // namespace detail

/// FNV-1a of a name. Never 0, which stands for "none".
[[nodiscard]] constexpr std::uint32_t name_hash(std::string_view name) {
  return detail::hash_onward(0x811C9DC5U, name);
}

/// Spreads every bit of `value` over all the others (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
  return value ^ (value >> 31U);
}

/// A 64-bit hash of a sequence of numbers. It notices accidents, not attacks.
class Hasher {
 public:
  constexpr void add(std::uint64_t number) {
    state_ = (state_ ^ number) * 0x9E3779B97F4A7C15ULL;
    state_ ^= state_ >> 29U;
  }

  constexpr void add(std::string_view text) {
    add(text.size());
    for (const char letter : text) add(static_cast<unsigned char>(letter));
  }

  [[nodiscard]] constexpr std::uint64_t value() const { return scramble(state_); }

 private:
  std::uint64_t state_ = 0x6B6F68616B75ULL;
};

/// The CRC-32 of zlib and PNG. Pass an earlier result as `so_far` to go on from it.
[[nodiscard]] std::uint32_t crc32(Bytes bytes, std::uint32_t so_far = 0);

}  // namespace kohaku
