// Gives each player's events to their own `Input`, and makes the shared one out of those.
#include "seats.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

KOHAKU_REFLECT(Seat, input, has_left);

// Traces show these names.
struct Player0Seat {
  Seat seat;
};
struct Player1Seat {
  Seat seat;
};
struct Player2Seat {
  Seat seat;
};
struct Player3Seat {
  Seat seat;
};
KOHAKU_REFLECT(Player0Seat, seat);
KOHAKU_REFLECT(Player1Seat, seat);
KOHAKU_REFLECT(Player2Seat, seat);
KOHAKU_REFLECT(Player3Seat, seat);

namespace {

constexpr std::array seat_storages{
    &storage_of<Player0Seat, Role::resource>(), &storage_of<Player1Seat, Role::resource>(),
    &storage_of<Player2Seat, Role::resource>(), &storage_of<Player3Seat, Role::resource>()};

bool is_of_gamepad(const InputEvent& event) {
  return event.kind >= InputKind::pad_connected && event.kind <= InputKind::pad_axis;
}

/// A player's first gamepad gets the player's number, as it would if all sat at one machine. Among
/// the shared devices their first pointer does too, and their other pads and fingers have no place.
void split_input(Reader<PlayerInput> inputs, Reader<PlayerNews> news, const Seating& seating,
                 const Gestures& gestures, Input& /*claimed*/, Writer<InputEvent> shared) {
  for (int player = 0; player < seating.online_players; ++player) {
    begin_input_step(seat_of(seating, player).input);
  }
  for (auto [player, event] : inputs) {
    if (player >= seating.online_players) continue;
    Input& own = seat_of(seating, player).input;
    const bool is_shared = event.device == 0 && event.kind != InputKind::blur;
    if (is_of_gamepad(event) && event.device < own.gamepads.size()) {
      event.device = static_cast<std::uint8_t>((event.device + player) & 3);
    }
    apply_input(own, event, gestures);
    if (event.is_pointer()) event.device = player;
    if (is_shared) shared.send(event);
  }
  for (const PlayerNews& one : news) {
    if (one.kind != PlayerNews::Kind::left || one.player >= seating.online_players) continue;
    Seat& seat = seat_of(seating, one.player);
    apply_input(seat.input, InputEvent::blur(), gestures);
    seat.has_left = true;
  }
}

void join_keys(Input::Keys& shared, const Input::Keys& own) {
  for (std::size_t i = 0; i < shared.size(); ++i) {
    shared[i].down |= own[i].down;
    shared[i].went_down |= own[i].went_down;
    shared[i].went_up =
        (shared[i].went_up | own[i].went_up) & ~(shared[i].down & ~shared[i].went_down);
  }
}

/// "input" has made taps and swipes of the shared events, but cannot know that a key which one
/// player lets go is still held by another.
void join_input(const Seating& seating, Input& shared) {
  shared.keys = shared.scan_codes = {};
  for (int player = 0; player < seating.online_players; ++player) {
    const Input& own = seat_of(seating, player).input;
    const auto index = static_cast<std::size_t>(player);
    join_keys(shared.keys, own.keys);
    join_keys(shared.scan_codes, own.scan_codes);
    shared.pointers[index] = own.pointer();
    shared.gamepads[index] = own.gamepads[index];
  }
}

}  // namespace

Seat& seat_of(const Seating& seating, int player) {
  const Storage& storage = *seat_storages[static_cast<std::size_t>(player)];
  return *static_cast<Seat*>(seating.world->find_resource(storage));
}

void add_seats(App& app, int players) {
  const Seat empty;
  for (const Storage* storage : std::span(seat_storages).first(static_cast<std::size_t>(players))) {
    app.world().insert_resource(*storage, &empty);
  }
  app.on_step("split_input", split_input).in_stage(Stage::input).before("input");
  app.on_step("join_input", join_input).in_stage(Stage::input).after("input").before_all();
}

}  // namespace kohaku::detail
