#include "tally.hpp"

#include <algorithm>
#include <csignal>
#include <kohaku/save/save.hpp>

using namespace kohaku;

namespace tally {
namespace {

void mark_taps(Reader<Tap> taps, Commands commands, Random& random, Totals& totals, Best& best) {
  for (const Tap& tap : taps) {
    commands.spawn(Mark{tap.position, random.between(0, 999)});
    best.taps = std::max(best.taps, ++totals.taps);
  }
}

void count(Reader<InputEvent> events, Reader<Dial> dials, Reader<Note> notes,
           const Settings& settings, Totals& totals) {
  for (const InputEvent& event : events) totals.keys += event.kind == InputKind::key_down ? 1 : 0;
  for (const Dial& dial : dials) totals.dialled += dial.clicks * settings.gain;
  for (const Note& note : notes) totals.note = note.words;
}

void leave(const Input& input, States states) {
  if (input.pressed(Key::q)) states.quit();
  if (input.pressed(Key::x)) static_cast<void>(std::raise(SIGKILL));
}

}  // namespace

void build(App& app) {
  app.display({.view = {240, 240}});
  app.settings(Settings{}, {{"gain", "What a click of the dial counts", 1, 9}});
  keep_saved<Best>(app);
  app.insert_resource(Totals{});
  app.on_step("mark_taps", mark_taps);
  app.on_step("count", count);
  app.on_step("leave", leave);
}

}  // namespace tally

KOHAKU_GAME(.name = "tally", .build = tally::build);
