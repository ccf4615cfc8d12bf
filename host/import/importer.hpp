// An importer turns one kind of file into assets. Each is a file of this folder that lists itself:
//
//   Claim claim(const Source& file) { return claim_if(file.bytes().starts_with("fLaC"), file,
//   {".flac"}); } void bake(Import& import) { import.add({import.name(), sound_kind,
//   encode(import.source())}); } Facts inspect(Import& import) { return {{"kind", "sound"},
//   {"rate", 44100}}; }
//
//   const host::Registered<Importer> registered({"sound", claim, bake, inspect});
//
// An error is a `host::Failure`, best thrown by `Source::fail` or `Node::fail`, which say where.
#pragma once

#include <filesystem>
#include <kohaku/bake/pack_writer.hpp>
#include <kohaku/host/picture.hpp>
#include <kohaku/pack/pack.hpp>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <source_location>
#include <string>
#include <vector>

#include "common/registry.hpp"
#include "import/facts.hpp"
#include "import/source.hpp"
#include "import/stamp.hpp"

namespace kohaku::bake {

/// Many warnings of one kind are summed up. Unless a caller names the kind, it is the place in the
/// code that warns.
struct WarningKind {
  WarningKind(const char* its_name) : name(its_name) {}             // NOLINT(*-explicit-*)
  WarningKind(std::string its_name) : name(std::move(its_name)) {}  // NOLINT(*-explicit-*)
  WarningKind(std::source_location place)                           // NOLINT(*-explicit-*)
      : name(place.file_name() + std::to_string(place.line())) {}

  std::string name;
};

/// What becomes of a kind's warnings after the first few.
enum class Repeats : std::uint8_t { summed_up, shown };

/// What the imports of one bake share, so that a folder is listed once however many files are
/// looked for in it.
struct Listings {
  using Names = std::map<std::string, std::string>;
  /// The names in each folder, by their lower case.
  std::map<std::string, Names> folders;
  /// What `Import::files_in` found, by the folder and the extension.
  std::map<std::pair<std::string, std::string>, std::vector<std::filesystem::path>> found;
  /// The files of the whole asset folder, by the lower case of their names without the extension.
  std::map<std::string, std::vector<std::filesystem::path>> by_stem;
  /// What `by_stem` was made from. It is empty until that is needed.
  Stamps walked;
};

/// What came of importing one file, even if it then failed.
struct Imported {
  std::vector<Asset> assets;
  std::vector<std::string> warnings;
  std::vector<WarningKind> warning_kinds;  ///< One for each warning.
  /// The file ends early, and its assets hold what it has. A hot reload waits for the rest.
  bool is_cut_short = false;
  /// The file has a field that its kind lacks, and that is no misspelling of one.
  bool has_foreign_fields = false;
  /// Every file that was read or looked for, as it was just before.
  Stamps dependencies;
  /// The files that went into its assets, which are not baked on their own.
  std::set<std::filesystem::path> parts;
  /// The file is of a secondary format; see `Importer::is_secondary`.
  bool is_secondary = false;
  /// Those of its parts that are PNG files.
  std::set<std::filesystem::path> png_parts;

  void add_warning(std::string text, WarningKind kind);
  [[nodiscard]] std::vector<std::string> shown_warnings(Repeats repeats = Repeats::summed_up) const;
};

/// The work on one file. Reading other files through it lets a change to them bake this one again.
class Import {
 public:
  /// Names are relative to `root`, the asset folder; by default the file's own.
  explicit Import(const Source& source, std::filesystem::path root = {},
                  std::shared_ptr<Listings> listings = std::make_shared<Listings>());

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const std::filesystem::path& root() const { return root_; }
  /// The asset's name: the file's path in the asset folder, without its extension.
  [[nodiscard]] std::string name() const { return name_of(source_.path()); }
  [[nodiscard]] std::string name_of(const std::filesystem::path& file) const;
  /// For an image that is made of a part. It is `name_of`, but tiles.bmp keeps its extension if a
  /// tiles.png lies beside it, and an Aseprite file always does.
  [[nodiscard]] std::string name_of_picture(const std::filesystem::path& file);

  /// Several files may add the same asset, such as a shared tileset; the pack holds it once.
  void add(Asset asset) { result_.assets.push_back(std::move(asset)); }

