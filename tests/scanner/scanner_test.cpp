#include <sstream>

#include "support/support.hpp"

namespace kohaku::test {
namespace {

/// The warnings about a library of this build.
std::vector<std::string> scan(const std::string& library) {
  const Outcome outcome =
      run({"bash", "-o", "pipefail", "-c", R"("$1" -dr --no-show-raw-insn "$2" | "$3" game.cpp)",
           "bash", KOHAKU_OBJDUMP, KOHAKU_BUILD "/" + library, KOHAKU_SCANNER});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  std::vector<std::string> lines;
  std::istringstream text(outcome.out);
  for (std::string line; std::getline(text, line);) lines.push_back(line.substr(0, line.find(',')));
  return lines;
}

TEST(Scanner, NamesEachFunctionThatUsesFloatsOrTheHeap) {
  std::vector<std::string> expected{"game.cpp: warning: a global variable uses the heap"};
  for (const std::string name : {"scales", "compares", "calls_libm", "Paddle::Paddle",
                                 "Paddle::operator<", "in_template", "move_balls", "has_lambda"})
    expected.push_back("game.cpp: warning: sample::" + name + "(...) uses floating point");
  for (const std::string name :
       {"news", "mallocs", "makes_unique", "grows_vector", "builds_string", "wraps_function"})
    expected.push_back("game.cpp: warning: sample::" + name + "(...) uses the heap");

  EXPECT_THAT(scan("tests/scanner/libwasteful_O0.a"), testing::UnorderedElementsAreArray(expected));
  EXPECT_THAT(scan("tests/scanner/libwasteful_O3.a"), testing::UnorderedElementsAreArray(expected));
}

TEST(Scanner, PassesOverWhatOnlyLooksLikeThem) {
  EXPECT_THAT(scan("tests/scanner/libfrugal_O0.a"), testing::IsEmpty());
  EXPECT_THAT(scan("tests/scanner/libfrugal_O3.a"), testing::IsEmpty());
}

TEST(Scanner, TakesDataBeforeAFunctionForNoCode) {
  const std::string listing = R"(
00000000 <marked>:
   0: retq
   8: decb %dl
   a: addl $0x1b52e0c1, %eax
   f: fadds 0x56(%rcx)
00000010 <adds>:
  10: fadds 0x56(%rcx)
  13: retq
)";
  const Outcome outcome =
      run({"bash", "-c", R"("$1" game.cpp <<<"$2")", "bash", KOHAKU_SCANNER, listing});
  EXPECT_THAT(outcome.out, testing::HasSubstr("adds"));
  EXPECT_THAT(outcome.out, testing::Not(testing::HasSubstr("marked")));
}

TEST(Scanner, FindsNothingInTheGames) {
  for (const char* game : {"games/koi/libkoi_game.a", "games/pong/libpong_game.a",
                           "examples/starter/libstarter_game.a"})
    EXPECT_THAT(scan(game), testing::IsEmpty()) << game;
}

}  // namespace
}  // namespace kohaku::test
