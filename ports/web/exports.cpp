// What the page calls to run the game. Text and files come through `receive`, just before the call.
#include "memory.hpp"
#include "page.hpp"
#include "session.hpp"

namespace kohaku::web {
namespace {

void check(const Status& status) {
  if (!status) page::fail(status.message());
}

Bytes received() { return take_received().value_or(Bytes()); }

}  // namespace

KOHAKU_EXPORT(choose) void kohaku_choose() { check(session().choose(text_of(received()))); }
KOHAKU_EXPORT(usePanel) void kohaku_use_panel() { check(session().use_panel(text_of(received()))); }
KOHAKU_EXPORT(start) void kohaku_start(std::uint64_t seed) { check(session().start(seed)); }
KOHAKU_EXPORT(startReplay) void kohaku_start_replay() { check(session().start_replay(received())); }

KOHAKU_EXPORT(resize) void kohaku_resize(int width, int height) {
  check(session().resize({width, height}));
}
KOHAKU_EXPORT(frame) void kohaku_frame(double milliseconds) {
  check(session().engine().frame(from_page(milliseconds)));
}
/// At exactly `index / fps` seconds, as in a headless run on a desktop.
KOHAKU_EXPORT(frameNumber) void kohaku_frame_number(int index, int fps) {
  check(session().engine().frame(1_s * index / fps));
}
KOHAKU_EXPORT(finished) bool kohaku_finished() { return session().engine().finished(); }

KOHAKU_EXPORT(flushSaves) void kohaku_flush_saves() { flush_saves(session().engine()); }
KOHAKU_EXPORT(endRecording) void kohaku_end_recording() { check(session().write_recording_end()); }
KOHAKU_EXPORT(describe) void kohaku_describe(bool hashes) { session().describe(hashes); }

}  // namespace kohaku::web

/// The C++ library's own would print, and so need an operating system.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
extern "C" void __cxa_pure_virtual() { __builtin_trap(); }
