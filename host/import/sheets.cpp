#include "import/sheets.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "bake/pictures.hpp"
#include "bake/utf8.hpp"
#include "import/aseprite/compose.hpp"
#include "import/file_kinds.hpp"
#include "import/image_options.hpp"
#include "import/render.hpp"

namespace kohaku::bake {
namespace {

constexpr std::array picture_extensions{".png", ".bmp", ".gif", ".jpg", ".jpeg"};

/// The pictures anywhere in the asset folder that have the sheet's name.
std::vector<std::filesystem::path> namesakes_of(Import& import) {
  std::vector<std::filesystem::path> found = import.namesakes();
  std::erase_if(found, [](const std::filesystem::path& file) {
    return std::ranges::count(picture_extensions, lower_case(file.extension().string())) == 0;
  });
  return found;
}

/// Packers also write WebP, TGA and textures for graphics cards. Such a sheet is not damaged.
void refuse_foreign_picture(const Source& sheet, const Source& picture) {
  if (picture_format(picture.bytes()) != PictureFormat::unknown ||
      aseprite::has_magic_number(picture)) {
    return;
  }
  const char* what = foreign_kind(picture);
  if (what == nullptr && picture.extension() == ".png") return;
  throw ForeignFile(sheet.path(), "its picture " + in_quotes(picture.path().filename().string()) +
                                      " is " + (what != nullptr ? what : "in a format") +
                                      " that Kohaku does not read; save it as a PNG");
}

std::vector<int> numbers_of(const Rect& rect) { return {rect.x, rect.y, rect.width, rect.height}; }

Facts facts_of(const SheetDraft::Animation& animation) {
  constexpr std::array directions{"forward", "reverse", "ping_pong", "ping_pong_reverse"};
  return {{"name", animation.name},
          {"first", animation.first},
          {"last", animation.last},
          {"direction", directions.at(static_cast<std::size_t>(animation.direction))},
          {"repeats", animation.repeats}};
}

Facts facts_of(const SheetDraft::SliceKey& key) {
  Facts facts{{"name", key.name}, {"frame", key.frame}, {"bounds", numbers_of(key.slice.bounds)}};
  if (!key.slice.center.empty()) facts.add("center", numbers_of(key.slice.center));
  if (const auto& pivot = key.slice.pivot) facts.add("pivot", std::vector{pivot->x, pivot->y});
  return facts;
}

}  // namespace

std::string size_text(Size size) {
  return std::to_string(size.width) + " x " + std::to_string(size.height);
}

void add_sheet(Import& import, const SheetDraft& draft, const host::Picture& image,
               const std::filesystem::path& origin) {
  const auto beyond = std::ranges::find_if_not(draft.frames, [&](const SheetFrame& frame) {
    return Rect::of(image.size()).contains(frame.source);
  });
  if (beyond != draft.frames.end()) {
    import.warn("frame " + std::to_string(beyond - draft.frames.begin()) +
                " reaches beyond the image of " + size_text(image.size()) +
                ", and is cut off there");
  }
  import.add(sheet_asset(import.name(), draft, encode_image(image, image_options(import, origin)),
                         import.source().path().string()));
}

host::Picture read_sheet_image(Import& import, const std::filesystem::path& file,
                               std::optional<Size> declared) {
  refuse_foreign_picture(import.source(), import.consult(file));
  host::Picture image =
      import.result().is_secondary ? import.consult_picture(file) : import.read_picture(file);
  if (declared && *declared != image.size()) {
    import.warn("the sheet is for an image of " + size_text(*declared) + ", but its image is " +
                size_text(image.size()));
  }
  return image;
}

void add_exported_sheet(Import& import, const SheetDraft& draft, const host::Picture& image,
                        const std::filesystem::path& origin) {
  for (const char* extension : {".aseprite", ".ase"}) {
    // A checkout or a copy writes its files in any order, within moments.
    constexpr std::chrono::seconds moments(10);
    const auto original = import.beside(extension);
    if (!original || import.result().is_secondary) continue;
    import.read(*original);
    if (last_write_time(*original) > last_write_time(origin) + moments) {
      import.warn(in_quotes(original->filename().string()) +
                  " is newer than this sheet, which is baked in its place; export it again, or "
                  "remove the export");
    }
  }
  add_sheet(import, draft, image, origin);
}

void add_animation(Import& import, SheetDraft& draft, SheetDraft::Animation animation) {
  const int last_frame = static_cast<int>(draft.frames.size()) - 1;
  if (animation.first < 0 || animation.last > last_frame || animation.first > animation.last) {
    import.warn("the tag " + in_quotes(animation.name) + " is for the frames " +
                std::to_string(animation.first) + " to " + std::to_string(animation.last) +
                ", but the sheet has 0 to " + std::to_string(last_frame));
  }
  animation.first = std::max(animation.first, 0);
  animation.last = std::min(animation.last, last_frame);
  if (animation.first <= animation.last) draft.animations.push_back(std::move(animation));
}

std::optional<std::filesystem::path> find_image_beside(Import& import) {
  for (const char* extension : picture_extensions) {
    if (auto found = import.beside(extension)) return found;
  }
  return std::nullopt;
}

std::filesystem::path image_beside(Import& import) {
  if (const auto found = find_image_beside(import)) return *found;
  // Amethyst games name the picture in their code, and often keep it in another folder.
  const std::vector<std::filesystem::path> elsewhere = namesakes_of(import);
  if (elsewhere.size() == 1) return elsewhere.front();
  import.source().fail(
      "cannot find its image; expected " +
      in_quotes(import.source().path().stem().string() + ".png") +
      " beside it, or only once elsewhere in the folder, or its path in the field 'image'");
}

Facts facts_of(const SheetDraft& draft) {
  std::vector<std::vector<int>> frames;
  std::vector<std::int64_t> durations;
  std::vector<Facts> animations;
  std::vector<Facts> slices;
  for (const SheetFrame& frame : draft.frames) {
    frames.push_back(numbers_of(frame.source));
    durations.push_back(frame.duration.milliseconds());
  }
  for (const auto& animation : draft.animations) animations.push_back(facts_of(animation));
  for (const auto& key : draft.slice_keys) slices.push_back(facts_of(key));
  Facts facts{{"kind", "sprite-sheet"},
              {"frames", frames},
              {"durations_ms", durations},
              {"animations", animations},
              {"slices", slices}};
  if (!draft.frame_names.empty()) facts.add("frame_names", draft.frame_names);
  return facts;
}

host::Picture draw_sheet_frame(Import& import, const Pack& pack, int frame) {
  const Sheet sheet = pack.get(Handle<Sheet>::named(import.name()));
  check_frame(import.source(), frame, sheet.frame_count());
  const SheetFrame shown = sheet.frame(frame);
  return draw_picture(shown.whole.size(), pack, [&](Canvas& canvas) {
    canvas.image(sheet.image(), {-shown.whole.x, -shown.whole.y},
                 {.source = shown.source, .flips = {shown.flip_x, shown.flip_y}});
  });
}

}  // namespace kohaku::bake
