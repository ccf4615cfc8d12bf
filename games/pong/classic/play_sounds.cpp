
#include "assets.hpp"
#include "classic.hpp"

void pong::play_sounds(Reader<Bounced> bounced, Reader<Scored> scored, Writer<PlaySound> sounds) {
  if (!bounced.empty()) sounds.send({assets::bounce});
  if (!scored.empty()) sounds.send({assets::point});
}
