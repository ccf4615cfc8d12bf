// Mistakes that once compiled must go on compiling, with a warning that says what to write.
#include "support/support.hpp"

namespace kohaku::test {
namespace {

struct Slip {
  const char* name;
  const char* code;
  const char* advice;  ///< Empty for code that is right.
};

constexpr const char* wraps = "Divide before you multiply";
constexpr const char* cut = "changes value from";
constexpr const char* left_out = "Name every field, inherited ones too";

// clang-format off
constexpr Slip slips[]{
    {"RightNumbers", R"(
       constexpr Fixed edge = Fixed(-32768) + Fixed(300) / 1640 * 300 + Fixed::ratio(90000, 1640);
       constexpr Vec2 middle = Box{{-20000, 0}, {20000, 0}}.center() + Vec2{0.25, 0} * 40000;
       Fixed f(Random& r, Vec2& v, int n, Duration delta) {
         v *= 0.5;
         v.x *= n > 0 ? 0.8_fx : 0.95_fx;
         v.y += 900 * delta;
         v.y /= -1.5;
         return r.between(0.9, 1.1) * n + r.between(0, 0.5) + v.x % 16 + edge + middle.x;
       })", ""},
    {"ARandomTime", R"(
       Duration f(Random& r, Fixed& x, Duration delta) {
         x += r.between(0.9, 1.1) * delta;
         x = x - delta * r.between(0.9, 1.1);
         x = r.between(0.9, 1.1) * delta;
         auto wait = r.between(1.0, 2.0) * 1_s;
         if (wait > delta) wait = delta;
         wait -= 1_ms;
         return x > 0 ? wait : r.between(1_s, 2_s) + wait * 2 - wait / 2;
       })", ""},
    {"RightReflection", R"(
       struct Empty {};
       struct Built { Built() = default; int c; bool d; };
       struct T : Empty, Base, Vec2, Built { Vec2 v; int grid[2][2]; std::optional<Wide> w; };
       KOHAKU_REFLECT(T, a, b, x, y, c, d, v, grid, w);
       struct Large : Base { bool on; int cells[256][256]; }; KOHAKU_REFLECT(Large, a, b, on, cells);
       struct Parts { Vec2 v; }; KOHAKU_REFLECT(Parts, v.x, v.y);
       const Type* types[]{&type_of<T>(), &type_of<Large>(), &type_of<Parts>()};)", ""},
    {"AGamesOwnOperators", R"(
       constexpr Fixed operator%(Fixed, Fixed) { return 7; }
       constexpr Fixed& operator%=(Fixed& a, Fixed) { return a = 7; }
       constexpr Duration operator*(Duration, Fixed) { return 7_s; }
       static_assert(1_fx % 16 == 7 && 1_s * 0.5 == 7_s && std::min(2 * 1_s, 3_s) == 2_s);
       void f(Fixed& a) { a %= 2; })", ""},
    {"AGamesOwnOverloads", R"(
       void wait(Fixed); void wait(std::optional<Duration>);
       struct Timer { Duration left; }; struct Speed { Fixed v; }; void set(Timer); void set(Speed);
       constexpr Fixed& operator+=(Fixed& a, const Duration&) { return a = 7; }
       static_assert([] { Fixed a; return a += 1_s; }() == 7);
       void f() { wait(2_s); set({2_s}); })", ""},
    {"FunctionsAsValues", R"(
       #include <tuple>
       std::tuple all{&Fixed::ratio, &Duration::from_milliseconds, &Duration::from_microseconds,
                      &Random::below, &Rect::moved, &Color::with_alpha};)", ""},
    {"ALargeDefault", "struct Enemy { Fixed range = 40000; }; Enemy f() { return {}; }", wraps},
    {"ALargeBound", "bool f(Fixed v) { return v < 40000; }", wraps},
    {"ALargeAssignment", "void f(Vec2& v) { v.x = 40000; }", wraps},
    {"ALargeResult", "Fixed f() { return 40000; }", wraps},
    {"ALargeProductOfAVariable", "Fixed f() { Fixed a = 300; return a * 300 / 1640; }", wraps},
    {"ALargeConstant", "constexpr Fixed far = 40000;", wraps},
    {"ALargeVariable", "Fixed f() { Fixed far = 40000; return far; }", wraps},
    {"ALargeProduct", "constexpr Fixed x = Fixed(300) * 300 / 1640;", wraps},
    {"ALargeSum", "constexpr Fixed x = 30000_fx + 30000_fx;", wraps},
    {"ALargeQuotient", "constexpr Fixed x = 30000_fx / 0.5;", wraps},
    {"ALargeVector", "constexpr Vec2 v = Vec2{300, 0} * 300;", wraps},
    {"ALargeSquare", "constexpr Fixed x = square(300).narrow();", wraps},
    {"ALongTime", "constexpr Fixed x = 1000_fx * 60_s;", wraps},
    {"DecimalEndsForAnInt", "int f(Random& r) { int n = r.between(1.0, 6.0); return n; }", "between(1, 6)"},
    {"DecimalEndsInASum", "int f(Random& r, int* a) { return a[r.between(1.0, 6.0) + r.between(1, 6.0) - 2]; }", "between(1, 6)"},
    {"DecimalEndsInAChoice", "Fixed f(Random& r, bool hard) { return hard ? r.between(0.9, 1.1) : 1; }", "as in 1_fx"},
    {"AVariableEnd", "Fixed f(Random& r, double d) { return r.between(0, d); }", "Keep it as a Fixed"},
    {"ADecimalCount", "auto f(Random& r) { return r.below(2.5); }", cut},
    {"ADecimalRatio", "constexpr Fixed x = Fixed::ratio(1.5, 4);", cut},
    {"ADecimalDivisor", "constexpr Angle a = 90_deg / 2.5;", "angle * 0.4"},
    {"DecimalMilliseconds", "constexpr Duration d = Duration::from_milliseconds(16.5);", cut},
    {"ADecimalAlpha", "constexpr Color c = Color::white().with_alpha(0.5);", cut},
    {"DecimalPixels", "constexpr Rect r = Rect{}.moved(0.5, 1);", cut},
    {"AnInheritedField", "struct T : Base { int c; }; KOHAKU_REFLECT(T, a, c);", left_out},
    {"AnInheritedPointer", "struct B { int a; int* p; }; struct T : B {}; KOHAKU_REFLECT(T, a);", left_out},
    {"AWholeBase", "struct B { float f; }; struct T : Base, B {}; KOHAKU_REFLECT(T, a, b);", left_out},
    {"AFieldAfterABase", "struct T : Vec2 { Vec2 v; }; KOHAKU_REFLECT(T, x, y);", left_out},
    {"AFieldAfterALargeArray", "struct T : Base { int c[999]; bool d; }; KOHAKU_REFLECT(T, a, b, c);", left_out},
    {"ABitFieldAfterABase", "struct T : Base { int c : 3; }; KOHAKU_REFLECT(T, a, b);", left_out},
    {"AUnion", "union T { int a; float b; }; KOHAKU_REFLECT(T, a);", left_out},
    {"AnAnonymousStruct", "struct T { __extension__ struct { int a, b; }; }; KOHAKU_REFLECT(T, a);", left_out},
    {"AFieldWithNoDefault", "struct N { N(int); }; struct T { int a; N n = 1; }; KOHAKU_REFLECT(T, a);", left_out},
};
// clang-format on

void PrintTo(const Slip& slip, std::ostream* out) { *out << slip.name; }

/// As a game's release build does. Compilers hide most warnings in what `-isystem` includes.
Outcome compile(const std::string& code, const char* include_flag) {
  const Folder folder;
  const std::string file = folder.write("game.cpp", R"(
    #include <algorithm>
    #include <kohaku/pack/color.hpp>
    #include <kohaku/reflect/reflect.hpp>
    using namespace kohaku;
    struct Base { int a; Fixed b; };
  )" + code);
  return run({"env", "LC_ALL=C", KOHAKU_COMPILER, "-std=c++20", "-O1", "-DNDEBUG", "-Wpedantic",
              "-Wfloat-conversion", include_flag, source("include").string(), "-c", file, "-o",
              folder / "game.o"});
}

class Warning : public testing::TestWithParam<Slip> {};
INSTANTIATE_TEST_SUITE_P(Slips, Warning, testing::ValuesIn(slips));

TEST_P(Warning, ItCompilesAndSaysWhatToWrite) {
  const Slip& slip = GetParam();
  const bool right = std::string_view(slip.advice).empty();
  const Outcome outcome = compile(slip.code, right ? "-I" : "-isystem");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  if (right) {
    EXPECT_EQ(outcome.err, "");
  } else {
    EXPECT_THAT(outcome.err, testing::HasSubstr(slip.advice));
  }
}

TEST(Decimals, AVariableIsRefusedAsAFactorToo) {
  EXPECT_NE(compile("void f(Vec2& v, double drag) { v.x *= drag; }", "-isystem").status, 0);
}

TEST(Decimals, AChoiceOfTwoMakesNoFixed) {
  const Outcome outcome =
      compile("void f(Vec2& v, bool grounded) { v.x = grounded ? 0.8 : 0.95; }", "-isystem");
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::HasSubstr("is not a constant expression"));
#ifdef __clang__
  EXPECT_THAT(outcome.err, testing::HasSubstr("write_each_decimal_as_in_0_5_fx"));
#endif
}

}  // namespace
}  // namespace kohaku::test
