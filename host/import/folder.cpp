#include "import/folder.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <kohaku/text/font.hpp>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "bake/utf8.hpp"
#include "import/data_file.hpp"
#include "import/file_kinds.hpp"
#include "import/ignore_rules.hpp"
#include "import/ldtk/editor_folders.hpp"
#include "import/po/folder_texts.hpp"

namespace kohaku::bake {

namespace fs = std::filesystem;

namespace {

/// Files are imported in this order, so that parts need not be imported just to be dropped.
int turn_of(const fs::path& path) {
  const std::string extension = lower_case(path.extension().string());
  const auto is_one_of = [&](std::initializer_list<std::string_view> extensions) {
    return std::ranges::find(extensions, extension) != extensions.end();
  };
  if (is_one_of({".png", ".bmp", ".gif", ".jpg", ".jpeg", ".aseprite", ".ase"})) return 2;
  return is_one_of({".ron", ".json", ".tmj"}) ? 1 : 0;
}

struct Found {
  fs::path path;
  fs::path identity;
  int turn;
};

std::vector<Found> files_in(const fs::path& root, Stamps& dependencies) {
  std::vector<Found> files;
  std::map<fs::path, std::shared_ptr<const IgnoreRules>> pending{{root, nullptr}};
  std::set<fs::path> seen;  // Links can form a loop.
  while (!pending.empty()) {
    auto [folder, rules] = *pending.begin();
    pending.erase(pending.begin());
    std::error_code gone;
    const fs::path identity = fs::weakly_canonical(folder, gone);
    if (!seen.insert(identity).second) continue;
    note(dependencies, folder);
    if (const fs::path file = folder / ignore_file_name; fs::is_regular_file(file, gone)) {
      note(dependencies, file);
      rules = std::make_shared<IgnoreRules>(file, rules);
    }
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      const fs::path& path = entry->path();
      const bool is_folder = entry->is_directory(gone);
      if (is_passed_over(path, is_folder) || (rules && rules->leaves_out(path, is_folder)))
        continue;
      if (is_folder && !ldtk::is_editors_folder(path)) pending.emplace(path, rules);
      if (!entry->is_regular_file(gone)) continue;
      files.push_back(
          {path, entry->is_symlink(gone) ? fs::canonical(path, gone) : identity / path.filename(),
           turn_of(path)});
    }
    if (error) {
      throw host::Failure("cannot list the folder " + folder.string() + ": " + error.message());
    }
  }
  std::ranges::sort(files, {},
                    [](const Found& file) { return std::tie(file.turn, file.path.native()); });
  return files;
}

template <class File>
std::vector<fs::path> gettext_files_among(const std::vector<File>& files) {
  std::vector<fs::path> paths;
  for (const File& file : files) {
    if (is_gettext_file(file.path)) paths.push_back(file.path);
  }
  return paths;
}

bool has_font(const Imported& imported) {
  return std::ranges::any_of(imported.assets,
                             [](const Asset& asset) { return asset.kind.tag == Font::tag; });
}

void refuse_placeholder(const Source& file) {
  if (file.bytes().empty()) throw ForeignFile(file.path(), "the file is empty");
  if (file.bytes().starts_with("version https://git-lfs")) {
    throw ForeignFile(file.path(), "this is a Git LFS pointer; 'git lfs pull' fetches the file");
  }
}

/// A file that only resembles one of our kinds, has fields that this kind lacks and cannot be baked
/// as it, is another program's.
void bake_file(Import& import) {
  const Importer& importer = importer_or_data(import);
  if (importer.bake == nullptr) return;
  if (importer.is_secondary != nullptr && importer.is_secondary(import.source())) {
    import.result().is_secondary = true;
    refuse_placeholder(import.source());
  }
  try {
    importer.bake(import);
  } catch (const host::Failure& failure) {
    if (!import.result().has_foreign_fields ||
        importer.claim(import.source()) != Claim::by_likeness) {
      throw;
    }
    throw ForeignFile(import.source().path(), std::string("it resembles a file of the kind '") +
                                                  importer.name + "', but " + failure.what());
  }
}

}  // namespace

