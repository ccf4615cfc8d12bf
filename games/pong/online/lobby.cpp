#include <algorithm>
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

void write(Canvas& canvas, std::string_view words, int y, Color color, Fixed scale = 1) {
  draw_text(canvas, words, {view.width / 2, y},
            {.color = color, .scale = scale, .anchor = Anchor::top});
}

/// Breaks plain English at its spaces. A style that wraps would bring all of Unicode's rules.
void write_lines(Canvas& canvas, std::string_view words, int top) {
  constexpr std::size_t longest_line = 32;
  constexpr int line_height = 11;
  for (int y = top; !words.empty() && y < top + 6 * line_height; y += line_height) {
    const std::size_t space =
        words.size() > longest_line ? words.rfind(' ', longest_line) : words.size();
    const std::size_t length = std::min(space, longest_line);
    write(canvas, {words.data(), length}, y, chalk);
    words.remove_prefix(length < words.size() && words[length] == ' ' ? length + 1 : length);
  }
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
  canvas.layer(static_cast<int>(theme.layer) + 1);
  if (connection.phase == Connection::Phase::unavailable) {
    return write(canvas, "This copy has no network", 104, chalk);
  }
  if (!connection.room.empty()) {
    write(canvas, "Tell a friend this code:", 78, theme.faint);
    write(canvas, connection.room, 94, amber, 2);
    if (!connection.trouble.empty()) return write_lines(canvas, connection.trouble, 126);
  } else if (!connection.trouble.empty()) {
    write_lines(canvas, connection.trouble, 68);
  } else {
    return write(canvas, "Waiting for a friend", 104, chalk);
  }
  write(canvas, "Or type theirs:", 134, theme.faint);
  write(canvas, grouped(typed), 149, chalk, 2);
}

}  // namespace pong
