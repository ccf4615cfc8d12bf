#include <vector>

#include "tool/command.hpp"

int main(int count, char** arguments) {
  using namespace kohaku;
  return host::run_program("kohaku", [&] {
    host::Flags flags("kohaku", "The tool of the Kohaku game engine.");
    std::vector<std::pair<host::Flags, std::function<void()>>> commands;
    for (const tool::Command& command : host::Registered<tool::Command>::all()) {
      host::Flags own = flags.command(command.name, command.description);
      commands.emplace_back(own, command.define(own));
    }
    if (!flags.parse(count, arguments)) return;
    for (const auto& [own, action] : commands) {
      if (own.chosen()) action();
    }
  });
}
