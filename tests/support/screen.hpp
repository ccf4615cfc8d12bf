// A virtual X screen of the test's own, on which real windows open and take real clicks.
#pragma once

#include <kohaku/host/picture.hpp>
#include <string>
#include <vector>

#include "support/support.hpp"

namespace kohaku::test {

class Screen {
 public:
  /// Programs started while it lives open their windows on it.
  Screen();
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  /// Waits for the window with that title, gives it the focus, and returns its id.
  [[nodiscard]] static std::string window(const std::string& title);
  /// Runs xdotool.
  static void act(std::vector<std::string> arguments);
  /// Waits until a screenshot of the window satisfies `wanted`. False if none does within a minute.
  [[nodiscard]] bool comes_to_show(const std::string& window,
                                   const std::function<bool(const host::Picture&)>& wanted) const;

 private:
  Folder folder_;
  int server_ = 0;
};

/// False if the condition stays false for a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace kohaku::test
