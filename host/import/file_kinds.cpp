#include "import/file_kinds.hpp"

#include <algorithm>
#include <array>

#include "bake/utf8.hpp"
#include "common/files.hpp"
#include "import/sound/formats.hpp"

namespace kohaku::bake {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

namespace {

constexpr std::array primary_formats{".png"sv, ".ron"sv,  ".json"sv, ".aseprite"sv, ".ase"sv,
                                     ".wav"sv, ".flac"sv, ".ogg"sv,  ".ttf"sv,      ".otf"sv,
                                     ".bdf"sv, ".tmx"sv,  ".tmj"sv};
constexpr std::array secondary_formats{
    ".bmp"sv, ".gif"sv,  ".jpg"sv,   ".jpeg"sv, ".aiff"sv, ".aif"sv, ".mp3"sv, ".fnt"sv,
    ".xml"sv, ".ldtk"sv, ".world"sv, ".tune"sv, ".mod"sv,  ".xm"sv,  ".s3m"sv, ".it"sv};

/// Code can quote anything, such as a whole map.
constexpr std::array code_extensions{".c"sv,  ".cc"sv,  ".cpp"sv, ".cs"sv,   ".gd"sv,
                                     ".h"sv,  ".hpp"sv, ".htm"sv, ".html"sv, ".js"sv,
                                     ".py"sv, ".lua"sv, ".rs"sv,  ".ts"sv};

struct Signature {
  std::size_t offset;
  std::string_view bytes;
  const char* what;
};

/// Formats that turn up under the extension of one that Kohaku reads, or that start like one.
constexpr auto foreign_signatures = std::to_array<Signature>({
    {8, "WEBPVP8", "a WebP picture"},
    {0, "II*\0"sv, "a TIFF picture"},
    {0, "MM\0*"sv, "a TIFF picture"},
    {0, "8BPS\0"sv, "a Photoshop picture"},
    {0, "gimp xcf ", "a GIMP picture"},
    {0, "qoif\0"sv, "a QOI picture"},
    {0, "DDS |\0"sv, "a DDS texture"},
    {0, "\xABKTX ", "a KTX texture"},
    {0, "\0\0\1\0"sv, "a Windows icon"},
    {0, "ASEF\0"sv, "an Adobe swatch file"},
    {4, "ftyp", "an MPEG-4 video, sound or picture"},
    {0, "\x1A\x45\xDF\xA3", "a Matroska or WebM video"},
    {0, "\0\0\1\xBA"sv, "an MPEG video"},
    {0, "\xFF\xF1", "an AAC sound"},
    {0, "\xFF\xF9", "an AAC sound"},
    {0, "\x30\x26\xB2\x75", "a Windows Media sound or video"},
    {0, "MThd\0"sv, "a MIDI tune"},
    {8, "AVI LIST", "an AVI video"},
    {28, "\x80theora", "an Ogg video"},
    {28, "fishead\0"sv, "an Ogg video"},
});

/// A TGA has no signature, but three fields of its header have only a few values.
bool has_tga_header(std::string_view bytes) {
  constexpr std::size_t header_size = 18;
  const auto is_among = [&](std::size_t offset, std::string_view values) {
    return values.find(bytes[offset]) != std::string_view::npos;
  };
  // They say whether it has a palette, how it is coded, and how many bits a pixel has.
  return bytes.size() > header_size && is_among(1, "\0\1"sv) && is_among(2, "\1\2\3\x09\x0A\x0B") &&
         is_among(16, "\x08\x0F\x10\x18\x20");
}

struct Winner {
  const Importer* importer = nullptr;
  Claim claim = Claim::none;
};

Winner strongest_claim(const Source& file) {
  Winner chosen;
  for (const Importer& importer : host::Registered<Importer>::all()) {
    if (const Claim claim = importer.claim(file); claim > chosen.claim) chosen = {&importer, claim};
    if (chosen.claim == Claim::by_content) break;
  }
  return chosen;
}

bool mentions_any(const Source& file, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return file.text().find(word) != std::string::npos; });
}

/// A file that does not parse is known by the words that are left of it. Each importer of RON or
/// JSON has some here, unless its claim needs no parsing.
bool may_be_damaged_ron(const Source& file) {
  return !mentions_any(file, {":"}) ||
         mentions_any(file, {"texture_width", "texture_height", "spritesheet_", "sprites",
                             "columns", "Bindings", "axes", "actions", "DisplayConfig", "title",
                             "dimensions", "fullscreen", "Prefab", "components"});
}

