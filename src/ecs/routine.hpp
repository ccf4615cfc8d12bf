#pragma once

#include <kohaku/ecs/system.hpp>

namespace kohaku::detail {

/// Whether structural changes wait until the routine returns.
[[nodiscard]] bool must_defer(const Routine& routine);

/// What comes before and after one system, or several that run side by side.
class RunScope {
 public:
  /// `name` must outlive it.
  RunScope(const std::string_view& name, Context& context, bool deferring);
  ~RunScope();
  RunScope(const RunScope&) = delete;
  RunScope& operator=(const RunScope&) = delete;

 private:
  RunningScope running_;
  Context& context_;
  bool deferring_;
};

}  // namespace kohaku::detail
