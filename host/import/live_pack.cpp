#include "import/live_pack.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>
#include <kohaku/input/bindings.hpp>
#include <kohaku/language/detail/catalog.hpp>
#include <kohaku/pack/sheet.hpp>
#include <kohaku/text/font.hpp>
#include <utility>

#include "bake/refresh.hpp"
#include "bake/sheets.hpp"
#include "bake/trial.hpp"

namespace kohaku::bake {
namespace {

using Key = std::pair<std::string, std::uint32_t>;

/// Code may still hold a view of an older pack, so those are kept while they take less than this.
constexpr std::size_t most_kept_bytes = std::size_t{256} << 20U;

/// Beyond this many reloads, the oldest two are taken back together.
constexpr std::size_t most_reloads = 32;

Pack opened(Bytes bytes) {
  Pack pack;
  host::require(pack.open(bytes));
  return pack;
}

/// What code may ask an asset for by name. Asking for one that is gone would end the game.
std::set<std::string> names_in(std::uint32_t kind, Bytes data) {
  std::set<std::string> names;
  if (kind == Sheet::tag) {
    const Sheet sheet = Sheet::read(data);
    for (int i = 0; i < sheet.animation_count(); ++i)
      names.insert("animation " + in_quotes(sheet.animation(i).name));
    for (const std::string_view name : slice_names(data)) names.insert("slice " + in_quotes(name));
  } else if (kind == Bindings::tag) {
    const Bindings bindings = Bindings::read(data);
    for (const auto& axis : bindings.axes)
      names.insert("axis " + in_quotes(bindings.name_of(axis)));
    for (const auto& action : bindings.actions)
      names.insert("action " + in_quotes(bindings.name_of(action)));
  }
  return names;
}

std::string loss_in(const Asset& edited, const Pack::Entry& old) {
  const std::set<std::string> kept = names_in(old.kind, bytes_of(edited.data));
  for (const std::string& name : names_in(old.kind, old.data)) {
    if (!kept.contains(name)) {
      return in_quotes(edited.name) + " has lost the " + name +
             ", which the game may use; build the game again to drop it";
    }
  }
  return {};
}

Asset copy_of(const Pack::Entry& entry) {
  return {std::string(entry.name), {entry.kind, "", ""}, std::string(text_of(entry.data))};
}

std::string laid_over(const Pack& below, const std::map<Key, const Asset*>& above) {
  PackWriter writer;
  for (const auto& [key, asset] : above) writer.add(*asset);
  for (std::size_t i = 0; i < below.size(); ++i) {
    const Pack::Entry entry = below[i];
    if (!above.contains({std::string(entry.name), entry.kind})) writer.add(copy_of(entry));
  }
  return writer.bytes();
}

}  // namespace

LivePack::LivePack(const std::filesystem::path& folder, Bytes embedded, const TextPlaces* places)
    : folder_(folder), baker_(folder), bytes_(embedded), places_(places) {}

LivePack::News LivePack::update() {
  News news;
  const bool is_saved = baker_.changed();
  const bool is_retry = std::exchange(is_retry_due_, false) && !is_saved;
  if (!is_saved && !is_retry) return news;
  try {
    BakedFolder baked = baker_.bake();
    news.messages = std::move(baked.warnings);
    news.messages.insert(news.messages.end(), baked.errors.begin(), baked.errors.end());
    std::string merged = merged_with(baked, opened(bytes_), is_retry, news);
    if (is_retry) news.messages.clear();  // They have just been given.
    if (!news.changed.empty()) keep(std::move(merged));
    last_failure_.clear();
  } catch (const std::exception& failure) {
    news.changed.clear();
    if (std::exchange(last_failure_, failure.what()) != failure.what())
      news.messages.emplace_back(failure.what());
  }
  return news;
}

std::string LivePack::merged_with(const BakedFolder& baked, const Pack& current, bool is_retry,
                                  News& news) {
  std::map<Key, const Asset*> edited;
  for (const Asset* asset : baked.pack.assets()) {
    const std::optional<Pack::Entry> old = current.find(name_hash(asset->name), asset->kind.tag);
    if (old && text_of(old->data) == asset->data) continue;
    // A build takes what a cut sound has. Here it is most likely still being written.
    if (baked.cut_short.contains({asset->name, asset->kind.tag})) continue;
    if (std::string loss = old ? loss_in(*asset, *old) : ""; !loss.empty()) {
      news.messages.push_back(std::move(loss));
    } else {
      edited[{asset->name, asset->kind.tag}] = asset;
    }
  }
  if (!is_retry) put_off_taken_back(edited);
  // Holding back one faulty asset may mend or break another, so the rest is tried again.
  while (!edited.empty()) {
    std::string merged = laid_over(current, edited);
    const Pack pack = opened(bytes_of(merged));
    const std::vector<Fault> faults = find_faults(pack, nullptr, places_);
    if (faults.empty()) {
      for (const auto& [key, asset] : edited) {
        news.changed.push_back(key.first);
        const std::optional<Pack::Entry> old = current.find(name_hash(key.first), key.second);
        // A new asset has no older form, and may stay.
        replaced_.try_emplace(key, old ? copy_of(*old) : *asset);
      }
      return merged;
    }
    const Fault& first = faults.front();
    news.messages.push_back((folder_ / "").string() + first.message);
    // A font has the characters of the translations that it was baked with, so it waits for them.
    const bool held_fonts =
        first.asset.kind == detail::Catalog::tag &&
        std::erase_if(edited, [](const auto& one) { return one.first.second == Font::tag; }) != 0;
    if (edited.erase({std::string(first.asset.name), first.asset.kind}) != 0 || held_fonts)
      continue;
    // It has not changed itself, so a prefab that it uses is at fault, or else anything may be.
    if (std::erase_if(edited, [](const auto& one) { return one.first.second == Prefab::tag; }) == 0)
      break;
  }
  return {};
}

void LivePack::put_off_taken_back(std::map<Key, const Asset*>& edited) {
  is_retry_due_ = std::erase_if(edited, [&](const auto& one) {
                    return taken_back_.contains(crc32(bytes_of(one.second->data)));
                  }) != 0;
}

void LivePack::keep(std::string bytes) {
  // The first stays for good: the game's `build` may have kept text from it.
  std::size_t total = 0;
  for (std::size_t i = versions_.size(); i-- > 1;) {
    total += versions_[i].size();
    if (total > most_kept_bytes && i + 1 < versions_.size()) std::string().swap(versions_[i]);
  }
  bytes_ = bytes_of(versions_.emplace_back(std::move(bytes)));
}

void LivePack::note_reload(const Engine& engine, bool is_start) {
  if (replaced_.empty()) return;
  reloads_.push_back({Checkpoint(engine), std::exchange(replaced_, {}), is_start});
  if (reloads_.size() <= most_reloads) return;
  reloads_[0].replaced.merge(reloads_[1].replaced);
  reloads_.erase(reloads_.begin() + 1);
}

void LivePack::started(const Engine& engine) { note_reload(engine, true); }

void LivePack::load_into(Engine& engine) {
  note_reload(engine, false);
  const Pack before = engine.app().pack();
  host::require(engine.load_pack(bytes_));
  refresh_entities(engine.world(), before, engine.app().pack());
}

std::vector<std::string> LivePack::take_back(Engine& engine) {
  if (reloads_.empty()) return {};
  const Reload reload = std::move(reloads_.back());
  reloads_.pop_back();
  const Pack faulty = opened(bytes_);
  std::vector<std::string> names;
  std::map<Key, const Asset*> older;
  for (const auto& [key, asset] : reload.replaced) {
    names.push_back(key.first);
    older[key] = &asset;
    if (const auto entry = faulty.find(name_hash(key.first), key.second)) {
      taken_back_.insert(crc32(entry->data));
    }
  }
  keep(laid_over(faulty, older));
  reload.before.restore(engine);
  host::require(engine.load_pack(bytes_));
  if (reload.is_start) refresh_entities(engine.world(), faulty, engine.app().pack());
  return names;
}

}  // namespace kohaku::bake
