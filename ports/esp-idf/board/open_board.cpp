#include <kohaku/board/network.hpp>
#include <kohaku/esp/open_board.hpp>

#include "rig.hpp"
#include "this_board.hpp"

namespace kohaku::esp {

board::Runner& open_board(const Game& game) {
  detail::Rig::Options options{this_board::memory_bytes, this_board::sends_recording};
  if constexpr (this_board::spec.panel.sck == board::no_pin) {
    options.package = &detail::mosaico_package();
  }
  if constexpr (this_board::has_network && !this_board::sends_recording) {
    options.network = board::over_cable;
  }
  static detail::Rig rig(game, this_board::spec, options);
  return rig.runner();
}

}  // namespace kohaku::esp
