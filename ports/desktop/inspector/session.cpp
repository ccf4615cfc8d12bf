#include "session.hpp"

namespace kohaku::desktop {

Session::Session(Run& followed) : run(followed) {
  history.follow(run.engine.world());
  run.engine.add(*this);
}

Session::~Session() { run.engine.remove(*this); }

void Session::single_step() {
  run.paused = true;
  host::require(run.engine.step());
}

void Session::rewind_to(std::size_t moment) {
  run.paused = true;
  if (!rewound_) {
    run.break_continuity("the inspector rewound the game");
    // The keys that were down at that moment are not down now.
    run.post(run.engine.stepped_until(), InputEvent::blur());
    rewound_ = true;
  }
  history.restore(moment, run.engine.world());
}

void Session::edit(FunctionRef<void()> change) {
  run.break_continuity("the inspector changed the world");
  change();
  history.amend(run.engine.world());
  // A restored world is drawn as it stands, not blended with the step before the edit.
  history.restore(history.size() - 1, run.engine.world());
}

void Session::before_step(Engine& /*engine*/) {
  if (timings) timings->step.start();
}

void Session::after_step(Engine& engine) {
  if (timings) timings->step.stop();
  rewound_ = false;
  history.follow(engine.world());
}

}  // namespace kohaku::desktop
