// Each function here earns a warning.
#include <cmath>
#include <cstdlib>
#include <functional>
#include <kohaku/app/app.hpp>
#include <memory>
#include <string>
#include <vector>

using namespace kohaku;

namespace sample {

struct Ball {
  int speed;
};
KOHAKU_REFLECT(Ball, speed);

void keep(const void* pointer);

int scales(int speed) { return static_cast<int>(static_cast<float>(speed) * 0.7F); }
bool compares(const double* values) { return values[0] < values[1]; }
double calls_libm(double angle) { return std::sin(angle); }
int* news() { return new int; }
void* mallocs() { return std::malloc(8); }
std::unique_ptr<Ball> makes_unique() { return std::make_unique<Ball>(); }

void grows_vector(int count) {
  std::vector<int> numbers;
  for (int i = 0; i < count; ++i) numbers.push_back(i);  // NOLINT(performance-*)
  keep(numbers.data());
}

void builds_string(const char* name) { keep((std::string(name) + name).c_str()); }

void wraps_function(int value) {
  const std::function<int()> get = [value] { return value; };
  keep(&get);
}

struct Paddle {
  explicit Paddle(int width);
  bool operator<(const Paddle& other) const;
  int half;
};
Paddle::Paddle(int width) : half(static_cast<int>(width / 2.1)) {}
bool Paddle::operator<(const Paddle& other) const { return half * 1.1 < other.half; }

template <class Number>
Number in_template(Number value) {
  return static_cast<Number>(value * 1.1);
}
template int in_template(int);

namespace {
void move_balls(Query<Ball> balls) {
  balls.each([](Ball& ball) { ball.speed = static_cast<int>(ball.speed * 0.9); });
}
}  // namespace

void has_lambda(App& app) {
  app.on_step("lambda", [](Ball& ball) { ball.speed = static_cast<int>(ball.speed * 1.3); });
}

std::vector<int> global(3);

// These two only lead to the others.
void adds_system(App& app) { app.on_step("move_balls", move_balls); }
void (*points_at_one())(int) { return grows_vector; }

}  // namespace sample
