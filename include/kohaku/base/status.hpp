// The engine's one error type: an id to test, and a message that says what to do.
//
//   if (const Status status = engine.frame(now); !status) print(status.message());
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <initializer_list>
#include <kohaku/base/text.hpp>
#include <string_view>

namespace kohaku {

/// Every error of the engine. New ones go at the end, so that the numbers stay.
enum class Error : std::uint8_t {
  none,
  out_of_memory,      ///< The block handed over at start-up is too small.
  too_many_entities,  ///< `Limits::entities`
  too_many_commands,  ///< `Limits::command_bytes`
  too_many_events,    ///< `Limits::events`
  too_many_inputs,    ///< `Limits::input_bytes`
  too_much_drawing,   ///< `Limits::draw_bytes`
  out_of_scratch,     ///< `Limits::scratch_bytes`
  buffer_too_small,   ///< `Limits::band_pixels`, or a buffer that the caller gave
  overflow,           ///< Arithmetic left its range, in a debug build.
  out_of_range,       ///< An index past the end of a list.
  stale_entity,       ///< The entity was destroyed.
  missing_resource,   ///< A resource or service was asked for, but never inserted.
  missing_asset,      ///< The pack has no such asset.
  duplicate_name,     ///< Two types or systems share a name.
  unknown_name,       ///< No system, type or binding has that name.
  dependency_cycle,   ///< Systems wait for each other.
  wrong_moment,       ///< The call is not allowed from here.
  bad_state_change,   ///< The state stack cannot do that.
  bad_setting,        ///< An unknown setting, or a value that it cannot take.
  bad_display,        ///< An impossible view or panel.
  bad_snapshot,       ///< A snapshot is damaged, or comes from another program.
  bad_pack,           ///< A pack is cut or damaged.
  bad_save,           ///< A save is damaged.
  bad_recording,      ///< A recording is damaged, or belongs to another game.
  newer_format,       ///< A file comes from a later version of Kohaku.
  replay_diverged,    ///< A replay left the recorded states.
  device_failed,      ///< A panel, sound device or storage reported a failure.
  not_deterministic,  ///< Verifying found that a step does not follow from the world alone.
};

/// Success, or an error with its message.
class [[nodiscard]] Status {
 public:
  constexpr Status() = default;

  /// The message is any mix of what `Text::append` takes.
  template <class... Pieces>
  explicit Status(Error error, const Pieces&... pieces) : error_(error) {
    message_.append(pieces...);
  }

  /// Adds to the message.
  template <class... Pieces>
  void append(const Pieces&... pieces) {
    message_.append(pieces...);
  }

  /// Keeps the first of several errors, since the later ones tend to follow from it.
  void keep_first(const Status& other) {
    if (ok() && !other.ok()) *this = other;
  }

  [[nodiscard]] constexpr bool ok() const { return error_ == Error::none; }
  constexpr explicit operator bool() const { return ok(); }
  [[nodiscard]] constexpr Error error() const { return error_; }
  [[nodiscard]] constexpr std::string_view message() const { return message_; }

 private:
  Error error_ = Error::none;
  Text<220> message_;
};

/// Stops the program, for a mistake in the code after which no result could be right. The message
/// gains the name of the system that is running.
[[noreturn]] void panic(const Status& status);

/// A port says here how to show a panic. If the handler returns, the processor traps.
void set_panic_handler(void (*handler)(const Status&));

}  // namespace kohaku