std::vector<fs::path> files_to_bake(const fs::path& root, Stamps& dependencies) {
  std::vector<fs::path> paths;
  for (Found& file : files_in(root, dependencies)) paths.push_back(std::move(file.path));
  return paths;
}

FolderBaker::FolderBaker(fs::path folder, Repeats repeats)
    : folder_(std::move(folder)), repeats_(repeats) {}

Stamps FolderBaker::inputs() const {
  Stamps inputs = dependencies_;
  for (const File& file : files_) inputs.erase(file.path);
  for (const File& file : files_) {
    if (file.is_part) inputs.emplace(file.path, Stamp::of(file.path));
    if (file.imported.assets.empty() && file.error.empty()) continue;
    inputs.insert(file.imported.dependencies.begin(), file.imported.dependencies.end());
  }
  return inputs;
}

bool FolderBaker::changed() const { return dependencies_.empty() || any_changed(dependencies_); }

/// Keeps what is known of the files that are still there.
void FolderBaker::list_files() {
  dependencies_.clear();
  std::vector<Found> present = files_in(folder_, dependencies_);
  std::vector<File> earlier = std::exchange(files_, {});
  std::unordered_map<std::string, File*> known;
  for (File& file : earlier) known.emplace(file.path.native(), &file);
  // A font takes the characters of every translation, so also those of one that has just come.
  const bool has_other_texts = gettext_files_among(earlier) != gettext_files_among(present);
  files_.reserve(present.size());
  for (Found& found : present) {
    File& file = files_.emplace_back(File{std::move(found.path), std::move(found.identity)});
    const auto before = known.find(file.path.native());
    if (before == known.end()) continue;
    file.imported = std::move(before->second->imported);
    // What a broken file lacks may arrive under a name that it did not look for, in another case.
    file.is_current = before->second->is_current && before->second->error.empty() &&
                      !any_changed(file.imported.dependencies) &&
                      !(has_other_texts && has_font(file.imported));
  }
}

void FolderBaker::import_file(File& file, const std::shared_ptr<Listings>& listings) const {
  Imported earlier = std::exchange(file.imported, {});
  Stamps own;
  note(own, file.path);
  std::optional<Source> source;
  std::optional<Import> import;
  std::string foreign;
  try {
    import.emplace(source.emplace(file.path, read_to_import(file.path)), folder_, listings);
    bake_file(*import);
  } catch (const ForeignFile& failure) {
    // A file that was an asset a moment ago is most likely half written.
    if (earlier.assets.empty()) foreign = failure.reason();
    if (foreign.empty()) file.error = failure.what();
  } catch (const host::Failure& failure) {
    file.error = failure.what();
  } catch (const std::exception& failure) {
    file.error = file.path.string() + ": " + failure.what();
  }
  if (import) file.imported = std::move(import->result());
  own.merge(file.imported.dependencies);
  if (!foreign.empty()) {
    file.imported = {};
    file.imported.add_warning(file.path.string() + ": warning: passed over, since " + foreign,
                              "passed over");
  }
  file.imported.dependencies = std::move(own);
  file.imported.parts.erase(file.identity);
  if (!file.error.empty()) {
    file.imported.assets = std::move(earlier.assets);
    file.imported.parts.merge(earlier.parts);
    file.imported.png_parts.merge(earlier.png_parts);
    file.imported.is_secondary = earlier.is_secondary;
  }
  file.is_current = true;
  file.is_fresh = true;
}

