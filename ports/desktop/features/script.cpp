#include <kohaku/host/script.hpp>

#include "../as_board/controls.hpp"
#include "../feature.hpp"
#include "common/files.hpp"

namespace kohaku::desktop {
namespace {

class ScriptedInput final : public Feature {
 public:
  void add_flags(host::Flags& flags) override {
    flags.text("--script", "FILE", file_, "Input from a script");
  }

  void name_files(Run& run) override { run.files.reads("--script", file_); }

  void prepare(Run& run) override {
    if (file_.empty() || run.options.follow.empty()) return;
    throw host::UsageFailure("--script cannot be used with --follow: the board gives the input");
  }

  void rehearse(Run& run, const World& world) override {
    if (!file_.empty()) static_cast<void>(read(run, world));
  }

  void started(Run& run) override {
    if (file_.empty()) return;
    if (!run.session.takes_input())
      throw host::UsageFailure("--script cannot be used with --replay, which has its own input");
    script_ = read(run, run.engine.world());
    run.script_end = script_.end();
  }

  bool before_frame(Run& run, Duration now) override {
    script_.post_until(now, run.engine,
                       [&](Duration time, const InputEvent& event) { run.post(time, event); });
    return !script_.stalls(now);
  }

 private:
  host::Script read(const Run& run, const World& world) {
    if (!text_) text_ = host::read_text_file(file_, "script");
    host::Script script(*text_, file_, world);
    if (run.board_controls != nullptr) run.board_controls->check(script);
    return script;
  }

  std::string file_;
  std::optional<std::string> text_;  ///< A pipe can be read only once.
  host::Script script_;
};

}  // namespace

std::unique_ptr<Feature> make_script() { return std::make_unique<ScriptedInput>(); }

}  // namespace kohaku::desktop
