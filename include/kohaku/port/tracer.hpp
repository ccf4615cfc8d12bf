// Writes the world after each confirmed step as a line of JSON, the same bytes on every target.
//
//   Tracer tracer(sink);
//   engine.add(tracer);   // before a replayer, so that the step at which it stops is there too
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/app/engine.hpp>
#include <kohaku/replay/stream.hpp>

namespace kohaku {

/// A sink that fails ends the run.
class Tracer final : public Observer {
 public:
  explicit Tracer(ByteSink& sink) : sink_(sink) {}

  void after_step(Engine& engine) override;

 private:
  ByteSink& sink_;
};

}  // namespace kohaku
