// The relay's rules, and the reading of addresses and codes, without sockets.
#include "relay/rules.hpp"

#include <map>

#include "net/relay_url.hpp"
#include "support/support.hpp"

namespace kohaku::relay {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::StartsWith;

struct DrivenRules final : Outlet {
  explicit DrivenRules(const Limits& limits = {}) : rules(limits, *this) {}

  void send(ClientId client, const host::Message& message) override {
    (message.is_text ? told[client] : heard[client].emplace_back()) = text_of(message.bytes);
  }
  void close(ClientId client, host::CloseCode code, std::string_view reason) override {
    told[client] = std::to_string(static_cast<int>(code)) + " " + std::string(reason);
  }

  void say(ClientId client, std::string_view bytes, host::MessagePiece piece = {}) {
    piece.bytes = bytes_of(bytes);
    rules.take(client, piece, now);
  }
  ClientId join(const std::string& code, const Origin& origin = {}) {
    const ClientId client = rules.admit(origin, now).value();
    say(client, "join " + code, {.is_text = true});
    return client;
  }
  /// Joins, leaves again, and gives the answer.
  std::string try_code(const std::string& code, const Origin& origin = {}) {
    const ClientId client = join(code, origin);
    rules.leave(client);
    return told[client];
  }
  void wait(std::chrono::seconds time) { rules.sweep(now += time); }

