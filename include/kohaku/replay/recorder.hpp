// Writes down all that a run gets from outside, so that it can be replayed on any target.
//
//   Recorder recorder(engine, sink);       // before engine.start, after providing any SaveStore
//   ...
//   const Status status = recorder.finish();
//
// The sink gets a part at least every 60 steps, so a crash loses no more than those. A sink that
// fails ends the recording, which still plays up to there, and not the game. With a `Timeline`, the
// recording holds the confirmed steps.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/engine.hpp>
#include <kohaku/replay/detail/parts.hpp>
#include <kohaku/save/store.hpp>

namespace kohaku {

namespace detail {
struct LiveRecorder;
}

class Recorder final : private Observer, private SaveStore {
 public:
  /// A replay compares its state with the recorded one this often.
  static constexpr std::uint32_t steps_between_hashes = 60;

  /// It must last as long as the engine runs.
  Recorder(Engine& engine, ByteSink& sink);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// Completes the recording; the game may go on. A step that failed half way is included, so that
  /// a replay runs into the same failure.
  Status finish();
  /// The same, once the world has been edited, rewound or given other assets.
  Status finish_before_edit();

  /// Between steps: gives `ending` the bytes that would complete what the sink has had so far, and
  /// goes on recording. A finished recording needs none.
  Status write_ending(ByteSink& ending) const;

  /// Why the recording has stopped early, if it has.
  [[nodiscard]] const Status& status() const { return status_; }

 private:
  friend struct detail::LiveRecorder;

  void started(Engine& engine) override;
  void after_step(Engine& engine) override;

  // It stands between the game and the port's store, to see what the game loads.
  Status read(std::optional<Bytes>& save) override;
  Status write(Bytes save) override { return store_->write(save); }
  Status set_aside(const Status& damage) override { return store_->set_aside(damage); }
  void warn(const Status& trouble) override { store_->warn(trouble); }

  void write_game();
  void write_inputs();
  void write_steps();
  void write_hash();
  void check_sink();
  [[nodiscard]] std::optional<std::uint64_t> last_hash() const;
  void write_end(detail::PartWriter& out, std::optional<std::uint64_t> hash) const;
  Status close(bool with_hash);

  Engine& engine_;
  detail::PartWriter out_;
  SaveStore* store_ = nullptr;
  Status status_;
  const Storage* channel_;  ///< Of the last input written.
  std::int64_t steps_ = 0;  ///< Whose inputs are written.
  std::uint32_t unwritten_steps_ = 0;
  std::uint32_t unhashed_steps_ = 0;
  bool has_game_ = false;
  bool started_ = false;
  bool closed_ = false;
  bool written_ahead_ = false;  ///< The inputs of the step that is running are written already.
};

}  // namespace kohaku
