// A game for the tests of network play. Players run, and their shots destroy the oldest other shot.
#pragma once

#include <kohaku/kohaku.hpp>
#include <kohaku/players/online.hpp>
#include <kohaku/save/save.hpp>

#include "support/network.hpp"

namespace kohaku::test::duel {

struct Shot {
  int player = 0;
  int luck = 0;
  int steps_left = 20;
};
KOHAKU_REFLECT(Shot, player, luck, steps_left);

struct Tally {
  std::array<Fixed, 4> places{};
  std::array<int, 4> shots{};
  int luck = 0;
};
KOHAKU_REFLECT(Tally, places, shots, luck);

struct Diary {
  List<PlayerNews, 16> news;
  int tilt = 0;
};
KOHAKU_REFLECT(Diary, news, tilt);

struct Tilt {
  int amount = 0;
};
KOHAKU_REFLECT(Tilt, amount);

struct Rules {
  int speed = 1;
};
KOHAKU_REFLECT(Rules, speed);

struct Career {
  int shots = 0;
  int bonus = 0;
};
KOHAKU_REFLECT(Career, shots, bonus);

struct Fight {
  static void on_step(const Input& input, const Tally& tally, States states) {
    // Holding Q quits once the second player has run far enough.
    if (input.held(Key::q) && tally.places[1] >= 30) states.quit();
  }
};
KOHAKU_REFLECT(Fight);

inline constexpr std::array run_keys{Key::a, Key::b, Key::c, Key::d};
inline constexpr std::array fire_keys{Key::e, Key::f, Key::g, Key::h};

inline void act(Players players, Query<Shot> shots, Tally& tally, const Rules& rules,
                const Career& career, Random& random, Commands commands) {
  shots.each([&](Entity entity, Shot& shot) {
    if (--shot.steps_left == 0) commands.destroy(entity);
  });
  for (int i = 0; i < players.count(); ++i) {
    tally.places[i] += players[i].axis("run") * (rules.speed + career.bonus);
    if (!players[i].pressed("fire")) continue;
    ++tally.shots[i];
    tally.luck += random.between(1, 1000);
    commands.destroy(shots.first());
    commands.spawn(Shot{i, tally.luck});
  }
}

inline void build(App& app) {
  // It comes first, so the bundle cannot help it.
  keep_saved<Career>(app);
  multiplayer(app, {.most_players = 4});
  app.settings(Rules{}, {{"speed", "", 1, 9}});
  app.insert_resource(Tally{});
  app.insert_resource(Diary{});
  constexpr std::array runs{"run(0)", "run(1)", "run(2)", "run(3)"};
  constexpr std::array fires{"fire(0)", "fire(1)", "fire(2)", "fire(3)"};
  for (std::size_t i = 0; i < 4; ++i) {
    bind_axis(app, runs[i], AxisBinding::buttons(run_keys[i], {}));
    bind_action(app, fires[i], {fire_keys[i]});
  }
  bind_axis(app, "run", AxisBinding::stick(PadAxis::left_x, {.dead_zone = 0}));
  bind_action(app, "fire", {PadButton::a});
  app.on_step("act", act);
  app.on_step("note", [](Reader<PlayerNews> news, Reader<Tilt> tilts, Diary& diary) {
    for (const PlayerNews& one : news) static_cast<void>(diary.news.push_back(one));
    for (const Tilt& tilt : tilts) diary.tilt += tilt.amount;
  });
  app.after_step("career",
                 [](const Tally& tally, OwnSave<Career> own) {
                   if (own) own->shots = std::max(own->shots, tally.shots[1]);
                 })
      .once_confirmed();
  app.start_in(Fight{});
}

inline constexpr Game game{.name = "duel", .build = build, .board_limits = {.events = 32}};

inline const Tally& tally_of(Machine& machine) { return machine.world().resource<Tally>(); }

inline const Connection& connection_of(Machine& machine) {
  return *machine.engine->app().services().find<Connection>();
}

inline std::uint8_t player_of(Machine& machine) {
  return connection_of(machine).player.value_or(9);
}

/// Such as "left 1, away 0".
inline std::string news_of(Machine& machine) {
  std::string text;
  for (const PlayerNews& news : machine.world().resource<Diary>().news) {
    text += text.empty() ? "" : ", ";
    text += type_of<PlayerNews::Kind>().name_of(static_cast<int>(news.kind));
    text += " " + std::to_string(news.player);
  }
  return text;
}

/// Has the machine press and release its player's keys, at most one in a step, and notes the step
/// that must see each.
inline void play_at_random(Machine& machine, Random& random,
                           std::multimap<std::int64_t, PlayerInput>* played = nullptr) {
  machine.each_frame = [=, &random, last = std::int64_t{0}](Machine& self) mutable {
    const std::int64_t step = self.steps() + 1 + self.options.peer.delay;
    if (step == last || random.below(5) != 0) return;
    last = step;
    const std::uint8_t player = player_of(self);
    const Key key = random.below(2) == 0 ? run_keys[player] : fire_keys[player];
    const InputEvent event = InputEvent::key(key, random.below(2) == 0);
    self.post(event);
    if (played != nullptr) played->insert({step, {player, event}});
  };
}

}  // namespace kohaku::test::duel
