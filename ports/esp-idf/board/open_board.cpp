#include <kohaku/esp/open_board.hpp>

#include "rig.hpp"
#include "this_board.hpp"

namespace kohaku::esp {

board::Runner& open_board(const Game& game) {
  detail::Package* package = nullptr;
  if constexpr (this_board::spec.panel.sck == board::no_pin) package = &detail::mosaico_package();
  static detail::Rig rig(game, this_board::spec,
                         {this_board::memory_bytes, this_board::sends_recording, package});
  return rig.runner();
}

}  // namespace kohaku::esp
