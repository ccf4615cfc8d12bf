#include <kohaku/net/detail/greeting.hpp>

#include "datagram.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

constexpr std::uint8_t watches_bit = 1;
constexpr std::uint8_t seed_bit = 2;

std::string_view read_printable(ByteReader& in) {
  const std::string_view text = in.text();
  for (const char letter : text) {
    if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7F') in.fail();
  }
  return text;
}

/// The last choice of a setting is the one that counts.
std::string_view value_of(const Terms& terms, std::string_view name) {
  std::string_view value = "unset";
  terms.each_setting([&](const Choice& choice) {
    if (equal_ignoring_case(choice.name, name)) value = choice.value;
  });
  return value;
}

}  // namespace

bool Terms::read(Bytes bytes) {
  ByteReader in(bytes);
  game = read_printable(in);
  rules = in.u32();
  engine_rules = in.u8();
  pack_checksum = in.u32();
  seed = in.u64();
  settings = in.rest();
  while (in.ok() && !in.rest().empty()) {
    read_printable(in);
    read_printable(in);
  }
  return in.ok() && bytes.size() <= longest;
}

void Terms::write(ByteWriter& out, std::span<const Choice> choices) const {
  out.text({game.data(), kohaku::detail::whole_characters(game, longest_name)});
  out.u32(rules);
  out.u8(static_cast<std::uint8_t>(engine_rules));
  out.u32(pack_checksum);
  out.u64(seed);
  for (const Choice& choice : choices) {
    out.text(choice.name);
    out.text(choice.value);
  }
}

void Terms::each_setting(FunctionRef<void(const Choice&)> visit) const {
  for (ByteReader in(settings); in.ok() && !in.rest().empty();) visit({in.text(), in.text()});
}

bool Greeting::read(Bytes datagram) {
  ByteReader in(unseal(datagram, greeting_key));
  if (in.u8() != greeting_mark) return false;
  version = in.u8();
  id = in.u32();
  rank = static_cast<Rank>(in.u8());
  if (rank > Rank::guest) return false;
  if (version != protocol_version) return in.ok();

  const std::uint8_t flags = in.u8();
  watches = (flags & watches_bit) != 0;
  insists_on_seed = (flags & seed_bit) != 0;
  leader = in.u32();
  players = in.u8();
  if (!members.resize(in.u8())) return false;
  for (std::uint32_t& member : members) member = in.u32();
  terms = in.rest();
  return in.ok() && players >= 2 && players <= most_players &&
         (members.empty() || members.size() >= players) && Terms().read(terms);
}

Bytes Greeting::write(std::span<std::byte, longest_datagram> room) const {
  static_assert(14 + 4 * most_members + Terms::longest <= longest_contents);
  ByteWriter out(room);
  out.u8(greeting_mark);
  out.u8(version);
  out.u32(id);
  out.u8(static_cast<std::uint8_t>(rank));
  out.u8(static_cast<std::uint8_t>((watches ? watches_bit : 0) | (insists_on_seed ? seed_bit : 0)));
  out.u32(leader);
  out.u8(players);
  out.u8(static_cast<std::uint8_t>(members.size()));
  for (const std::uint32_t member : members) out.u32(member);
  out.bytes(terms);
  return seal(out, greeting_key);
}

void compare(const Greeting& own, const Greeting& other, bool other_leads, Status& difference) {
  using kohaku::detail::Piece;
  const auto differ = [&](const char* what, std::string_view name, Piece here, Piece there) {
    kohaku::detail::keep_first_error(
        difference, Error::no_match,
        {"the peers differ in ", what, name, ": ", here, " here, and ", there, " there"});
  };
  Terms here;
  Terms there;
  if (!here.read(own.terms) || !there.read(other.terms)) {
    return differ("their version of Kohaku's protocol", {}, own.version, other.version);
  }
  if (here.game != there.game) differ("the game", {}, here.game, there.game);
  if (here.rules != there.rules) differ("the game's rules", {}, here.rules, there.rules);
  if (here.engine_rules != there.engine_rules) {
    differ("Kohaku's rules", {}, here.engine_rules, there.engine_rules);
  }
  if (here.pack_checksum != there.pack_checksum) {
    differ("their assets' checksum", {}, here.pack_checksum, there.pack_checksum);
  }
  if ((other_leads ? own : other).insists_on_seed && here.seed != there.seed) {
    differ("the seed", {}, here.seed, there.seed);
  }
  (other_leads ? here : there).each_setting([&](const Choice& choice) {
    const std::string_view ours = value_of(here, choice.name);
    const std::string_view theirs = value_of(there, choice.name);
    if (!equal_ignoring_case(ours, theirs)) differ("the setting ", choice.name, ours, theirs);
  });
}

}  // namespace kohaku::net::detail
