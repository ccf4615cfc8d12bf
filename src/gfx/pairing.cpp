#include "pairing.hpp"

#include <algorithm>
#include <utility>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// Gives each new shape the first old one with its key that is still free, if the two overlap.
void pair_by_key(std::span<const DrawEntry> now, std::span<const DrawEntry> before, Point moved,
                 std::span<Partner> buckets, std::span<Partner> links,
                 std::span<Partner> partners) {
  const auto bucket_of = [&](const DrawEntry& entry) -> Partner& {
    return buckets[(entry.key ^ entry.key >> 16U) & (buckets.size() - 1)];
  };
  for (auto i = static_cast<Partner>(before.size()); i-- > 0;) {
    links[i] = std::exchange(bucket_of(before[i]), i);
  }
  for (std::size_t i = 0; i < now.size(); ++i) {
    Partner* link = &bucket_of(now[i]);
    while (*link != no_partner && before[*link].key != now[i].key) link = &links[*link];
    if (*link == no_partner) continue;
    const Partner partner = std::exchange(*link, links[*link]);
    if (!now[i]
             .bounds.rect()
             .intersection(before[partner].bounds.rect().moved(moved.x, moved.y))
             .empty())
      partners[i] = partner;
  }
}

/// So that one shape that moves to the top damages itself, not all that it passed.
void keep_longest_ascending(std::span<Partner> partners, std::span<Partner> ends,
                            std::span<Partner> predecessors) {
  std::size_t longest = 0;  // ends[n] is where the best run of n + 1 ends
  for (Partner i = 0; i < partners.size(); ++i) {
    if (partners[i] == no_partner) continue;
    const auto is_lower = [&](Partner end) { return partners[end] < partners[i]; };
    std::size_t length = longest;
    if (longest > 0 && !is_lower(ends[longest - 1])) {
      length = static_cast<std::size_t>(
          std::ranges::partition_point(ends.first(longest), is_lower) - ends.begin());
    }
    if (length > 0) predecessors[i] = ends[length - 1];
    ends[length] = i;
    longest = std::max(longest, length + 1);
  }
  Partner kept = longest == 0 ? no_partner : ends[longest - 1];
  for (auto i = static_cast<Partner>(partners.size()); i-- > 0;) {
    if (i == kept) {
      kept = predecessors[i];
    } else {
      partners[i] = no_partner;
    }
  }
}

}  // namespace

std::span<const Partner> pair_shapes(std::span<const DrawEntry> now,
                                     std::span<const DrawEntry> before, Point moved,
                                     Arena& scratch) {
  if (std::max(now.size(), before.size()) >= no_partner) return {};
  std::size_t bucket_count = 1;
  while (bucket_count < before.size()) bucket_count *= 2;
  std::span<Partner> memory =
      scratch.reserve<Partner>(bucket_count + before.size() + 3 * now.size());
  if (memory.empty()) return {};
  std::ranges::fill(memory, no_partner);
  const auto take = [&](std::size_t count) {
    return std::exchange(memory, memory.subspan(count)).first(count);
  };
  const std::span<Partner> buckets = take(bucket_count);
  const std::span<Partner> links = take(before.size());
  const std::span<Partner> partners = take(now.size());
  const std::span<Partner> ends = take(now.size());
  pair_by_key(now, before, moved, buckets, links, partners);
  keep_longest_ascending(partners, ends, memory);
  return partners;
}

}  // namespace kohaku::detail
