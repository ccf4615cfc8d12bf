// The two files through which a game gets its pack.
#pragma once

#include <functional>
#include <kohaku/bake/pack_writer.hpp>
#include <string>

#include "bake/handles.hpp"

namespace kohaku::bake {

/// `assets.hpp`: a handle for each asset, in `namespace assets`.
[[nodiscard]] std::string handles_header(const PackWriter& pack, const AssetKeys& secondary = {});

/// Takes the next piece of a text.
using TextSink = std::function<void(std::string_view)>;

/// `assets.cpp`: the pack's bytes, which `KOHAKU_GAME` puts in the game. It is over twice as
/// large as the pack, so it comes in pieces.
void write_embedding_source(std::string_view pack, const TextSink& write);

/// More of `assets.cpp`, which keeps the code that this pack has no use for out of the program.
[[nodiscard]] std::string unneeded_code(const PackWriter& pack);

/// Any bytes as the inside of a string literal.
[[nodiscard]] std::string escaped(std::string_view bytes);

}  // namespace kohaku::bake
