#include "assets.hpp"
#include "full.hpp"

/// Menus answer with a sound, by which the player also judges the volume.
void pong::click(Reader<MenuEvent> events, Writer<PlaySound> sounds) {
  if (!events.empty()) sounds.send({.sound = assets::bounce, .volume = 0.6, .pitch = 1.5});
}
