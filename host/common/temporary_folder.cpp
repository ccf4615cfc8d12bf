#include "common/temporary_folder.hpp"

#include <cstdlib>
#include <kohaku/host/failure.hpp>

namespace kohaku::host {

TemporaryFolder::TemporaryFolder(std::string_view prefix) {
  std::string name = (std::filesystem::temp_directory_path() / prefix).concat("XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw Failure("cannot make the folder " + name);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace kohaku::host
