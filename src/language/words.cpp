// Finds a phrase's translation, and puts its arguments in.
#include <algorithm>
#include <kohaku/language/language.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Catalog;
using detail::LanguageSetup;
using detail::PhraseRecord;

namespace {

constinit const detail::PhraseUse* first_listed_phrase = nullptr;

void require_arguments(const PhraseRecord& phrase, std::size_t given) {
  if (given == phrase.argument_count) return;
  panic(Status(Error::out_of_range, "the phrase '", phrase.plural(), "' takes ",
               phrase.argument_count, " arguments, and was given ", given));
}

}  // namespace

void detail::PhraseUse::add(const PhraseRecord& listed) {
  if (phrase != nullptr) return;
  phrase = &listed;
  next = std::exchange(first_listed_phrase, this);
}

const detail::PhraseUse* detail::first_phrase_use() { return first_listed_phrase; }

Words Words::from_parameters(const Language& language, const Pack& pack,
                             const LanguageSetup& setup) {
  return {pack, setup, language.code};
}

Words::Words(const Pack& pack, const LanguageSetup& setup, std::string_view code)
    : pack_(&pack), setup_(&setup), code_(setup.source.code) {
  static_cast<void>(&detail::list_kind<Catalog>);
  std::optional<Pack::Entry> entry = pack.find(name_hash(code), Catalog::tag);
  // The source language may have a file too, for its fonts or its plurals.
  if (!entry) entry = pack.find(name_hash(code_), Catalog::tag);
  if (!entry) return;
  code_ = entry->name;
  catalog_ = Catalog::read(entry->data);
}

std::string_view Words::form_of(const PhraseRecord& phrase, std::uint32_t count) const {
  const Bytes found = catalog_.find(phrase.key);
  ByteReader in(found);
  const std::uint32_t forms = in.u8();
  if (forms == 0) return count == 1 ? phrase.singular() : phrase.plural();
  if (forms > 1 && phrase.has_plural()) {
    const Bytes rule = bytes_of(ByteReader(catalog_.rest).text());
    for (std::uint32_t skipped = std::min(detail::plural_form(rule, count), forms - 1); skipped > 0;
         --skipped) {
      static_cast<void>(in.text());
    }
  }
  return in.text();
}

std::string_view Words::operator()(Phrase phrase) const {
  require_arguments(*phrase.record_, 0);
  return form_of(*phrase.record_, 1);
}

Text<LanguageSetup::longest_filled> Words::filled(
    Phrase phrase, std::optional<std::uint32_t> count,
    std::initializer_list<detail::Piece> arguments) const {
  const PhraseRecord& record = *phrase.record_;
  require_arguments(record, arguments.size());
  if (record.has_plural() && !count) {
    panic(Status(Error::out_of_range, "the first argument of '", record.plural(),
                 "' is its count, which must be an integer"));
  }
  const detail::ArgumentNames names = record.arguments();
  Text<LanguageSetup::longest_filled> text;
  bool fits = true;
  for (std::string_view rest = form_of(record, count.value_or(1)); fits && !rest.empty();) {
    const detail::PhrasePart part = detail::take_part(rest);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(names, part.argument) - names.begin());
    fits =
        text.append(part.words) && (index == names.size() || text.append(arguments.begin()[index]));
  }
  const std::string_view fitted = setup_->fitted(record, text);
  if (fitted.size() != text.size()) text.assign(fitted);
  return text;
}

}  // namespace kohaku
