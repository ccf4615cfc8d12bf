// kohaku render FILE -o OUT.wav
#pragma once

#include <filesystem>

#include "import/importer.hpp"

namespace kohaku::tool {

/// Whether sound is asked for: the output is named as a WAV file, or the file is a sound and the
/// output is not named as a picture.
[[nodiscard]] bool wants_sound(const bake::Source& file, const std::filesystem::path& output);

/// Bakes the file, and writes what a game that played it once would give to `--wav`.
void render_sound(bake::Import& import, const std::filesystem::path& output);

}  // namespace kohaku::tool
