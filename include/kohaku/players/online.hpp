// What differs from one peer to the next: finding the others, the state of the line, and the
// player's own save. None of it is in the world, so step systems cannot read it.
//
//   void invite(Writer<MatchRequest> requests) { requests.send({MatchRequest::Kind::invite}); }
//   void show_code(const Connection& connection, Canvas& canvas) {
//     draw_text(canvas, connection.room, {8, 8});
//   }
//
// Once the peers have agreed, the port ends this run and starts the game afresh, as a match. The
// bundle `multiplayer` provides all of this.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/players/players.hpp>
#include <kohaku/save/detail/own.hpp>
#include <optional>

namespace kohaku {

/// An event for the port. It means nothing in a match or a replay.
struct MatchRequest {
  enum class Kind : std::uint8_t {
    invite,  ///< Opens a new room and waits there, or waits on a board's cable.
    join,    ///< Enters the room with that code, where somebody must be waiting.
    cancel,
  };

  Kind kind = Kind::invite;
  Text<12> room{};  ///< Without its dashes.
};
KOHAKU_REFLECT(MatchRequest::Kind, invite, join, cancel);
KOHAKU_REFLECT(MatchRequest, kind, room);

/// A service for frame and `after_step` systems.
struct Connection {
  static constexpr ServiceInfo service{"Connection"};

  enum class Phase : std::uint8_t {
    unavailable,  ///< This port has no network, or the run is a replay.
    idle,
    seeking,
    playing,
  };

  Phase phase = Phase::unavailable;
  /// The match has stood still for a quarter of a second or more, for want of another's input.
  bool is_waiting = false;
  /// Who plays at this machine, in a match. A spectator is nobody.
  std::optional<std::uint8_t> player{};
  /// While seeking, the code that the others need. A cable has none.
  std::string_view room{};
  /// Why the last search failed or a peer was refused, in English.
  std::string_view trouble{};
};

namespace detail {

struct OwnSaves {
  static constexpr ServiceInfo service{"OwnSave"};

  explicit OwnSaves(const Services& all) : services(&all) {}

  const Services* services;
};

}  // namespace detail

/// A parameter of `after_step` and frame systems. In a match, a resource of `keep_saved` starts
/// from its defaults and is not saved; this is the player's own value of it, which is. Change it in
/// a system that runs `once_confirmed`.
template <class T>
class OwnSave {
 public:
  [[nodiscard]] static OwnSave from_parameters(detail::OwnSaves& saves) {
    return OwnSave(detail::find_own_save(*saves.services, storage_of<T, Role::resource>()));
  }

  /// False outside a match, where the resource itself is saved.
  explicit operator bool() const { return value_ != nullptr; }
  T* operator->() const { return value_; }
  T& operator*() const { return *value_; }

 private:
  explicit OwnSave(void* value) : value_(static_cast<T*>(value)) {}

  T* value_;
};

}  // namespace kohaku
