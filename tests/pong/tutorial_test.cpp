#include <gtest/gtest.h>

#include <sstream>

#include "common/files.hpp"
#include "support/support.hpp"

namespace kohaku {
namespace {

TEST(Tutorial, EachPieceOfCodeComesFromTheFileThatItNames) {
  std::istringstream page(host::read_file(test::source("docs/tutorial.md")));
  int pieces = 0;
  for (std::string before, line; std::getline(page, line); before = line) {
    if (!line.starts_with("```")) continue;
    ASSERT_THAT(before, testing::MatchesRegex("<!-- .* -->")) << "code without a source";
    const std::string source = host::read_file(test::source(before.substr(5, before.size() - 9)));
    // Parts that are set off by a blank line need not be neighbours in the file.
    for (std::string part; line != "```"; part.clear()) {
      while (std::getline(page, line) && !line.empty() && line != "```") part += line + '\n';
      ASSERT_TRUE(page) << "the code does not end";
      EXPECT_THAT(source, testing::HasSubstr(part)) << before;
      ++pieces;
    }
  }
  EXPECT_GT(pieces, 10);
}

/// Whether the first ball is fetched back to the middle rather than returned by the paddle.
bool goes_through(const std::string& stage, int speed) {
  const test::Folder folder;
  const int steps_to_pass = 60 + 48 / speed + 1;
  const test::Outcome outcome =
      test::run({test::program(stage), "--headless", "--set", "ball_speed=" + std::to_string(speed),
                 "--seconds", std::to_string(steps_to_pass / 60.0), "--trace", folder / "trace"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return folder.read("trace").find("\"teleports\":1") != std::string::npos;
}

TEST(Tutorial, AFastBallGoesThroughAPaddleUntilItIsSwept) {
  EXPECT_FALSE(goes_through("pong_2", 1));
  EXPECT_TRUE(goes_through("pong_2", 11));
  EXPECT_FALSE(goes_through("pong_3", 11));
}

}  // namespace
}  // namespace kohaku
