#pragma once

#include <array>
#include <cstring>
#include <kohaku/base/hash.hpp>

namespace kohaku::detail {

/// Fletcher's two sums, in lanes: they notice damage at about the speed of reading the memory.
class Checksum {
 public:
  /// Takes the whole blocks of `bytes` that it has not seen. They begin as the last ones did.
  void catch_up(Bytes bytes) {
    Lanes sums = sums_;
    Lanes sums_of_sums = sums_of_sums_;
    for (; bytes.size() - seen_ >= sizeof sums; seen_ += sizeof sums) {
      for (std::size_t i = 0; i < sums.size(); ++i) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[seen_ + i * sizeof word], sizeof word);
        sums[i] += word;
        sums_of_sums[i] += sums[i];
      }
    }
    sums_ = sums;
    sums_of_sums_ = sums_of_sums;
  }

  std::uint64_t finish(Bytes bytes) {
    catch_up(bytes);
    Hasher hasher;
    hasher.add(bytes.size());
    hasher.add(text_of(bytes.subspan(seen_)));
    for (const std::uint64_t sum : sums_) hasher.add(sum);
    for (const std::uint64_t sum : sums_of_sums_) hasher.add(sum);
    return hasher.value();
  }

 private:
  using Lanes = std::array<std::uint64_t, 8>;
  Lanes sums_{};
  Lanes sums_of_sums_{};
  std::size_t seen_ = 0;
};

}  // namespace kohaku::detail
