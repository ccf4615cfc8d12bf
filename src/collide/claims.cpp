#include <algorithm>
#include <kohaku/base/sort.hpp>
#include <kohaku/collide/claims.hpp>
#include <tuple>

namespace kohaku {
namespace {

/// Keeps the best claim of each `side`.
std::span<Claim> keep_best(std::span<Claim> claims, Entity Claim::* side, Entity Claim::* other) {
  sort_stably(claims, [&](const Claim& a, const Claim& b) {
    return std::tie((a.*side).slot, a.contact, (a.*other).slot) <
           std::tie((b.*side).slot, b.contact, (b.*other).slot);
  });
  return {claims.begin(),
          std::unique(claims.begin(), claims.end(),
                      [&](const Claim& a, const Claim& b) { return a.*side == b.*side; })};
}

}  // namespace

std::span<Claim> settle_claims(std::span<Claim> claims) {
  const std::span<Claim> chosen = keep_best(claims, &Claim::claimant, &Claim::target);
  return keep_best(chosen, &Claim::target, &Claim::claimant);
}

}  // namespace kohaku