  Rules rules;
  host::Moment now;
  std::map<ClientId, std::string> told;
  std::map<ClientId, std::vector<std::string>> heard;
};

TEST(RelayRules, ARoomHearsOnlyItsMembersWholeMessages) {
  DrivenRules relay;
  const ClientId first = relay.join("bcdf-ghjk");
  const ClientId second = relay.join("BCDF GHJK");
  const ClientId elsewhere = relay.join("BCDFGHJ");
  const ClientId outside = relay.rules.admit({}, relay.now).value();
  EXPECT_EQ(relay.told[first], "first");
  EXPECT_EQ(relay.told[second], "joined");

  relay.say(outside, "join BCDFGHJK");
  relay.say(elsewhere, "join BCDFGHJK", {.is_text = true});
  relay.say(elsewhere, "foreign");
  relay.say(first, "text", {.is_text = true});
  relay.say(first, "");
  relay.say(first, std::string(221, 'x'));
  relay.say(first, std::string(220, 'x'), {.is_last = false});
  relay.say(first, "x", {.is_first = false, .is_last = false});
  relay.say(first, "its tail", {.is_first = false});
  EXPECT_THAT(relay.heard, IsEmpty());

  relay.say(first, "in ", {.is_last = false});
  relay.say(first, "parts", {.is_first = false});
  relay.say(first, std::string(220, 'x'));
  EXPECT_THAT(relay.heard, SizeIs(1));
  EXPECT_THAT(relay.heard[second], ElementsAre("in parts", std::string(220, 'x')));
}

TEST(RelayRules, RefusalsSayWhy) {
  DrivenRules relay({.rooms = 2, .peers_a_room = 2, .connections = 5, .connections_an_address = 2});
  for (const std::string& code : {std::string("--"), std::string("é"), std::string(33, 'a')}) {
    EXPECT_THAT(relay.try_code(code), StartsWith("4000 a room's code is"));
  }
  relay.join("a", "home");
  relay.join("a", "home");
  const ClientId alone = relay.join("b");
  EXPECT_EQ(relay.try_code("a"), "4000 the room is full");
  EXPECT_THAT(relay.try_code("c"), StartsWith("4000 the relay is full"));
  EXPECT_FALSE(relay.rules.admit("home", relay.now));

  const ClientId proxied = relay.rules.admit({}, relay.now).value();
  relay.rules.reassign(proxied, "home");
  EXPECT_THAT(relay.told[proxied], StartsWith("4000 there are too many connections"));
  EXPECT_TRUE(relay.rules.admit({}, relay.now));
  EXPECT_FALSE(relay.rules.admit({}, relay.now));
  relay.rules.leave(alone);
  EXPECT_EQ(relay.try_code("c"), "first");
}

TEST(RelayRules, CodesAreTriedNoFasterThanTheLimits) {
  DrivenRules relay;
  const auto count_tries = [&](const Origin& origin) {
    int allowed = 0;
    for (int i = 0; i < 2500; ++i) allowed += relay.try_code("guess", origin) == "first" ? 1 : 0;
    return allowed;
  };
  EXPECT_EQ(count_tries("guesser"), 60);
  EXPECT_EQ(count_tries({}), 2000 - 60);
  EXPECT_THAT(relay.try_code("guess", "another"), StartsWith("4000 too many tries"));
  relay.wait(3s);
  EXPECT_EQ(count_tries("guesser"), 3);
  EXPECT_EQ(count_tries({}), 300 - 3);
  relay.wait(60s);
  EXPECT_EQ(relay.rules.origins(), 0U);
}

TEST(RelayRules, WhatIsOverTheRateIsDroppedAndAFloodEndsItsSender) {
  DrivenRules relay;
  const ClientId loud = relay.join("a");
  const ClientId other = relay.join("a");
  for (int i = 0; i < 3000; ++i) relay.say(loud, "x");
  EXPECT_THAT(relay.heard[other], SizeIs(300));
  relay.wait(1s);
  EXPECT_EQ(relay.told[loud], "first");
  for (int i = 0; i < 3000; ++i) relay.say(loud, "x");
  EXPECT_THAT(relay.heard[other], SizeIs(450));
  EXPECT_THAT(relay.told[loud], StartsWith("1008"));
  EXPECT_EQ(relay.told[other], "joined");
}

TEST(RelayRules, TheSilentAreDroppedAndNothingIsLeftOfThem) {
  DrivenRules relay;
  const ClientId unnamed = relay.rules.admit({}, relay.now).value();
  const ClientId silent = relay.join("a");
  const ClientId lively = relay.join("b");
  relay.wait(10s);
  EXPECT_THAT(relay.told[unnamed], StartsWith("1008"));
  EXPECT_EQ(relay.told[silent], "first");
  relay.say(lively, "x");
  relay.wait(20s);
  EXPECT_THAT(relay.told[silent], StartsWith("1008"));
  EXPECT_EQ(relay.told[lively], "first");
  for (const ClientId client : {unnamed, silent, lively}) relay.rules.leave(client);
  EXPECT_EQ(relay.rules.rooms() + relay.rules.clients(), 0U);
}

TEST(RelayRules, AProxysLastAddressCounts) {
  EXPECT_EQ(forwarded_origin("127.0.0.1, 192.0.2.7"), forwarded_origin("192.0.2.7:4711"));
  EXPECT_EQ(forwarded_origin("::ffff:192.0.2.7"), forwarded_origin("192.0.2.7"));
  EXPECT_NE(forwarded_origin("192.0.2.8"), forwarded_origin("192.0.2.7"));
  EXPECT_EQ(forwarded_origin("2001:db8::1"), forwarded_origin("[2001:db8::2]:80"));
  EXPECT_NE(forwarded_origin("2001:db8::1"), forwarded_origin("2001:db8:0:1::1"));
  EXPECT_EQ(forwarded_origin("::1"), Origin());
  EXPECT_EQ(forwarded_origin("unknown"), std::nullopt);
}

TEST(RelayWords, CodesAndAddressesAreReadAsPeopleWriteThem) {
  const std::string code = host::new_room_code();
  EXPECT_THAT(code, ::testing::MatchesRegex("([BCDFGHJ-NP-TVWXZ]{4}-){2}[BCDFGHJ-NP-TVWXZ]{4}"));
  EXPECT_NE(code, host::new_room_code());
  EXPECT_EQ(host::shown_room_code("bcdfgh jklmnp"), "BCDF-GHJK-LMNP");

  for (const char* address : {"80", ":80", "127.0.0.1:80"}) {
    EXPECT_EQ(host::resolve(host::parse_address(address)).front().text(), "127.0.0.1:80");
  }
  for (const char* address : {"", "host", "host:", "host:65536", "host:-1", "::1:80", "a b:80"}) {
    EXPECT_THAT(test::failure_of([&] { (void)host::parse_address(address); }),
                HasSubstr("is not an address"));
  }
  const host::RelayUrl url = host::parse_relay_url("wss://[::1]?a=b#c");
  EXPECT_EQ(url.address.host + " " + std::to_string(url.address.port) + url.path, "::1 443/?a=b");
}

}  // namespace
}  // namespace kohaku::relay
