// The engine's one error type: an id to test, and a message that says what to do.
//
//   if (const Status status = engine.frame(now); !status) print(status.message());
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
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
  no_match,        ///< Peers differ in their game, rules, assets, seed or settings, or cannot meet.
  peer_lost,       ///< Nothing has come from another peer for too long.
  peers_diverged,  ///< The peers of a match reached different states.
};

/// Success, or an error with its message.
class [[nodiscard]] Status {
 public:
  /// A default constructor would have the whole message cleared, several times in each frame.
  constexpr Status() noexcept {}  // NOLINT(modernize-use-equals-default)

  /// The message is any mix of what `Text::append` takes.
  template <class... Pieces>
  [[gnu::always_inline]] explicit Status(Error error, const Pieces&... pieces)
      : Status({detail::Piece(detail::spelled(pieces))...}, error) {}

  /// For the engine. Being cold, it has the compiler make each path that leads to an error small.
  [[gnu::cold]] Status(std::initializer_list<detail::Piece> pieces, Error error);

  /// Adds to the message.
  template <class... Pieces>
  void append(const Pieces&... pieces) {
    append_pieces({detail::Piece(detail::spelled(pieces))...});
  }

  /// Keeps the first of several errors, since the later ones tend to follow from it.
  void keep_first(const Status& other);

  [[nodiscard]] constexpr bool ok() const { return error_ == Error::none; }
  constexpr explicit operator bool() const { return ok(); }
  [[nodiscard]] constexpr Error error() const { return error_; }
  [[nodiscard]] constexpr std::string_view message() const {
    return {size_ == 0 ? &no_words_ : words_.data(), size_};
  }

 private:
  void append_pieces(std::initializer_list<detail::Piece> pieces);

  Error error_ = Error::none;
  std::uint16_t size_ = 0;
  union {
    char no_words_ = 0;
    std::array<char, 220> words_;
  };
};

namespace detail {

[[gnu::cold]] void keep_first_error(Status& kept, Error error, std::initializer_list<Piece> pieces);

/// As `kept.keep_first(Status(error, pieces...))`, but the caller needs no stack for the message.
template <class... Pieces>
[[gnu::always_inline]] inline void report(Status& kept, Error error, const Pieces&... pieces) {
  keep_first_error(kept, error, {Piece(spelled(pieces))...});
}

}  // namespace detail

/// Stops the program, for a mistake in the code after which no result could be right. The message
/// gains the name of the system that is running.
[[noreturn]] void panic(const Status& status);

/// A port says here how to show a panic. If the handler returns, the processor traps.
void set_panic_handler(void (*handler)(const Status&));

}  // namespace kohaku
