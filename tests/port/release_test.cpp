// The recordings that releases made of the shipped games. scripts/checks/targets.sh replays them on
// the other targets.
#include <nlohmann/json.hpp>

#include "common/files.hpp"
#include "support/support.hpp"

namespace kohaku::test {
namespace {

using Json = nlohmann::json;

std::vector<std::string> kept_recordings() {
  std::vector<std::string> found;
  const std::filesystem::path folder = source("tests/release");
  for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(folder)) {
    if (path.extension() == ".krec") found.push_back(path.lexically_relative(folder));
  }
  std::ranges::sort(found);
  return found;
}

class Released : public testing::TestWithParam<std::string> {
 protected:
  Json replay(const std::string& recording, const std::vector<std::string>& flags = {}) {
    std::vector<std::string> command{program(file.stem()),
                                     "--headless",
                                     "--replay",
                                     recording,
                                     "--panel",
                                     "ili9341",
                                     "--fps",
                                     "10",
                                     "--report",
                                     folder / "report"};
    command.insert(command.end(), flags.begin(), flags.end());
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return Json::parse(folder.read("report"));
  }

  Folder folder;
  std::filesystem::path file = source("tests/release") / GetParam();
};
INSTANTIATE_TEST_SUITE_P(Recordings, Released, testing::ValuesIn(kept_recordings()));

TEST_P(Released, ReplaysToItsOwnHashesAndSoDoesARecordingOfThat) {
  const Json kept =
      Json::parse(host::read_file(std::filesystem::path(file).replace_extension("json")));
  const Json report = replay(file, {"--record", folder / "again"});
  EXPECT_EQ(report["steps"], kept["steps"]);
  EXPECT_EQ(report["state_hash"], kept["state_hash"]);
  // The replayer's own use of scratch memory depends on the recording's format.
  Json again = replay(folder / "again");
  again["limits_used"]["scratch_bytes"] = report["limits_used"]["scratch_bytes"];
  EXPECT_EQ(again, report);
}

TEST_P(Released, VerifyingFindsNothingAndChangesNoPictureOrSound) {
  Json verified = replay(file, {"--verify"});
  Json plain = replay(file);
  for (Json* report : {&verified, &plain}) report->erase("limits_used");
  EXPECT_EQ(verified, plain);
}

}  // namespace
}  // namespace kohaku::test
