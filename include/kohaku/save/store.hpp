// Saves as a port sees them: one block of bytes for each game, kept wherever the port likes.
//
//   engine.provide<SaveStore>(flash_store);   // before the start; without one nothing is saved
//   ...
//   flush_saves(engine);                      // before the program ends or the power goes
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/bytes.hpp>
#include <kohaku/base/status.hpp>
#include <kohaku/ecs/services.hpp>
#include <optional>

namespace kohaku {

class Engine;

/// No failure here ends a game. After one in `read` or `set_aside`, and with a save from a newer
/// Kohaku, the game starts from its defaults and nothing is written for the rest of the run.
class SaveStore {
 public:
  static constexpr ServiceInfo service{"SaveStore"};

  /// Called at most once, while the game is built, and only by a game that saves. Leaves `save`
  /// unset if there is none. The bytes must last until `Engine::start` returns.
  virtual Status read(std::optional<Bytes>& save) = 0;
  /// Replaces the save, wholly or not at all.
  virtual Status write(Bytes save) = 0;
  /// What was read is damaged: keeps it where `write` does not reach, and tells the player why.
  virtual Status set_aside(const Status& damage) = 0;
  /// Tells the player of any other trouble with saves.
  virtual void warn(const Status& trouble) = 0;

 protected:
  ~SaveStore() = default;
};

/// Writes any confirmed change that is still waiting for its second to pass.
void flush_saves(Engine& engine);

}  // namespace kohaku
