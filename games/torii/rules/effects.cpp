#include "rules.hpp"

namespace torii {
namespace {

struct Puff {};
KOHAKU_REFLECT(Puff);

void end_puffs(Reader<AnimationEnded> ended, Query<With<Puff>> puffs, Commands commands) {
  for (const AnimationEnded& event : ended) {
    if (puffs.contains(event.entity)) commands.destroy(event.entity);
  }
}

}  // namespace

void Effects::play(Handle<Sound> sound, Fixed pitch) const {
  sounds.send({.sound = sound, .pitch = pitch});
}

void Effects::puff(std::string_view animation, Vec2 place, Handle<Sheet> sheet) const {
  commands.spawn(Puff{}, InLevel{}, Transform{place}, Sprite{.sheet = sheet, .layer = 3},
                 Animation{.name = Text<30>(animation), .once = true});
}

void Effects::jolt(int strength) const {
  shake->start(strength, 70_ms * strength);
  tempo->stop_for(30_ms * strength);
}

void effects(App& app) {
  app.add(audio);
  app.add(animations);
  app.add(shaking_camera);
  app.on_step("end_puffs", end_puffs);
}

}  // namespace torii
