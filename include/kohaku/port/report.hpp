// A run's counts, hashes and use of memory, as one line of JSON.
//
//   Report report(sink, engine, {.audio_hash = hasher.value()});
//   report.add("stack_bytes", stack_used());
//   const bool written = report.finish();
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/engine.hpp>
#include <kohaku/port/detail/json_writer.hpp>
#include <optional>

namespace kohaku {

struct ReportOptions {
  std::optional<std::uint64_t> audio_hash{};  ///< See `hash_samples`.
  bool panel_means = true;                    ///< They say little about a window.
};

class Report {
 public:
  /// Writes the keys that every port has. The engine has started.
  Report(ByteSink& sink, const Engine& engine, const ReportOptions& options = {});

  /// A key of the port's own.
  void add(std::string_view key, std::uint64_t number) { out_.key(key).natural(number); }
  /// False if the sink has failed.
  [[nodiscard]] bool finish();

 private:
  void add_panel_means(const Engine& engine);
  void add_limits_used(const Limits& used);

  detail::JsonWriter out_;
};

}  // namespace kohaku
