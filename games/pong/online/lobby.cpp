#include <kohaku/text/draw_text.hpp>

#include "online.hpp"

namespace pong {
namespace {

constexpr std::size_t code_letters = 12;
constexpr std::size_t group_letters = 4;

/// As a code is shown, with a blank for each letter to come.
Text<14> grouped(std::string_view typed) {
  Text<14> shown;
  for (std::size_t i = 0; i < code_letters; ++i) {
    if (i != 0 && i % group_letters == 0) shown.append("-");
    shown.append(i < typed.size() ? std::string_view(&typed[i], 1) : "_");
  }
  return shown;
}

}  // namespace

void Lobby::on_start(Writer<MatchRequest> requests) { requests.send({MatchRequest::Kind::invite}); }

void Lobby::on_stop(Writer<MatchRequest> requests) { requests.send({MatchRequest::Kind::cancel}); }

void Lobby::on_step(Menu menu, States states, Reader<InputEvent> events,
                    Writer<MatchRequest> requests) {
  menu.heading("Online");
  // Room for the code, which differs from run to run and so is only drawn.
  for (int row = 0; row < 4; ++row) menu.label("");
  if (menu.button("Back") || menu.back()) states.pop();

  for (const InputEvent& event : events) {
    if (event.kind != InputKind::key_down) continue;
    const auto key = static_cast<Key>(event.code);
    if (key == Key::backspace && !typed.empty()) {
      typed.assign({typed.view().data(), typed.size() - 1});
    }
    if (key < Key::a || key > Key::z) continue;
    const auto letter = static_cast<char>('A' + event.code - static_cast<int>(Key::a));
    typed.append(std::string_view(&letter, 1));
    if (typed.size() == code_letters) {
      requests.send({MatchRequest::Kind::join, std::exchange(typed, {})});
    }
  }
}

void Lobby::on_frame(const Connection& connection, Canvas& canvas) const {
  constexpr MenuTheme theme;
  constexpr Box upper{{32, 68}, {208, 128}};
  constexpr Box lower{{32, 132}, {208, 170}};
  const auto write = [&](std::string_view words, const Box& box, Anchor anchor, Color color) {
    draw_text_in(canvas, words, box, {.color = color, .anchor = anchor});
  };
  const auto write_code = [&](std::string_view code, Fixed y, Color color) {
    draw_text(canvas, code, {view.width / 2, y},
              {.color = color, .scale = 2, .anchor = Anchor::top});
  };
  canvas.layer(static_cast<int>(theme.layer) + 1);

  const bool is_seeking = connection.phase == Connection::Phase::seeking;
  if (connection.phase == Connection::Phase::unavailable) {
    return write("This copy of Pong has no network.", upper, Anchor::center, chalk);
  }
  if (!connection.trouble.empty()) {
    write(connection.trouble, upper, Anchor::center, chalk);
  } else if (connection.room.empty()) {
    return write("Waiting for a friend", upper, Anchor::center, chalk);
  } else if (is_seeking) {
    write("Tell a friend this code:", upper.moved({0, 10}), Anchor::top, theme.faint);
    write_code(connection.room, upper.center().y - 4, amber);
  }
  write("Or type theirs:", lower, Anchor::top, theme.faint);
  write_code(grouped(typed), lower.center().y - 4, chalk);
}

}  // namespace pong