/// A part is a file that is read by one that is no part itself. Of files that read each other in a
/// loop, the first is no part.
void FolderBaker::mark_parts() {
  std::unordered_multimap<std::string_view, std::size_t> by_identity;
  for (std::size_t i = 0; i < files_.size(); ++i)
    by_identity.emplace(files_[i].identity.native(), i);
  std::vector<std::vector<std::size_t>> parts(files_.size());
  std::vector<std::size_t> unsettled_readers(files_.size());
  for (std::size_t i = 0; i < files_.size(); ++i) {
    files_[i].is_part = false;
    if (!files_[i].is_current) continue;
    for (const fs::path& part : files_[i].imported.parts) {
      for (auto [one, end] = by_identity.equal_range(part.native()); one != end; ++one) {
        parts[i].push_back(one->second);
        ++unsettled_readers[one->second];
      }
    }
  }
  std::vector<bool> settled(files_.size());
  const auto settle_from = [&](std::size_t first) {
    for (std::vector ready{first}; !ready.empty();) {
      const std::size_t reader = ready.back();
      ready.pop_back();
      if (settled[reader]) continue;
      settled[reader] = true;
      for (const std::size_t part : parts[reader]) {
        if (settled[part]) continue;
        if (!files_[reader].is_part) files_[part].is_part = true;
        if (--unsettled_readers[part] == 0 || files_[part].is_part) ready.push_back(part);
      }
    }
  };
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (unsettled_readers[i] == 0) settle_from(i);
  }
  for (std::size_t i = 0; i < files_.size(); ++i) settle_from(i);
}

/// A file is put off while it seems to be a part. Its reader may turn out to be a part too, so
/// another round follows until none is left to import.
void FolderBaker::import_files(const Progress& progress) {
  const auto listings = std::make_shared<Listings>();
  list_gettext_files(*listings, folder_, gettext_files_among(files_));
  const auto is_due = [](const File& file) { return !file.is_current && !file.is_part; };
  for (mark_parts(); std::ranges::any_of(files_, is_due); mark_parts()) {
    std::set<std::string> new_parts;
    for (std::size_t index = 0; index < files_.size(); ++index) {
      File& file = files_[index];
      if (!is_due(file) || new_parts.contains(file.identity.native())) continue;
      if (progress) progress(file.path, index, files_.size());
      import_file(file, listings);
      new_parts.insert(file.imported.parts.begin(), file.imported.parts.end());
    }
  }
}

/// The images of the PNG files that only files of a secondary format use. They are primary, since
/// they would be baked without those files too.
AssetKeys FolderBaker::borrowed_images() const {
  std::set<fs::path> borrowed;
  for (const File& file : files_) {
    if (file.is_part || !file.imported.is_secondary) continue;
    borrowed.insert(file.imported.png_parts.begin(), file.imported.png_parts.end());
  }
  for (const File& file : files_) {
    if (file.is_part || file.imported.is_secondary) continue;
    for (const fs::path& part : file.imported.parts) borrowed.erase(part);
  }
  AssetKeys images;
  for (const File& file : files_) {
    if (!borrowed.contains(file.identity)) continue;
    images.emplace(file.path.lexically_relative(folder_).replace_extension().string(), Image::tag);
  }
  return images;
}