bool may_be_damaged_json(const Source& file) {
  // A sheet may be cut before any telling word, but its picture lies beside it.
  std::error_code ignored;
  if (fs::exists(fs::path(file.path()).replace_extension(".png"), ignored) &&
      (mentions_any(file, {"\"frames\""}) || !mentions_any(file, {":"}))) {
    return true;
  }
  // Words that any program might use count only in pairs.
  return (mentions_any(file, {"\"frames\""}) && mentions_any(file, {"\"frame\""})) ||
         (mentions_any(file, {"\"infinite\""}) && mentions_any(file, {"\"layers\""})) ||
         mentions_any(file,
                      {"\"frameTags\"", "\"spriteSourceSize\"", "\"compressionlevel\"",
                       "\"tilelayer\"", "\"objectgroup\"", "\"tiledversion\"", "\"__header__\""});
}

[[noreturn]] void refuse_unknown(const Source& file) {
  if (const char* what = foreign_kind(file)) {
    throw ForeignFile(file.path(), std::string("this is ") + what + ", which Kohaku does not read");
  }
  if (file.bytes().empty()) throw ForeignFile(file.path(), "the file is empty");
  throw ForeignFile(file.path(), "this is none of the kinds of file that Kohaku reads");
}

}  // namespace

const char* foreign_kind(const Source& file) {
  if (std::ranges::count(code_extensions, file.extension()) != 0) return "source code";
  if (file.extension() == ".png" && has_tga_header(file.bytes())) return "a TGA picture";
  const std::string_view bytes = sound::after_id3_tags(file.bytes());
  for (const Signature& signature : foreign_signatures) {
    if (bytes.size() > signature.offset &&
        bytes.substr(signature.offset).starts_with(signature.bytes)) {
      return signature.what;
    }
  }
  return nullptr;
}

void pass_over(const Source& file, const host::Failure& cause) {
  throw ForeignFile(file.path(), std::string("it cannot be decoded: ") + cause.what());
}

Claim claim_if(bool recognized, const Source& file,
               std::initializer_list<std::string_view> extensions) {
  if (recognized) return Claim::by_content;
  const bool named = std::ranges::find(extensions, file.extension()) != extensions.end();
  return named ? Claim::by_extension : Claim::none;
}

const Importer* find_importer(const Source& file) {
  if (foreign_kind(file) != nullptr) return nullptr;
  if (const Importer* importer = strongest_claim(file).importer) return importer;
  if (file.extension() == ".ron" && may_be_damaged_ron(file)) static_cast<void>(file.ron());
  if (file.extension() == ".json" && may_be_damaged_json(file)) static_cast<void>(file.json());
  return nullptr;
}

const Importer& importer_of(const Source& file) {
  if (const Importer* importer = find_importer(file)) return *importer;
  try {
    if (file.extension() == ".ron") static_cast<void>(file.ron());
    if (file.extension() == ".json") static_cast<void>(file.json());
  } catch (const host::Failure& failure) {
    throw ForeignFile(file.path(), "this is none of the kinds of file that Kohaku reads, and it " +
                                       std::string("does not parse: ") + failure.what());
  }
  refuse_unknown(file);
}

std::string read_to_import(const fs::path& file) {
  host::InputFile input(file);
  std::error_code not_regular;
  const std::uintmax_t size = fs::file_size(file, not_regular);
  if (not_regular || size <= host::InputFile::block_size) return input.read_rest();

  const Source start(file, std::string(input.block()));
  if (foreign_kind(start) != nullptr) refuse_unknown(start);
  // Only the whole of a text shows what it is.
  if (start.may_be_text() && size <= largest_text) return input.read_rest();

  const bool is_ours = strongest_claim(start).importer != nullptr ||
                       (start.extension() == ".ron" && may_be_damaged_ron(start)) ||
                       (start.extension() == ".json" && may_be_damaged_json(start));
  if (!is_ours) refuse_unknown(start);
  const std::string extension = start.extension();
  const bool is_named_as_text =
      extension == ".ron" || extension == ".json" || extension == ".tmx" || extension == ".tmj";
  if (size > largest_text && is_named_as_text) {
    start.fail("the file is over the limit of 32 MiB for text");
  }
  return input.read_rest();
}

bool has_secondary_extension(const fs::path& file) {
  return std::ranges::count(secondary_formats, lower_case(file.extension().string())) != 0;
}

std::size_t rank_of_format(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  const auto index_in = [&](const auto& formats) {
    return static_cast<std::size_t>(std::ranges::find(formats, extension) - formats.begin());
  };
  // An extension of neither list comes between the two.
  return has_secondary_extension(file) ? primary_formats.size() + 1 + index_in(secondary_formats)
                                       : index_in(primary_formats);
}

}  // namespace kohaku::bake
