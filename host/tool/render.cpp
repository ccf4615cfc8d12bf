// kohaku render FILE [--frame N] [--objects] -o OUT.png, or -o OUT.wav for a sound
#include "import/render.hpp"

#include <kohaku/host/failure.hpp>
#include <memory>

#include "import/file_kinds.hpp"
#include "tool/command.hpp"
#include "tool/render_sound.hpp"
#include "tool/warnings.hpp"

namespace kohaku::tool {
namespace {

struct Options {
  std::string file;
  std::string output;
  int frame = 0;
  bool objects = false;
};

void render(const Options& options) {
  const bake::Source source(options.file, bake::read_to_import(options.file));
  bake::Import import(source);
  import.draws_objects = options.objects;
  const WarningPrinter printer(import);
  if (wants_sound(source, options.output)) {
    render_sound(import, options.output);
    return;
  }
  const host::Picture picture = bake::render(import, options.frame);
  bake::note(import.result().dependencies, source.path());
  bake::refuse_to_overwrite(import.result().dependencies, options.output);
  host::save_png(picture, options.output);
}

std::function<void()> define(host::Flags& flags) {
  const auto options = std::make_shared<Options>();
  flags.required("file", "FILE", options->file,
                 "An image, a sprite sheet, an Aseprite file, a map or a sound");
  flags.required("-o,--output", "OUT.png", options->output,
                 "The picture to write, or OUT.wav for a sound");
  flags.integer("--frame", options->frame, 0, INT32_MAX, "The frame of a sheet, from 0");
  flags.toggle("--objects", options->objects, "Draw a map's tile objects too");
  return [options] { render(*options); };
}

const host::Registered<Command> registered({"render", "Draw or play an asset as a game would",
                                            define});

}  // namespace
}  // namespace kohaku::tool
