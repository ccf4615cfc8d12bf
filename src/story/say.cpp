// Apart from the other cues, so that a sequence without words does not link the dialogue box.
#include <kohaku/story/dialogue.hpp>
#include <kohaku/story/sequence.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

void Cues::say(std::string_view text, std::string_view speaker) {
  if (!is_next()) return wait_until(false);
  auto* state = world_->find_resource<detail::DialogueState>();
  if (state == nullptr) {
    world_->fail(Status(Error::missing_resource, "to say something, add the bundle dialogues"));
    return wait_until(false);
  }
  const Dialogue dialogue = Dialogue::from_parameters(*state, world_->find_resource<StateStack>());
  if (playhead_->begun) return wait_until(!dialogue.is_open());
  ++count_;
  if (dialogue.is_open()) return;
  dialogue.say(text, speaker);
  playhead_->begun = true;
}

}  // namespace kohaku
