#include "bake/translation_check.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "bake/glyph_check.hpp"
#include "import/node.hpp"

namespace kohaku::bake {
namespace {

using detail::Catalog;
using detail::PhrasePlace;
using detail::PhraseRecord;

/// Enough for any 16-bit number.
constexpr std::size_t usual_argument_bytes = 5;
constexpr std::size_t most_gaps_listed = 10;
/// For Chinese, msginit leaves the rule out.
constexpr const char* rule_advice =
    "the header needs the language's Plural-Forms, as \"nplurals=1; plural=0;\" for one form";

/// What a catalog holds for one key.
struct BakedEntry {
  std::vector<std::string_view> forms{};
  std::size_t line = 0;  ///< 0 if there is no such entry.
  std::size_t max_length = 0;
  std::uint64_t marks = 0;
};

BakedEntry baked_entry(const Catalog& catalog, std::uint32_t key) {
  ByteReader in(catalog.find(key));
  BakedEntry entry{std::vector<std::string_view>(in.u8())};
  for (std::string_view& form : entry.forms) form = in.text();
  entry.line = in.varint();
  entry.max_length = in.varint();
  entry.marks = in.varint();
  return entry;
}

std::string phrase_name(const PhraseRecord& phrase) {
  return in_quotes(phrase.singular()) +
         (phrase.context().empty() ? "" : " in the context " + in_quotes(phrase.context()));
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::size_t character_count(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

std::set<std::string_view> arguments_in(std::string_view text) {
  std::set<std::string_view> names;
  while (!text.empty()) names.insert(detail::take_part(text).argument);
  names.erase("");
  return names;
}

std::size_t filled_size(std::string_view text, std::size_t bytes_an_argument) {
  std::size_t size = 0;
  while (!text.empty()) {
    const detail::PhrasePart part = detail::take_part(text);
    size += part.words.size() + (part.argument.empty() ? 0 : bytes_an_argument);
  }
  return size;
}

/// The work on one language. With no catalog, that is the source language.
class LanguageCheck {
 public:
  LanguageCheck(const Pack& pack, const Pack::Entry& asset, const Phrases& phrases,
                const TextPlaces& places, std::vector<TranslationFinding>& findings)
      : pack_(pack),
        asset_(asset),
        phrases_(phrases),
        places_(places),
        findings_(findings),
        catalog_(is_source() ? Catalog() : Catalog::read(asset.data)),
        facts_(catalog_.facts()),
        name_(is_source() ? places.source.name : facts_.name) {}

  void run() {
    if (!facts_.problem.empty()) {
      findings_.push_back({asset_, true, std::string(facts_.problem)});
      return;
    }
    if (!has_its_fonts()) return;
    GlyphCheck glyphs(pack_, catalog_);
    for (const PhraseRecord* phrase : phrases_) {
      const BakedEntry entry = baked_entry(catalog_, phrase->key);
      if (!entry.forms.empty() && has_right_forms(*phrase, entry)) check_forms(*phrase, entry);
      if (entry.forms.empty() && !is_source()) note_gap(*phrase, entry);
      for (const std::string_view text : shown_texts(*phrase)) {
        check_size(*phrase, text, entry.line);
        glyphs.look_at(text, places_.font_for(*phrase), entry.line);
      }
      if (phrase->place == PhrasePlace::language_choice)
        glyphs.look_at(name_, places_.menu_font, 0);
    }
    report_gaps();
    report_spare_entries();
    for (const GlyphCheck::Finding& lack : glyphs.findings()) {
      report(lack.is_certain && !is_source(), lack.line, lack.message);
    }
  }

 private:
  [[nodiscard]] bool is_source() const { return asset_.data.empty(); }

  void report(bool is_error, std::size_t line, const std::string& cause) {
    std::string message = std::string(facts_.file) + (line == 0 ? "" : ":" + std::to_string(line)) +
                          (is_error ? ": " : ": warning: ") +
                          (is_source() ? "in the game's own phrases, " : "") + cause;
    // A text that is shown in two places is looked at twice.
    if (said_.insert(message).second) findings_.push_back({asset_, is_error, std::move(message)});
  }

  bool has_its_fonts() {
    const auto exists = [&](std::uint32_t id) { return pack_.find(id, Font::tag).has_value(); };
    if ((catalog_.font == 0 || exists(catalog_.font)) &&
        std::ranges::all_of(catalog_.swaps, [&](const detail::FontSwap& swap) {
          return exists(swap.from) && exists(swap.to);
        })) {
      return true;
    }
    std::string names;
    for (std::size_t i = 0; i < pack_.size(); ++i) {
      if (pack_[i].kind == Font::tag)
        names += (names.empty() ? "" : ", ") + in_quotes(pack_[i].name);
    }
    findings_.push_back({asset_, true,
                         std::string(facts_.file) + ".ron: a font that it names is not among the " +
                             "assets, which have " + (names.empty() ? "none" : names)});
    return false;
  }

  /// The translations, or else the source texts.
  [[nodiscard]] std::vector<std::string_view> shown_texts(const PhraseRecord& phrase) const {
    std::vector<std::string_view> forms = baked_entry(catalog_, phrase.key).forms;
    if (forms.empty()) return {phrase.singular(), phrase.plural()};
    return forms;
  }

  void note_gap(const PhraseRecord& phrase, const BakedEntry& entry) {
    // A file for the source language need hold only what it changes.
    if (asset_.name == places_.source.code || !gap_keys_.insert(phrase.key).second) return;
    std::string cause = " is not translated";
    if (phrase.has_plural()) {
      cause += facts_.plural_forms == 0
                   ? std::string(", and ") + rule_advice
                   : "; it needs " + counted(facts_.plural_forms, "form") + ", and no empty one";
    }
    if (entry.line == 0) cause = " is missing";
    if ((entry.marks & detail::entry_is_fuzzy) != 0) cause = " is marked fuzzy";
    gaps_.emplace_back(entry.line, phrase_name(phrase) + cause);
  }

  void report_gaps() {
    if (gaps_.empty()) return;
    const std::string count = counted(gaps_.size(), "text");
    if (facts_.is_unfinished) {
      return report(false, gaps_[0].first,
                    "the source language stands in for " + count + "; " + gaps_[0].second);
    }
    for (std::size_t i = 0; i < std::min(gaps_.size(), most_gaps_listed); ++i)
      report(true, gaps_[i].first, gaps_[i].second);
    report(true, 0,
           "it lacks " + count + ". The game's --write-texts FILE gives a template to merge; " +
               "to allow gaps, write (unfinished: true) in " + std::string(facts_.file) + ".ron");
  }

  void report_spare_entries() {
    std::set<std::uint32_t> used;
    for (const PhraseRecord* phrase : phrases_) used.insert(phrase->key);
    std::vector<std::size_t> lines;
    for (const detail::CatalogEntry& entry : catalog_.entries) {
      if (!used.contains(entry.key)) lines.push_back(baked_entry(catalog_, entry.key).line);
    }
    if (lines.empty()) return;
    report(false, std::ranges::min(lines),
           "the game has no phrase for this entry" +
               (lines.size() == 1 ? "" : " and " + std::to_string(lines.size() - 1) + " more"));
  }

  bool has_right_forms(const PhraseRecord& phrase, const BakedEntry& entry) {
    std::string cause;
    if (phrase.has_plural() != ((entry.marks & detail::entry_is_plural) != 0)) {
      cause = phrase.has_plural() ? " has a plural in the game, but no msgid_plural here"
                                  : " has no plural in the game, but a msgid_plural here";
    } else if (phrase.has_plural() && facts_.plural_forms == 0) {
      cause = std::string(" has a plural, so ") + rule_advice;
    } else if (phrase.has_plural() && entry.forms.size() != facts_.plural_forms) {
      cause = " has " + counted(entry.forms.size(), "form") +
              ", and the header's Plural-Forms has " + std::to_string(facts_.plural_forms);
    }
    if (!cause.empty()) report(true, entry.line, phrase_name(phrase) + cause);
    return cause.empty();
  }

  /// As gettext judges it. Russian's first form is also for 21, so it cannot just say "one".
  [[nodiscard]] bool is_for_few_counts(std::size_t form) const {
    constexpr std::uint32_t highest_tried = 1000;
    constexpr int few = 5;
    int counts = 0;
    for (std::uint32_t count = 0; count <= highest_tried && counts <= few; ++count)
      counts += detail::plural_form(facts_.plural_rule, count) == form ? 1 : 0;
    return counts <= few;
  }

  void check_arguments(const PhraseRecord& phrase, const BakedEntry& entry, std::size_t form,
                       const std::string& subject) {
    const detail::ArgumentNames known = phrase.arguments();
    const std::set<std::string_view> found = arguments_in(entry.forms[form]);
    const auto braced = [](std::string_view name) {
      return in_quotes("{" + std::string(name) + "}");
    };
    for (const std::string_view name : found) {
      if (std::ranges::find(known, name) != known.end()) continue;
      report(true, entry.line, subject + " has " + braced(name) + ", which the game does not give");
    }
    const std::set<std::string_view> in_singular = arguments_in(phrase.singular());
    for (const std::string_view name : arguments_in(phrase.plural())) {
      if (found.contains(name)) continue;
      const bool is_count = phrase.has_plural() && name == known[0];
      if ((is_count || !in_singular.contains(name)) && is_for_few_counts(form)) continue;
      report(true, entry.line, subject + " lacks " + braced(name));
    }
  }

  void check_forms(const PhraseRecord& phrase, const BakedEntry& entry) {
    for (std::size_t form = 0; form < entry.forms.size(); ++form) {
      const std::string subject =
          (phrase.has_plural() ? "msgstr[" + std::to_string(form) + "]" : "the translation") +
          " of " + phrase_name(phrase);
      check_arguments(phrase, entry, form, subject);
      const std::size_t length = character_count(entry.forms[form]);
      if (entry.max_length == 0 || length <= entry.max_length) continue;
      report(true, entry.line,
             subject + " has " + counted(length, "character") + ", and its max-length is " +
                 std::to_string(entry.max_length));
    }
  }

  /// What shares the phrase's widget.
  [[nodiscard]] std::string_view companion_of(const PhraseRecord& phrase) const {
    if (phrase.place == PhrasePlace::language_choice) return name_;
    if (phrase.place != PhrasePlace::choice) return {};
    const auto is_named_so = [&](const PhraseRecord* other) {
      return other->place == PhrasePlace::menu && other->singular() == phrase.context();
    };
    // Of those with that text, one without a context is meant.
    const PhraseRecord* caption = nullptr;
    for (const PhraseRecord* other : phrases_) {
      if (is_named_so(other) && (caption == nullptr || other->context().empty())) caption = other;
    }
    if (caption == nullptr) return phrase.context();
    return std::ranges::max(shown_texts(*caption), {}, &std::string_view::size);
  }

  void check_size(const PhraseRecord& phrase, std::string_view text, std::size_t line) {
    const std::optional<std::size_t> room = places_.room_for(phrase);
    if (!room) return;
    const std::string_view companion = companion_of(phrase);
    const auto size_with = [&](std::size_t bytes_an_argument) {
      return filled_size(text, bytes_an_argument) + filled_size(companion, bytes_an_argument);
    };
    if (size_with(usual_argument_bytes) <= *room) return;
    const std::string holds = place_name(phrase) + " holds " + counted(*room, "byte");
    if (const std::size_t size = size_with(1); size > *room) {
      const std::size_t surplus = ((size - *room) * character_count(text) - 1) / text.size() + 1;
      report(true, line,
             phrase_name(phrase) + " is too long: it takes " + counted(size, "byte") +
                 (companion.empty() ? "" : " with " + in_quotes(companion)) + ", and " + holds +
                 "; shorten it by about " + counted(surplus, "character"));
    } else {
      report(false, line,
             phrase_name(phrase) + " leaves under 5 bytes for each argument, since " + holds);
    }
  }

  const Pack& pack_;
  Pack::Entry asset_;
  const Phrases& phrases_;
  const TextPlaces& places_;
  std::vector<TranslationFinding>& findings_;
  Catalog catalog_;
  detail::CatalogFacts facts_;
  std::string_view name_;
  std::set<std::string> said_;
  std::set<std::uint32_t> gap_keys_;
  std::vector<std::pair<std::size_t, std::string>> gaps_;  ///< Their lines and causes.
};

/// Two phrases with one key would share a translation.
void check_keys(const Phrases& phrases, std::vector<TranslationFinding>& findings) {
  std::map<std::uint32_t, const PhraseRecord*> by_key;
  for (const PhraseRecord* phrase : phrases) {
    const PhraseRecord& first = *by_key.try_emplace(phrase->key, phrase).first->second;
    if (first.singular() == phrase->singular() && first.plural() == phrase->plural() &&
        first.has_plural() == phrase->has_plural()) {
      continue;
    }
    findings.push_back({{},
                        true,
                        ": the game's phrases " + in_quotes(first.literal) + " and " +
                            in_quotes(phrase->literal) +
                            " would share a translation; give one of them another context"});
  }
}

}  // namespace

std::vector<TranslationFinding> check_translations(const Pack& pack, const Phrases& phrases,
                                                   const TextPlaces& places) {
  std::vector<TranslationFinding> findings;
  if (phrases.empty()) return findings;
  check_keys(phrases, findings);
  if (!pack.find(name_hash(places.source.code), Catalog::tag))
    LanguageCheck(pack, {}, phrases, places, findings).run();
  for (std::size_t i = 0; i < pack.size(); ++i) {
    if (pack[i].kind == Catalog::tag && Catalog::check(pack[i].data))
      LanguageCheck(pack, pack[i], phrases, places, findings).run();
  }
  return findings;
}

}  // namespace kohaku::bake
