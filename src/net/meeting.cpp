#include <cstring>
#include <kohaku/net/detail/meeting.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

constexpr int forgotten_after_ms = 2000;

/// The lower, the better. A spectator comes after every player.
template <class Peer>
std::uint64_t standing_of(const Peer& peer) {
  return std::uint64_t{peer.watches ? 3U : static_cast<unsigned>(peer.rank)} << 32U | peer.id;
}

}  // namespace

bool Meeting::begin(const Greeting& own, int spectators, const Terms& terms,
                    std::span<const Choice> choices) {
  ByteWriter out(terms_);
  terms.write(out, choices);
  own_ = own;
  own_.terms = out.written();
  others_.clear();
  spectators_ = spectators;
  place_ = 0;
  return Terms().read(own_.terms);
}

bool Meeting::hear(const Greeting& other, Status& trouble) {
  if (other.id == own_.id || is_agreed()) return true;
  const bool has_begun = !other.members.empty();
  const bool other_leads = has_begun || standing_of(other) < standing_of(own_);
  // Two followers need not agree on what each will take from the leader.
  if (!has_begun && own_.leader != own_.id && standing_of(other) > leaders_standing_) return true;
  Status agreement;
  compare(own_, other, other_leads, agreement);
  if (agreement && !has_begun) note(other);
  if (agreement && other_leads) trouble = {};
  if (agreement && (!has_begun || accept(other))) return true;

  // A stranger of the same rank must not be able to send a peer away.
  const bool depends_on_it = other.id == own_.leader || (other_leads && other.rank < own_.rank);
  if (depends_on_it) {
    kohaku::detail::report(agreement, Error::no_match, "the match has begun without this peer");
  }
  if (!agreement) trouble = agreement;
  return !depends_on_it;
}

void Meeting::note(const Greeting& other) {
  const Other heard{other.id, other.leader, other.rank, other.watches};
  for (Other& known : others_) {
    if (known.id != other.id) continue;
    known = heard;
    return;
  }
  static_cast<void>(others_.push_back(heard));  // One too many learns that when the match begins.
}

bool Meeting::accept(const Greeting& begun) {
  for (int place = 0; const std::uint32_t member : begun.members) {
    if (member == own_.id && (place >= begun.players) == own_.watches) {
      place_ = place;
      own_.players = begun.players;
      own_.members = begun.members;
      std::memcpy(terms_.data(), begun.terms.data(), begun.terms.size());
      own_.terms = std::span(terms_).first(begun.terms.size());
      return true;
    }
    ++place;
  }
  return false;
}

void Meeting::pass(int elapsed_ms) {
  if (is_agreed()) return;
  own_.leader = own_.id;
  leaders_standing_ = standing_of(own_);
  others_.erase_if([&](Other& other) {
    other.silent_ms = static_cast<std::int16_t>(other.silent_ms + elapsed_ms);
    if (other.silent_ms > forgotten_after_ms) return true;
    if (standing_of(other) < leaders_standing_) {
      leaders_standing_ = standing_of(other);
      own_.leader = other.id;
    }
    return false;
  });
  if (own_.leader == own_.id && !own_.watches) begin_if_enough();
}

void Meeting::begin_if_enough() {
  List<std::uint32_t, most_members>& members = own_.members;
  const auto add = [&](bool watchers, std::size_t most) {
    for (const Other& other : others_) {
      if (other.leader != own_.id || other.watches != watchers || members.size() == most) continue;
      static_cast<void>(members.push_back(other.id));
    }
  };
  static_cast<void>(members.push_back(own_.id));
  add(false, own_.players);
  if (members.size() == own_.players) add(true, most_members);
  if (static_cast<int>(members.size()) < own_.players + spectators_) members.clear();
}

}  // namespace kohaku::net::detail
