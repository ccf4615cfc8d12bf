// What a running system is given, and what it declared that it would touch.
#pragma once

#include <kohaku/base/detail/running.hpp>
#include <kohaku/base/executor.hpp>
#include <kohaku/ecs/detail/internals.hpp>
#include <span>

namespace kohaku {

class Scratch;
class Services;

namespace detail {

struct ServiceType;

/// Below this many entity slots, waking threads costs more than it saves.
inline constexpr std::uint32_t slots_worth_threads = 4096;

/// Who is told of a step. Without a `Timeline` each step is confirmed as it ends, so all are.
enum Audience : std::uint8_t { told_at_once = 1, told_once_confirmed = 2, everyone = 3 };

/// Looks on while the start or a step runs, to verify it. Systems then run one at a time.
class Watcher {
 public:
  /// Before the first system, with all input delivered.
  virtual void begin() = 0;
  /// Just before a call of the game's code.
  virtual void fill_stack() = 0;
  /// After a system, with its changes made.
  virtual void ran(std::string_view system) = 0;
  /// After the last system and observer.
  virtual void end() = 0;

 protected:
  ~Watcher() = default;
};

/// Only a desktop verifies, and a board should carry no code for it.
inline Watcher* if_any(Watcher* watcher) { return KOHAKU_DETAIL_DESKTOP ? watcher : nullptr; }

struct Context {
  World* world = nullptr;
  Services* services = nullptr;
  Executor* executor = nullptr;
  Fixed blend = 1;               ///< How far the frame is from the step before to the last one.
  std::uint16_t place = 0;       ///< In the schedule.
  bool splitting = false;        ///< Inside `each_parallel`.
  Audience audience = everyone;  ///< Which `after_step` systems run.
  Watcher* watcher = nullptr;
  Scratch* scratch = nullptr;  ///< It is emptied after each system.

  void require_whole(const char* what) const {
    if (splitting) panic_splitting(what);
  }
  [[noreturn]] static void panic_splitting(const char* what);
};

/// One thing that a system touches: a storage, a service, or else the whole world.
struct Access {
  const Storage* storage = nullptr;
  const ServiceType* service = nullptr;
  bool writes = false;
  bool defers = false;    ///< It only queues changes, which apply when the system returns.
  bool optional = false;  ///< A resource that may be missing.
};

}  // namespace detail
}  // namespace kohaku
