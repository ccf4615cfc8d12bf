#include "mirror.hpp"

#include <kohaku/ecs/detail/internals.hpp>

#include "common/board_text.hpp"

namespace kohaku::desktop {

using detail::Internals;

Mirror::Mirror(Run& run, std::shared_ptr<const BoardRun> board)
    : Observer(Told::at_once), run_(run), board_(std::move(board)) {
  const RecordingInfo& info = board_->start().info();
  if (info.game != run.game.name) {
    throw host::Failure("the board is playing '" + host::printable(info.game) + "', not '" +
                        std::string(run.game.name) + "'");
  }
  run.options.seed = info.seed;
  for (const Choice& choice : board_->start().settings()) {
    run.options.settings.emplace_back(choice.name, choice.value);
  }
  Internals::rules(run.engine.world()) = {info.engine_rules, info.rules_version, true};
  run.session.keep_saves_in(*this);
  run.engine.add(*this);
}

Status Mirror::read(std::optional<Bytes>& save) {
  if (const std::optional<std::string>& loaded = board_->save()) save = bytes_of(*loaded);
  return {};
}

void Mirror::started(Engine& engine) {
  const RecordingInfo& info = board_->start().info();
  if (info.rules_version != engine.app().rules_version()) {
    engine.world().fail(Status(Error::bad_recording, "the board's game has rules version ",
                               info.rules_version, ", and this one has ",
                               engine.app().rules_version()));
  }
  pack_checksum_ = engine.app().pack().checksum();
  if (info.pack_checksum != pack_checksum_) {
    run_.warn("the board has other assets (the pack differs), so it may play differently");
  }
  after_step(engine);
}

void Mirror::before_step(Engine& /*engine*/) {
  for (const BoardRun::Input& input : board_->inputs_of(steps())) send(input);
}

void Mirror::send(const BoardRun::Input& input) {
  World& world = run_.engine.world();
  const Storage* channel = world.find_storage(Role::event, name_hash(input.type));
  if (channel == nullptr) {
    world.fail(Status(Error::bad_recording, "the board has input of type '",
                      host::printable(input.type), "', which this game does not know"));
    return;
  }
  const Type& type = *channel->type;
  std::vector<std::max_align_t> event(type.size / sizeof(std::max_align_t) + 1);
  type.construct(event.data());
  ByteReader in(bytes_of(input.encoded));
  Internals::rules(world).decode(in, type, event.data());
  if (in.ok() && in.rest().empty()) {
    world.send(*channel, event.data());
  } else {
    world.fail(Status(Error::bad_recording, "the board's ", type.name, " of step ", steps(),
                      " does not fit this game's ", type.name));
  }
}

void Mirror::after_step(Engine& engine) {
  if (steps() <= edited_at_) {
    edited_at_ = INT64_MAX;  // A rewind has undone any edit.
    hashes_.resize(static_cast<std::size_t>(steps()));
    hashes_.push_back(engine.world().hash());
  }
  finish_after(last_step_);
}

void Mirror::finish_after(std::int64_t step) {
  last_step_ = step;
  if (steps() >= step) run_.engine.finish();
}

void Mirror::look_for_edit() {
  if (is_edited()) return;
  if (run_.engine.app().pack().checksum() != pack_checksum_) {
    edited_at_ = 0;  // No rewind brings the old assets back.
  } else if (run_.engine.world().hash() != hashes_.at(static_cast<std::size_t>(steps()))) {
    edited_at_ = steps();
  }
}

const std::string& Mirror::divergence() {
  const auto& theirs = board_->hashes();
  for (auto next = theirs.upper_bound(agreed_at_); next != theirs.end(); ++next) {
    const auto [step, hash] = *next;
    if (step >= std::ssize(hashes_) || !divergence_.empty()) break;
    if (hash == hashes_[static_cast<std::size_t>(step)]) {
      agreed_at_ = step;
    } else {
      diverge(step, "the state differs");
    }
  }
  const auto* states = run_.engine.world().find_resource<StateStack>();
  const bool board_went_on = !board_->ending() || board_->steps() > steps();
  if (states != nullptr && states->quit && board_went_on && !is_edited() && divergence_.empty()) {
    diverge(steps(), "the game has quit here, and not there");
  }
  return divergence_;
}

void Mirror::diverge(std::int64_t step, const std::string& how) {
  divergence_ = "the mirror diverged from the board at step " + std::to_string(step) + ": " + how;
  if (agreed_at_ >= 0) divergence_ += "; they last agreed at step " + std::to_string(agreed_at_);
}

}  // namespace kohaku::desktop