/// Where assets of one kind have the same id, the pack takes the first in the order of `Offer`.
void FolderBaker::fill_pack(BakedFolder& baked, Assets assets) {
  struct Offer {
    File* file;
    Asset* asset;
    std::uint32_t id;
    bool is_own;  ///< It is named after its file. Others, such as a map's images, are relied on.
    std::size_t rank;
  };
  std::vector<Offer> offers;
  for (File& file : files_) {
    if (file.is_part) continue;
    const std::string stem = file.path.stem().string();
    for (Asset& asset : file.imported.assets) {
      offers.push_back({&file, &asset, name_hash(asset.name),
                        fs::path(asset.name).filename() == stem, rank_of_format(file.path)});
    }
  }
  std::ranges::sort(offers, {}, [](const Offer& offer) {
    return std::tie(offer.id, offer.asset->kind.tag, offer.is_own,
                    offer.file->imported.is_secondary, offer.rank, offer.file->path.native(),
                    offer.asset);
  });
  secondary_.clear();
  const AssetKeys borrowed = borrowed_images();
  for (auto next = offers.begin(); next != offers.end();) {
    const Offer& chosen = *next;
    Asset& asset = *chosen.asset;
    bool is_secondary =
        chosen.file->imported.is_secondary && !borrowed.contains({asset.name, asset.kind.tag});
    for (++next;
         next != offers.end() && next->id == chosen.id && next->asset->kind.tag == asset.kind.tag;
         ++next) {
      const bool same_name = next->asset->name == asset.name;
      if (same_name && !next->file->imported.is_secondary) is_secondary = false;
      const bool is_news = chosen.file->is_fresh || next->file->is_fresh;
      if (!is_news || (same_name && next->asset->data == asset.data)) continue;
      next->file->imported.add_warning(
          next->file->path.string() + ": warning: its " + kind_word(asset.kind) + " " +
              in_quotes(next->asset->name) + " is left out, since " + chosen.file->path.string() +
              (same_name ? " gives one of that name" : " gives one whose name has the same hash") +
              "; rename a file to have both",
          same_name ? "one name" : "one hash");
    }
    if (chosen.file->imported.is_cut_short) baked.cut_short.emplace(asset.name, asset.kind.tag);
    if (is_secondary) secondary_.emplace(asset.name, asset.kind.tag);
    baked.pack.add(assets == Assets::moved ? std::move(asset) : Asset(asset));
  }
}

BakedFolder FolderBaker::gather(Assets assets) {
  BakedFolder baked;
  fill_pack(baked, assets);
  Imported all;
  std::set<std::string> said;  // A mistake in a shared file is met by each file that reads it.
  for (File& file : files_) {
    if (!file.is_current) continue;
    Imported& imported = file.imported;
    dependencies_.insert(imported.dependencies.begin(), imported.dependencies.end());
    if (file.is_part) continue;
    for (std::size_t i = 0; i < imported.warnings.size(); ++i) {
      if (!said.insert(imported.warnings[i]).second) continue;
      all.add_warning(std::move(imported.warnings[i]), imported.warning_kinds.at(i));
    }
    imported.warnings.clear();
    imported.warning_kinds.clear();
    if (!file.error.empty() && said.insert(file.error).second) baked.errors.push_back(file.error);
  }
  baked.warnings = all.shown_warnings(repeats_);
  return baked;
}

BakedFolder FolderBaker::bake(const Progress& progress) {
  list_files();
  import_files(progress);
  return gather(Assets::copied);
}

BakedFolder FolderBaker::bake_once(const Progress& progress) {
  list_files();
  import_files(progress);
  BakedFolder baked = gather(Assets::moved);
  files_.clear();
  return baked;
}

void print_messages(const BakedFolder& baked) {
  for (const std::string& warning : baked.warnings) std::cerr << warning << '\n';
  for (const std::string& error : baked.errors) std::cerr << error << '\n';
}

PackWriter bake_or_fail(FolderBaker& baker) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::seconds between_reports(1);
  Clock::time_point last_report = Clock::now();
  const auto report = [&](const fs::path& file, std::size_t done, std::size_t count) {
    constexpr std::uintmax_t slow_size = 1U << 20U;
    std::error_code gone;
    if (Clock::now() - last_report < between_reports && fs::file_size(file, gone) < slow_size)
      return;
    last_report = Clock::now();
    std::cerr << '[' << done + 1 << '/' << count << "] baking " << file.string() << '\n';
  };
  BakedFolder baked = baker.bake_once(report);
  print_messages(baked);
  if (const std::size_t count = baked.errors.size(); count != 0) {
    throw host::Failure(std::to_string(count) + (count == 1 ? " file" : " files") +
                        " could not be baked, so nothing was written. To leave a file out, write "
                        "its name on a line of " +
                        (baker.folder() / ignore_file_name).string());
  }
  return std::move(baked.pack);
}

}  // namespace kohaku::bake
