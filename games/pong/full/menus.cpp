#include <kohaku/scene/sprite.hpp>

#include "../online/online.hpp"
#include "assets.hpp"

namespace pong {
namespace {

/// Leaves a menu that lies over the match, and the match too.
template <class State>
void leave_match_for(States states, const State& next) {
  states.pop();
  states.switch_to(next);
}

/// An online match is a run of its own, after which the port starts the game again.
void leave_for_title(States states, Players players) {
  players.are_online() ? states.quit() : leave_match_for(states, Title{});
}

Text<24> counted(std::string_view words, int count) {
  Text<24> text;
  text.append(words, count);
  return text;
}

}  // namespace

void Title::on_start(Commands commands) {
  const auto show = [&](std::uint16_t frame, Vec2 place) {
    commands.spawn(Transform{place}, Sprite{assets::pong_spritesheet, frame}, owned_by<Title>());
  };
  show(paddle_frame, {2, 66});
  show(paddle_frame, {98, 30});
  show(ball_frame, {7, 70});
}

void Title::on_step(Menu menu, States states, Contest& contest, const Profile& profile,
                    const GameRules& rules) {
  menu.heading("PONG");
  for (const int players : {1, 2}) {
    if (menu.button(players == 1 ? "One player" : "Two players")) {
      contest = {.players = players};
      states.switch_to(Match{});
    }
  }
  if (rules.version >= online_rules && menu.button("Play online")) states.push(Lobby{});
  if (menu.button("Options")) states.push(Options{});
  menu.label(counted("Best rally: ", profile.best_rally));
  menu.note("Steer: W S, Up Down, or drag");
}

void Options::on_step(Menu menu, States states, Profile& profile) {
  menu.heading("Options");
  menu.choice("Rival", profile.opponent, {"Easy", "Fair", "Hard"});
  menu.slider("Volume", profile.volume, 0, loudest);
  menu.toggle("Music", profile.music);
  if (menu.button("Back") || menu.back()) states.pop();
}

void Pause::on_step(Menu menu, States states, Controls controls, Players players) {
  menu.heading("Paused");
  const bool resume = menu.button("Resume") || menu.back() || controls.pressed("pause");
  // Online the menu is both players', and the options are each one's own.
  const bool options = !players.are_online() && menu.button("Options");
  const bool leave = menu.button("Leave match");
  if (resume || has_one_left(players)) {
    states.pop();
  } else if (options) {
    states.push(Options{});
  } else if (leave) {
    leave_for_title(states, players);
  }
}

void Result::on_step(Menu menu, States states, Contest& contest, const Score& score,
                     const Time& time, Players players) {
  const bool left_won = score.left > score.right;
  if (score.left == score.right) {
    menu.heading("A draw");  // Several balls can end a match level.
  } else if (contest.players == 1) {
    menu.heading(left_won ? "You win" : "You lose");
  } else {
    menu.heading(left_won ? "Left wins" : "Right wins");
  }
  menu.label(counted("Longest rally: ", contest.longest_rally));

  count_down(buttons_in, time.delta);
  const bool again = !has_one_left(players) && menu.button("Play again");
  const bool leave = menu.button("Main menu") || menu.back();
  if (buttons_in > Duration()) return;
  if (again) {
    contest = {.players = contest.players};
    leave_match_for(states, Match{});
  } else if (leave) {
    leave_for_title(states, players);
  }
}

}  // namespace pong
