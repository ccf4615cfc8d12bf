#include <algorithm>
#include <kohaku/app/detail/clocks.hpp>
#include <kohaku/scene/animation.hpp>

namespace kohaku {
namespace {

std::optional<SheetAnimation> frames_of(const Animation& animation, const Sheet& sheet) {
  if (!animation.name.empty()) return sheet.find_animation(animation.name);
  const auto held = [&](int frame) { return std::min(frame, sheet.frame_count() - 1); };
  return SheetAnimation{.first = held(std::min(animation.first, animation.last)),
                        .last = held(std::max(animation.first, animation.last)),
                        .direction = animation.first <= animation.last ? PlayDirection::forward
                                                                       : PlayDirection::reverse};
}

Status unknown_animation(std::string_view name, const Sheet& sheet) {
  Status status(Error::unknown_name, "the sprite's sheet has no animation '", name, "'; it has");
  for (int i = 0; i < sheet.animation_count(); ++i) {
    status.append(" '", sheet.animation(i).name, "'");
  }
  if (sheet.animation_count() == 0) status.append(" none, so give Animation::first and last");
  return status;
}

int ways_in_one_round(PlayDirection direction) {
  return direction == PlayDirection::forward || direction == PlayDirection::reverse ? 1 : 2;
}

void animate(World& world, const Pack& pack, const Time& time, const detail::Clocks& clocks) {
  world.each<Animation, Sprite>([&](Entity entity, Animation& animation, Sprite& sprite) {
    if (animation.ended || !sprite.sheet) return;
    const Sheet sheet = pack.get(sprite.sheet);
    std::optional<SheetAnimation> frames = frames_of(animation, sheet);
    if (!frames) return world.fail(unknown_animation(animation.name, sheet));
    if (animation.once && frames->repeats == 0)
      frames->repeats = ways_in_one_round(frames->direction);

    sprite.frame = static_cast<std::uint16_t>(sheet.frame_at(*frames, animation.elapsed));
    animation.elapsed +=
        clocks.delta_of(world, entity, time) * max(animation.speed, 0).raw() / Fixed::raw_one;
    if (frames->repeats != 0 && animation.elapsed >= sheet.length(*frames)) {
      sprite.frame = static_cast<std::uint16_t>(sheet.frame_at(*frames, animation.elapsed));
      animation.ended = true;
      world.send(AnimationEnded{entity});
    }
  });
}

}  // namespace

void animations(App& app) {
  app.add(sprites);
  app.add(detail::Clocks::provide);
  app.on_step("animate", animate).in_stage(Stage::late);
}

}  // namespace kohaku
