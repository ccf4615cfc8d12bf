// The search for the others, where the flags ask for a match and so no game is shown meanwhile.
#pragma once

#include <kohaku/host/memory.hpp>
#include <kohaku/save/store.hpp>
#include <memory>

#include "station.hpp"

namespace kohaku::desktop {

/// A peer introduces itself with what a started engine knows, so this starts one that is never
/// shown. It must last until the peer has been prepared for the next.
class Search final : private SaveStore {
 public:
  Search(Run& run, Station& station, StartOptions options);

  [[nodiscard]] Engine& engine() { return *engine_; }
  /// Returns once a match is agreed. Throws a `host::Failure` if it has to give up.
  void find_peers(const NetFlags& flags);

 private:
  // The player's save gives the volume for the match, and is left as it is.
  Status read(std::optional<Bytes>& save) override { return run_.saves->read(save); }
  Status write(Bytes /*save*/) override { return {}; }
  Status set_aside(const Status& /*damage*/) override { return {}; }
  void warn(const Status& /*trouble*/) override {}

  void check_patience(const NetFlags& flags, host::Moment began);

  Run& run_;
  Station& station_;
  host::GenerousMemory memory_;
  std::unique_ptr<Engine> engine_;
  std::optional<host::Moment> refused_at_;  ///< When this peer first refused another.
};

}  // namespace kohaku::desktop
