// A command line. It wraps CLI11, which is slow to compile, so that only one file includes that.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace kohaku::host {

class Flags {
 public:
  using Take = std::function<void(const std::string&)>;

  Flags(const std::string& program, const std::string& description);

  /// `names` is as "-o,--output", or a bare word for a value that goes by its position.
  void toggle(const std::string& names, bool& value, const std::string& help);
  void text(const std::string& names, const std::string& kind, std::string& value,
            const std::string& help);
  void required(const std::string& names, const std::string& kind, std::string& value,
                const std::string& help);
  void integer(const std::string& names, int& value, int lowest, int highest,
               const std::string& help);
  /// `take` gets the value each time that the flag is given, and may throw a `UsageFailure`.
  void each(const std::string& names, const std::string& kind, Take take, const std::string& help);

  /// A command such as `kohaku pack`, with flags of its own.
  [[nodiscard]] Flags command(const std::string& name, const std::string& description);
  /// Whether this command was on the line.
  [[nodiscard]] bool chosen() const;
  [[nodiscard]] bool given(const std::string& name) const;
  /// Text for the end of `--help`.
  void footer(std::function<std::string()> make);

  /// False if it printed the help or the version, which is all that was asked for.
  [[nodiscard]] bool parse(int count, const char* const* arguments);

 private:
  explicit Flags(std::shared_ptr<CLI::App> app) : app_(std::move(app)) {}

  std::shared_ptr<CLI::App> app_;
};

/// Runs a program's body. A failure is printed, and gives status 2 for wrong usage and else 1.
/// Standard output that could not be written is a failure too.
[[nodiscard]] int run_program(const std::string& program, const std::function<void()>& body);

}  // namespace kohaku::host