  /// The file that `from` means by a path as users write it: with backslashes, in another letter
  /// case, or absolute on another machine.
  [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view written,
                                                          const Source& from);
  /// The longest tail of the path that leads to a file from the folder of `from`.
  [[nodiscard]] std::optional<std::filesystem::path> find_by_tail(std::string_view written,
                                                                  const Source& from);
  /// As `find`, but a missing file is an error at that place.
  [[nodiscard]] std::filesystem::path resolve(std::string_view written, const Source& from,
                                              std::size_t offset);
  [[nodiscard]] std::filesystem::path resolve(const Node& written) {
    return resolve(written.text(), *written.source, written.offset);
  }
  /// The file with this one's name but another extension.
  [[nodiscard]] std::optional<std::filesystem::path> beside(const std::string& extension);

  /// The folder's files in the order of their names; if `extension` is given, only those with it.
  [[nodiscard]] const std::vector<std::filesystem::path>& files_in(
      const std::filesystem::path& folder, std::string_view extension = {});
  /// The files with this one's name and any extension, anywhere in the asset folder, but for those
  /// that a bake leaves out.
  [[nodiscard]] const std::vector<std::filesystem::path>& namesakes();

  /// Reads a part: a file that is then not baked on its own. It lives as long as the import.
  const Source& read(const std::filesystem::path& file);
  /// Reads a file that remains an asset of its own.
  const Source& consult(const std::filesystem::path& file);
  /// Reads a PNG, BMP, GIF or JPEG as a part, or the first frame of an Aseprite file.
  [[nodiscard]] host::Picture read_picture(const std::filesystem::path& file);
  /// Likewise, but the file remains an asset of its own.
  [[nodiscard]] host::Picture consult_picture(const std::filesystem::path& file);

  void warn(const std::string& message, WarningKind kind = std::source_location::current()) {
    warn(source_, std::nullopt, message, std::move(kind));
  }
  void warn(const Node& at, const std::string& message,
            WarningKind kind = std::source_location::current()) {
    warn(*at.source, at.offset, message, std::move(kind));
  }
  void warn(const Source& in, std::optional<std::size_t> offset, const std::string& message,
            WarningKind kind = std::source_location::current());
  /// Warns that the file ends early, and that what it has is used.
  void warn_of_cut();
  /// Each warning offers the nearest known name. It fails if the node cannot have fields.
  void warn_of_unknown_fields(const Node& node, const std::vector<std::string>& known);

  [[nodiscard]] Imported& result() { return result_; }

  /// Set for a picture of a map that also shows its tile objects, as its editor does.
  bool draws_objects = false;

 private:
  [[nodiscard]] std::optional<std::filesystem::path> find_in_any_case(
      const std::filesystem::path& file);
  [[nodiscard]] const Listings::Names& names_in(const std::filesystem::path& folder);
  [[nodiscard]] bool may_warn();

  const Source& source_;
  std::filesystem::path root_;
  std::shared_ptr<Listings> listings_;
  std::map<std::filesystem::path, Source> others_;
  Imported result_;
};

/// The strongest claim wins, so that a file with the wrong extension is still read, and a damaged
/// one gets the error of the importer that it was meant for.
enum class Claim : std::uint8_t {
  none,
  by_extension,  ///< Not for a bare ".ron" or ".json", which many kinds share.
  by_likeness,   ///< It has some fields that other kinds might have too.
  by_content,
};

/// `by_content` if `recognized`, else `by_extension` if the file has one of these.
[[nodiscard]] Claim claim_if(bool recognized, const Source& file,
                             std::initializer_list<std::string_view> extensions = {});

struct Importer {
  const char* name;
  /// Sees every file, so it is quick, and does not throw. Of a large file that is not text, it
  /// first sees only the start.
  Claim (*claim)(const Source&);
  /// Null for a kind that is not baked on its own, such as a recording.
  void (*bake)(Import&) = nullptr;
  /// Starts with "kind", and needs no other file.
  Facts (*inspect)(Import&) = nullptr;
  /// Draws from the pack that holds what `bake` added; see render.hpp. `frame` counts from 0.
  host::Picture (*render)(Import&, const Pack&, int frame) = nullptr;
  /// Whether the first release passed this file over; null if it did so with none of this kind.
  /// Programs whose folders hold such files rely on the handles of the rest, so a file of a
  /// secondary format never takes a name or a handle from one of a primary format.
  bool (*is_secondary)(const Source&) = nullptr;
};

/// An importer's `is_secondary`, for a kind that the first release did not read at all.
[[nodiscard]] inline bool always_secondary(const Source& /*file*/) { return true; }

/// Null if none claims it. Throws the syntax error of a broken ".ron" or ".json" file that has
/// the words of one of our kinds; file_kinds.cpp lists those.
[[nodiscard]] const Importer* find_importer(const Source& file);
/// Likewise, but an unknown kind is a `ForeignFile`.
[[nodiscard]] const Importer& importer_of(const Source& file);

}  // namespace kohaku::bake
