// What a running system is given, and what it declared that it would touch.
#pragma once

#include <kohaku/base/executor.hpp>
#include <kohaku/ecs/detail/internals.hpp>
#include <span>

namespace kohaku {

class Services;

namespace detail {

struct ServiceType;

/// Below this many entity slots, waking threads costs more than it saves.
inline constexpr std::uint32_t slots_worth_threads = 4096;

struct Context {
  World* world = nullptr;
  Services* services = nullptr;
  Executor* executor = nullptr;
  Fixed blend = 1;          ///< How far the frame is from the step before to the last one.
  std::uint16_t place = 0;  ///< In the schedule.
  bool splitting = false;   ///< Inside `each_parallel`.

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
