// Three outputs make a decoder pull one of eight lines low, and seven inputs read that line's keys.
#include <algorithm>
#include <kohaku/board/detail/keyboards.hpp>

namespace kohaku::board::detail {
namespace {

constexpr std::array<Pin, 3> outputs{8, 9, 11};
constexpr std::array<Pin, 7> inputs{13, 15, 3, 4, 5, 6, 7};
constexpr unsigned lines = 8;
/// An input rises through its weak pull-up alone.
constexpr std::uint32_t rise_microseconds = 3;
constexpr Duration bounce = 10_ms;

constexpr unsigned columns = 14;
constexpr std::uint64_t fn_bit = std::uint64_t{1} << (2 * columns);

/// As they lie, from the top left. Games need the arrows and Escape more than ; . , / and `, whose
/// keys they share, so here it is those that take Fn.
// clang-format off
constexpr std::array<Key, 4 * std::size_t{columns}> keys{
    Key::escape, Key::digit1, Key::digit2, Key::digit3, Key::digit4, Key::digit5, Key::digit6,
    Key::digit7, Key::digit8, Key::digit9, Key::digit0, Key::minus, Key::equals, Key::backspace,

    Key::tab, Key::q, Key::w, Key::e, Key::r, Key::t, Key::y,
    Key::u, Key::i, Key::o, Key::p, Key::left_bracket, Key::right_bracket, Key::backslash,

    Key::unknown, Key::left_shift, Key::a, Key::s, Key::d, Key::f, Key::g,
    Key::h, Key::j, Key::k, Key::l, Key::up, Key::apostrophe, Key::enter,

    Key::left_control, Key::left_win, Key::left_alt, Key::z, Key::x, Key::c, Key::v,
    Key::b, Key::n, Key::m, Key::left, Key::down, Key::right, Key::space};
// clang-format on

Key with_fn(Key key) {
  switch (key) {
    case Key::escape: return Key::grave;
    case Key::backspace: return Key::del;
    case Key::up: return Key::semicolon;
    case Key::left: return Key::comma;
    case Key::down: return Key::period;
    case Key::right: return Key::slash;
    default: return key;
  }
}

/// A bit for each of `keys`. The lines go up the rows twice: in the odd columns, then in the even.
std::uint64_t scan(Hardware& hardware) {
  std::uint64_t closed = 0;
  for (unsigned line = 0; line < lines; ++line) {
    for (unsigned place = 0; place < outputs.size(); ++place) {
      hardware.write_pin(outputs[place], (line >> place & 1U) != 0);
    }
    hardware.pause(rise_microseconds);
    unsigned index = (3 - line % 4) * columns + (line < 4 ? 1 : 0);
    for (const Pin input : inputs) {
      if (!hardware.read_pin(input)) closed |= std::uint64_t{1} << index;
      index += 2;
    }
  }
  return closed;
}

}  // namespace

bool CardputerKeyboard::has_key(Key key) {
  return std::ranges::any_of(keys, [&](Key own) { return own == key || with_fn(own) == key; });
}

void CardputerKeyboard::open(Hardware& hardware) {
  for (const Pin pin : outputs) hardware.make_output(pin, false);
  for (const Pin pin : inputs) hardware.make_input(pin);
}

// A change counts at once, and its key is then ignored while it bounces.
void CardputerKeyboard::poll(Hardware& hardware, Duration now, Post post) {
  if (now >= settled_at_) bouncing_ = 0;
  const std::uint64_t changed = (scan(hardware) ^ down_) & ~bouncing_;
  if (changed == 0) return;
  down_ ^= changed;
  bouncing_ |= changed;
  settled_at_ = now + bounce;
  const std::uint64_t pressed = changed & down_;
  with_fn_ = (down_ & fn_bit) != 0 ? with_fn_ | pressed : with_fn_ & ~pressed;

  std::uint64_t mask = 1;
  for (const Key key : keys) {
    if ((changed & mask) != 0 && key != Key::unknown) {
      post(now, key_event((with_fn_ & mask) != 0 ? with_fn(key) : key, (down_ & mask) != 0));
    }
    mask <<= 1U;
  }
}

}  // namespace kohaku::board::detail
