#include "import/live_pack.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>
#include <kohaku/pack/sheet.hpp>
#include <utility>

#include "bake/refresh.hpp"
#include "bake/trial.hpp"

namespace kohaku::bake {
namespace {

using Key = std::pair<std::string, std::uint32_t>;

/// Code may still hold a view of an older pack, so those are kept while they take less than this.
constexpr std::size_t most_kept_bytes = std::size_t{256} << 20U;

Pack opened(Bytes bytes) {
  Pack pack;
  host::require(pack.open(bytes));
  return pack;
}

/// Code names animations, and playing one that is gone would end the game.
std::string lost_animation(const Asset& edited, const Pack& current) {
  const auto old = edited.kind.tag == Sheet::tag ? current.find(Handle<Sheet>::named(edited.name)) : std::nullopt;
  for (int i = 0; old && i < old->animation_count(); ++i) {
    const std::string_view name = old->animation(i).name;
    if (!Sheet::read(bytes_of(edited.data)).find_animation(name)) {
      return "the sheet " + in_quotes(edited.name) + " has lost the animation " + in_quotes(name) +
             ", which the game may play; build the game again to drop it";
    }
  }
  return {};
}

std::string laid_over(const Pack& below, const std::map<Key, const Asset*>& above) {
  PackWriter writer;
  for (const auto& [key, asset] : above) writer.add(*asset);
  for (std::size_t i = 0; i < below.size(); ++i) {
    const Pack::Entry entry = below[i];
    const std::string name(entry.name);
    if (above.contains({name, entry.kind})) continue;
    writer.add({name, {entry.kind, "", ""}, std::string(text_of(entry.data))});
  }
  return writer.bytes();
}

}  // namespace

LivePack::LivePack(const std::filesystem::path& folder, Bytes embedded)
    : folder_(folder), baker_(folder), bytes_(embedded) {}

LivePack::News LivePack::update() {
  News news;
  if (!baker_.changed()) return news;
  try {
    BakedFolder baked = baker_.bake();
    news.messages = std::move(baked.warnings);
    news.messages.insert(news.messages.end(), baked.errors.begin(), baked.errors.end());
    std::string merged = merged_with(baked.pack, opened(bytes_), news);
    if (!news.changed.empty()) keep(std::move(merged));
    last_failure_.clear();
  } catch (const host::Failure& failure) {
    news.changed.clear();
    if (std::exchange(last_failure_, failure.what()) != failure.what()) news.messages.emplace_back(failure.what());
  }
  return news;
}

std::string LivePack::merged_with(const PackWriter& baked, const Pack& current, News& news) const {
  std::map<Key, const Asset*> edited;
  for (const Asset* asset : baked.assets()) {
    const std::optional<Pack::Entry> old = current.find(name_hash(asset->name), asset->kind.tag);
    if (old && text_of(old->data) == asset->data) continue;
    if (std::string loss = lost_animation(*asset, current); !loss.empty()) {
      news.messages.push_back(std::move(loss));
    } else {
      edited[{asset->name, asset->kind.tag}] = asset;
    }
  }
  // Holding back one faulty asset may mend or break another, so the rest is tried again.
  while (!edited.empty()) {
    std::string merged = laid_over(current, edited);
    const Pack pack = opened(bytes_of(merged));
    const std::vector<Fault> faults = find_faults(pack);
    if (faults.empty()) {
      for (const auto& [key, asset] : edited) news.changed.push_back(key.first);
      return merged;
    }
    const Fault& first = faults.front();
    news.messages.push_back((folder_ / "").string() + first.message);
    if (edited.erase({std::string(first.asset.name), first.asset.kind}) != 0) continue;
    // It has not changed itself, so a prefab that it uses is at fault, or else anything may be.
    if (std::erase_if(edited, [](const auto& one) { return one.first.second == Prefab::tag; }) == 0) break;
  }
  return {};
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

void LivePack::load_into(Engine& engine) const {
  const Pack before = engine.app().pack();
  host::require(engine.load_pack(bytes_));
  refresh_entities(engine.world(), before, engine.app().pack());
}

}  // namespace kohaku::bake
