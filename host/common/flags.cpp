#include "common/flags.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>
#include <kohaku/host/failure.hpp>

#include "common/standard_streams.hpp"
#include "common/suggest.hpp"

namespace kohaku::host {
namespace {

/// Says what is wrong with the first word that nothing took, and what may have been meant.
std::string describe_extra(const CLI::App& app) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  const CLI::App& last = chosen.empty() ? app : *chosen.back();
  std::vector<std::string> known;
  for (const CLI::Option* option : last.get_options()) known.push_back(option->get_name());
  for (const CLI::App* command : last.get_subcommands({})) known.push_back(command->get_name());
  const std::string extra = app.remaining(true).front();
  return (extra.starts_with('-') ? "unknown flag '" : "unexpected '") + extra + "'" +
         did_you_mean(extra, known);
}

}  // namespace

Flags::Flags(const std::string& program, const std::string& description)
    : app_(std::make_shared<CLI::App>(description, program)) {
  app_->set_version_flag("--version", "Kohaku " KOHAKU_VERSION);
}

void Flags::toggle(const std::string& names, bool& value, const std::string& help) {
  app_->add_flag_callback(names, [&value] { value = true; }, help);
}

void Flags::each(const std::string& names, const std::string& kind, Take take,
                 const std::string& help) {
  const auto take_all = [take = std::move(take)](const CLI::results_t& values) {
    for (const std::string& value : values) take(value);
    return true;
  };
  app_->add_option(names, take_all, help)
      ->type_name(kind)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void Flags::text(const std::string& names, const std::string& kind, std::string& value,
                 const std::string& help) {
  const auto take = [&value, names, kind](const CLI::results_t& values) {
    value = values.back();
    if (value.empty() || value.starts_with("--")) throw UsageFailure(names + " needs a " + kind);
    return true;
  };
  CLI::Option* option = app_->add_option(names, take, help)->type_name(kind);
  if (!option->get_positional()) option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void Flags::required(const std::string& names, const std::string& kind, std::string& value,
                     const std::string& help) {
  text(names, kind, value, help);
  app_->get_options().back()->required();
}

void Flags::integer(const std::string& names, int& value, int lowest, int highest,
                    const std::string& help) {
  const auto take = [&value, names, lowest, highest](const std::string& typed) {
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), value);
    if (error != std::errc() || end != typed.data() + typed.size() || value < lowest ||
        value > highest) {
      throw UsageFailure(names + " takes a whole number from " + std::to_string(lowest) + " to " +
                         std::to_string(highest) + ", not '" + typed + "'");
    }
  };
  each(names, "N", take, help);
}

Flags Flags::command(const std::string& name, const std::string& description) {
  app_->require_subcommand(1);
  return Flags(std::shared_ptr<CLI::App>(app_, app_->add_subcommand(name, description)));
}

bool Flags::chosen() const { return app_->parsed(); }
bool Flags::given(const std::string& name) const { return app_->count(name) != 0; }
void Flags::footer(std::function<std::string()> make) { app_->footer(std::move(make)); }

bool Flags::parse(int count, const char* const* arguments) {
  try {
    app_->parse(count, arguments);
    return true;
  } catch (const CLI::Success& request) {
    app_->exit(request);
    return false;
  } catch (const CLI::ParseError& error) {
    throw UsageFailure(app_->remaining(true).empty() ? error.what() : describe_extra(*app_));
  }
}

int run_program(const std::string& program, const std::function<void()>& body) {
  StandardStreams streams;
  try {
    body();
    streams.require_written();
    return 0;
  } catch (const UsageFailure& failure) {
    std::cerr << program << ": " << failure.what() << "\nRun with --help to see what it takes.\n";
    return 2;
  } catch (const std::bad_alloc&) {
    std::cerr << program << ": out of memory\n";
    return 1;
  } catch (const std::exception& failure) {
    std::cerr << program << ": " << failure.what() << '\n';
    return 1;
  }
}

}  // namespace kohaku::host
