#pragma once

#include <kohaku/ecs/system.hpp>

namespace kohaku::detail {

/// Whether structural changes wait until the routine returns.
[[nodiscard]] bool must_defer(const Routine& routine);

/// What comes before and after one system, or several that run side by side.
class RunScope {
 public:
  /// `name` must outlive it.
  RunScope(const std::string_view& name, Context& context, bool deferring)
      : running_({Internals::rules(*context.world).engine, &name}),
        context_(context),
        deferring_(deferring) {
    Internals::set_sender(*context.world, context.place);
    if (deferring) Internals::begin_deferring(*context.world);
  }
  ~RunScope() {
    if (deferring_) Internals::end_deferring(*context_.world);
    if (context_.scratch != nullptr) context_.scratch->clear();
    if (Watcher* watcher = if_any(context_.watcher)) watcher->ran(*running.system);
  }
  RunScope(const RunScope&) = delete;
  RunScope& operator=(const RunScope&) = delete;

 private:
  RunningScope running_;
  Context& context_;
  bool deferring_;
};

}  // namespace kohaku::detail
