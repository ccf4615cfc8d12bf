#include "support/support.hpp"

namespace kohaku::test {

std::filesystem::path source(const std::string& relative) {
  return std::filesystem::path(KOHAKU_SOURCE_DIR) / relative;
}

std::string program(const std::string& name) { return KOHAKU_BIN_DIR "/" + name; }

}  // namespace kohaku::test
