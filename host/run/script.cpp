#include <algorithm>
#include <kohaku/host/failure.hpp>
#include <kohaku/host/script.hpp>
#include <kohaku/reflect/value.hpp>

#include "common/files.hpp"
#include "common/json.hpp"
#include "common/suggest.hpp"

namespace kohaku::host {
namespace {

constexpr Duration tap_length = 60_ms;
constexpr Duration latest = 1_s * 1'000'000'000;
constexpr std::string_view blanks = " \t\v\f";

/// Cuts off a comment, and makes plain the spaces that word processors put in. Quoted text stays.
std::string without_comment(std::string_view line) {
  std::string kept;
  bool quoted = false;
  while (!line.empty() && (quoted || line.front() != '#')) {
    const bool no_break_space = !quoted && line.starts_with("\xC2\xA0");
    const std::size_t size = no_break_space || (quoted && line.front() == '\\') ? 2 : 1;
    quoted = quoted != (line.front() == '"');
    kept += no_break_space ? " " : line.substr(0, size);
    line.remove_prefix(std::min(size, line.size()));
  }
  return kept;
}

}  // namespace

/// Reads one line.
class Script::Parser {
 public:
  Parser(Script& script, std::string_view line, const World& world)
      : script_(script), rest_(line), world_(world) {}

  void parse() {
    if (at_end()) return;
    time_ = duration("a time in seconds", Duration::ticks_per_second);
    const std::string verb = word("an event");
    const auto is = [&](const char* name) { return equal_ignoring_case(verb, name); };
    if (is("tap") || is("press") || is("move")) {
      const Vec2 place{number("an x position"), number("a y position")};
      const std::uint8_t finger = at_end() ? 0 : index("a finger", 4);
      add(InputEvent::pointer(is("move") ? InputKind::pointer_move : InputKind::pointer_down, place,
                              finger));
      time_ += is("tap") ? tap_length : Duration();
      if (is("tap")) add(InputEvent::pointer(InputKind::pointer_up, place, finger));
    } else if (is("release")) {
      add(InputEvent::pointer(InputKind::pointer_up, unknown_place,
                              at_end() ? 0 : index("a finger", 4)));
    } else if (is("down") || is("up")) {
      add(InputEvent::key(key(), is("down")));
    } else if (is("blur")) {
      add(InputEvent::blur());
    } else if (is("wheel")) {
      add(InputEvent::wheel({number("notches to the right"), number("notches up")}));
    } else if (is("pad")) {
      pad();
    } else if (is("stall")) {
      const Duration from = time_;
      time_ += duration("a length in milliseconds", Duration::ticks_per_millisecond);
      script_.stalls_.push_back({from, time_});
    } else if (is("send")) {
      send();
    } else {
      throw Failure("unknown event '" + verb +
                    "'; the events are tap, press, move, release, down, up, wheel, pad, blur, "
                    "stall and send");
    }
    if (!at_end()) throw Failure("unexpected '" + word("") + "' after the " + verb + " event");
    script_.end_ = std::max(script_.end_, time_);
  }

  /// Stands for "where that finger last was", which is known only once the events are in order.
  static constexpr Vec2 unknown_place{Fixed::lowest(), Fixed::lowest()};

 private:
  bool at_end() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
    return rest_.empty();
  }

  std::string word(const std::string& wanted) {
    if (at_end()) throw Failure("expected " + wanted + ", but the line ends");
    std::string taken(rest_.substr(0, std::min<std::size_t>(rest_.find_first_of(blanks), 200)));
    rest_.remove_prefix(std::min(rest_.find_first_of(blanks), rest_.size()));
    return taken;
  }

  std::int64_t decimal(const std::string& wanted, std::int64_t scale, std::int64_t lowest,
                       std::int64_t highest) {
    const std::string typed = word(wanted);
    const auto value = parse_decimal(typed, scale);
    if (!value) throw Failure("expected " + wanted + ", found '" + typed + "'");
    if (*value < lowest || *value > highest) {
      throw Failure("expected " + wanted + " from " + std::to_string(lowest / scale) + " to " +
                    std::to_string(highest / scale) + ", found '" + typed + "'");
    }
    return *value;
  }
  Duration duration(const std::string& wanted, std::int64_t unit) {
    return Duration::from_ticks(decimal(wanted, unit, 0, latest.ticks()));
  }
  Fixed number(const std::string& wanted, Fixed reach = 16000) {
    return Fixed::from_raw(
        static_cast<std::int32_t>(decimal(wanted, Fixed::raw_one, -reach.raw(), reach.raw())));
  }
  std::uint8_t index(const std::string& wanted, int highest) {
    return static_cast<std::uint8_t>(decimal(wanted, 1, 0, highest));
  }

  Key key() {
    const std::string name = word("a key");
    if (const auto found = key_named(name)) return *found;
    throw Failure("unknown key '" + name + "'" + did_you_mean(name, names_of(type_of<Key>())));
  }

