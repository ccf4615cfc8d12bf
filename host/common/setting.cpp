#include "common/setting.hpp"

#include <kohaku/host/failure.hpp>

namespace kohaku::host {
namespace {

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t");
  return first == std::string::npos ? ""
                                    : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

}  // namespace

std::pair<std::string, std::string> parse_setting(const std::string& typed) {
  const std::size_t equals = typed.find('=');
  if (equals == std::string::npos) throw UsageFailure("--set takes KEY=VALUE, not '" + typed + "'");
  return {trimmed(typed.substr(0, equals)), trimmed(typed.substr(equals + 1))};
}

}  // namespace kohaku::host
