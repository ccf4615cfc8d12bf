#include "common/temporary_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <kohaku/host/failure.hpp>
#include <system_error>

namespace kohaku::host {

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent, std::string_view prefix) {
  std::string name = (parent / prefix).concat("XXXXXX");
  if (mkdtemp(name.data()) == nullptr) {
    const std::string cause = std::generic_category().message(errno);
    throw Failure("cannot make a folder in " + parent.string() + ": " + cause);
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace kohaku::host