  template <class Enum>
  Enum named(const std::string& wanted) {
    const std::string name = word(wanted);
    for (const Member& member : type_of<Enum>().members) {
      std::string joined = member.name;  // So that DPadUp, as in bindings files, is dpad_up.
      std::erase(joined, '_');
      if (equal_ignoring_case(name, member.name) || equal_ignoring_case(name, joined)) {
        return static_cast<Enum>(member.value);
      }
    }
    throw Failure("expected " + wanted + ", found '" + name + "'" +
                  did_you_mean(name, names_of(type_of<Enum>())));
  }

  void pad() {
    const std::uint8_t device = index("a gamepad", 3);
    const std::string verb = word("down, up, axis, connect or disconnect");
    const auto is = [&](const char* name) { return equal_ignoring_case(verb, name); };
    if (is("down") || is("up")) {
      add(InputEvent::pad_button(device, named<PadButton>("a gamepad button"), is("down")));
    } else if (is("axis")) {
      const auto axis = named<PadAxis>("a gamepad axis");
      add(InputEvent::pad_axis(device, axis, number("the axis's value", 1)));
    } else if (is("connect") || is("disconnect")) {
      add(InputEvent::pad_plug(device, is("connect")));
    } else {
      throw Failure("expected down, up, axis, connect or disconnect, found '" + verb + "'");
    }
  }

  void send() {
    const std::string name = word("the name of one of the game's events");
    const Storage* type = world_.find_storage(Role::event, name_hash(name));
    std::vector<std::string> known;
    world_.each_storage(Role::event, [&](const Storage& event) {
      known.emplace_back(event.type->name);
      if (type == nullptr && equal_ignoring_case(name, known.back())) type = &event;
    });
    if (type == nullptr)
      throw Failure("the game has no event '" + name + "'" + did_you_mean(name, known));
    Event event{.time = time_, .type = type};
    event.value.resize(type->type->size / sizeof(std::max_align_t) + 1);
    type->type->construct(event.value.data());
    if (!at_end()) from_json_text(std::exchange(rest_, {}), *type->type, event.value.data());
    script_.events_.push_back(std::move(event));
  }

  void add(const InputEvent& event) { script_.events_.push_back({time_, event}); }

  Script& script_;
  std::string_view rest_;
  const World& world_;
  Duration time_;
};

Script::Script(std::string_view text, const std::string& name, const World& world) : name_(name) {
  const std::string plain = plain_text(text);
  int number = 1;
  for (std::size_t start = 0; start < plain.size(); ++number) {
    const std::size_t end = std::min(plain.find('\n', start), plain.size());
    const std::size_t earlier = events_.size();
    try {
      Parser(*this, without_comment(std::string_view(plain).substr(start, end - start)), world)
          .parse();
    } catch (const Failure& failure) {
      fail_at(number, failure);
    }
    for (Event& event : std::span(events_).subspan(earlier)) event.line = number;
    start = end + 1;
  }
  std::ranges::stable_sort(events_, {}, &Event::time);

  // Each stall takes on the latest end so far, so the last one that has begun speaks for them all.
  std::ranges::sort(stalls_, {}, &Stall::from);
  Duration latest_end;
  for (Stall& stall : stalls_) stall.until = latest_end = std::max(latest_end, stall.until);

  std::array<Vec2, 5> fingers{};
  for (Event& event : events_) {
    if (!event.input.is_pointer()) continue;
    if (event.input.position == Parser::unknown_place)
      event.input.position = fingers[event.input.device];
    fingers[event.input.device] = event.input.position;
  }
}

void Script::fail_at(int line, const std::exception& cause) const {
  throw Failure(name_ + ":" + std::to_string(line) + ": " + cause.what());
}

void Script::post_until(Duration now, Engine& engine) {
  post_until(now, engine,
             [&](Duration time, const InputEvent& event) { require(engine.post(time, event)); });
}

void Script::post_until(Duration now, Engine& engine,
                        FunctionRef<void(Duration, const InputEvent&)> take) {
  for (; next_ < events_.size() && events_[next_].time <= now; ++next_) {
    const Event& event = events_[next_];
    if (event.type == nullptr) {
      take(event.time, event.input);
    } else {
      require(engine.post(event.time, *event.type, event.value.data()));
    }
  }
}

void Script::each_input(FunctionRef<void(Duration, const InputEvent&)> visit) const {
  for (const Event& event : events_) {
    try {
      if (event.type == nullptr) visit(event.time, event.input);
    } catch (const Failure& failure) {
      fail_at(event.line, failure);
    }
  }
}

bool Script::stalls(Duration now) const {
  const auto later = std::ranges::lower_bound(stalls_, now, {}, &Stall::from);
  return later != stalls_.begin() && now < std::prev(later)->until;
}

}  // namespace kohaku::host
