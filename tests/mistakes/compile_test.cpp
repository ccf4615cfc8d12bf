#include "support/support.hpp"

namespace kohaku::test {
namespace {

struct Mistake {
  const char* name;
  const char* types;
  const char* build;
  const char* advice;  ///< Empty for code that is right.
};

// clang-format off
constexpr Mistake mistakes[]{
    {"None", "", "app.on_step(\"s\", [](Query<Ball> q) { q.each([](Ball&) {}); });", ""},
    {"AFloatField", "struct T { float x; }; KOHAKU_REFLECT(T, x);", "app.world().spawn(T{});", "Use Fixed"},
    {"APointerField", "struct T { Ball* x; }; KOHAKU_REFLECT(T, x);", "app.world().spawn(T{});", "Use an Entity"},
    {"AStringField", "struct T { std::string x; }; KOHAKU_REFLECT(T, x);", "app.world().spawn(T{});", "Text<N> for a string"},
    {"NoReflectionLine", "struct T { int x; };", "app.world().spawn(T{});", "Add KOHAKU_REFLECT"},
    {"AFieldLeftOut", "struct T { int x[2]; Vec2 y; }; KOHAKU_REFLECT(T, x);", "", "leaves out a field of T"},
    {"ABitField", "struct T { int x : 3; }; KOHAKU_REFLECT(T, x);", "", "A bit-field or a reference"},
    {"AnInheritedFloat", "struct B { float x; }; struct T : B {}; KOHAKU_REFLECT(T, x);", "app.world().spawn(T{});", "Use Fixed"},
    {"AResourceByValue", "", "app.on_step(\"s\", [](Ball) {});", "const Score&, not Score"},
    {"AQueryByReference", "", "app.on_step(\"s\", [](Query<Ball>&) {});", "by value, without &"},
    {"ACapturingLambda", "", "app.on_step(\"s\", [&app] { app.rules_version(2); });", "captures nothing"},
    {"AWrongVisitor", "", "app.world().each<const Ball>([](Ball&) {});", "const T& for const T"},
    {"ChangingTheWorldInAFrame", "", "app.on_frame(\"s\", [](Query<Ball>) {});", "Only step systems may change"},
    {"DrawingInAStep", "", "app.on_step(\"s\", [](Canvas&) {});", "Register it with on_frame"},
    {"ReadingEventsInAFrame", "", "app.on_frame(\"s\", [](Reader<Tap>) {});", "after_step system"},
};
// clang-format on

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.name; }

class Compiling : public testing::TestWithParam<Mistake> {};
INSTANTIATE_TEST_SUITE_P(Mistakes, Compiling, testing::ValuesIn(mistakes));

TEST_P(Compiling, TheFirstErrorSaysWhatToDo) {
  const Mistake& mistake = GetParam();
  const Folder folder;
  const std::string file = folder.write("game.cpp", std::string(R"(
    #include <kohaku/kohaku.hpp>
    #include <string>
    using namespace kohaku;
    struct Ball { Fixed radius; };
    KOHAKU_REFLECT(Ball, radius);
  )") + mistake.types + "void build([[maybe_unused]] App& app) {" +
                                                        mistake.build + "}");
  const Outcome outcome = run({"env", "LC_ALL=C", KOHAKU_COMPILER, "-std=c++20", "-fsyntax-only",
                               "-I" + source("include").string(), file});
  if (std::string_view(mistake.advice).empty()) {
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return;
  }
  const std::size_t first = outcome.err.find("error: ");
  ASSERT_NE(first, std::string::npos);
  EXPECT_THAT(outcome.err.substr(first, outcome.err.find('\n', first) - first),
              testing::HasSubstr(mistake.advice));
}

}  // namespace
}  // namespace kohaku::test
