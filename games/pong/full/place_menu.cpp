#include "full.hpp"

/// A menu over a match leaves the score in sight, and the pause button never hides the ball.
void pong::place_menu(const StateStack& stack, MenuTheme& theme) {
  theme.offset.y = stack.contains<Match>() ? 12 : 0;
  theme.layer = stack.is_top<Match>() ? court_layer + 1 : MenuTheme().layer;
}
