// The kinds of sound that a stream in an Ogg file may hold: Vorbis, Opus and FLAC.
#pragma once

#include <ogg/ogg.h>

#include <memory>

#include "import/sound/decode.hpp"

namespace kohaku::bake::sound {

class OggCodec {
 public:
  virtual ~OggCodec() = default;

  /// Takes the stream's packets in order. `page` is the one on which the packet ends.
  virtual void add(ogg_packet& packet, const ogg_page& page) = 0;
  /// Returns what the stream's headers said.
  virtual Remarks finish() = 0;
};

/// For the stream whose first page holds `header`. Null if it is no sound that can be decoded.
[[nodiscard]] std::unique_ptr<OggCodec> make_ogg_codec(const Source& file, std::string_view header,
                                                       const Listener& listener);

}  // namespace kohaku::bake::sound
