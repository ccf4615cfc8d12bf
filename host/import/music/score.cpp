// Reads the statements of a .tune file, and spells out the phrases and repeats of each channel.
#include "import/music/score.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <sstream>

#include "common/suggest.hpp"

namespace kohaku::bake::music {
namespace {

using Words = std::span<const Word>;
constexpr std::size_t nowhere = std::string_view::npos;

constexpr std::size_t most_written_channels = 16;
constexpr std::size_t most_instruments = 256;
constexpr std::size_t most_words_played = 1'000'000;
constexpr int deepest_nesting = 32;
constexpr int lowest_key = 12;    // c0
constexpr int highest_key = 131;  // b9
/// In quarter notes. Sums of triplets are not exact.
constexpr double same_time = 1e-6;

constexpr std::array<std::string_view, 5> statement_words{"tempo", "meter", "instrument", "phrase",
                                                          "channel"};
/// Each is 3 dB above the one before, and the last is the instrument's own volume.
constexpr std::array<std::string_view, 7> dynamic_words{"ppp", "pp", "p", "mp", "mf", "f", "ff"};

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  for (std::size_t at = 0; (at = text.find_first_not_of(" \t\n", at)) != nowhere;) {
    if (text.substr(at).starts_with("//")) {
      at = text.find('\n', at);
      continue;
    }
    std::size_t end = at + 1;
    while (text[at] != '[' && text[at] != '|' && end < text.size() &&
           std::string_view(" \t\n[]|").find(text[end]) == nowhere &&
           !text.substr(end).starts_with("//")) {
      ++end;
    }
    words.push_back({text.substr(at, end - at), at});
    at = end;
  }
  return words;
}

std::optional<int> whole_in(std::string_view text, int least, int most) {
  const std::optional<double> number = decimal_in(text);
  if (!number || *number < least || *number > most || *number != std::floor(*number))
    return std::nullopt;
  return static_cast<int>(*number);
}

/// From "c4", "f#5" or "bb2".
std::optional<int> key_in(std::string_view text) {
  const std::size_t step =
      text.empty() ? nowhere : std::string_view("c d ef g a b").find(text.front());
  if (step == nowhere || text.size() < 2 || text.size() > 3 || text.back() < '0' ||
      text.back() > '9')
    return std::nullopt;
  if (text.size() == 3 && text[1] != '#' && text[1] != 'b') return std::nullopt;
  const int accidental = text.size() == 2 ? 0 : text[1] == '#' ? 1 : -1;
  return (text.back() - '0' + 1) * 12 + static_cast<int>(step) + accidental;
}

std::string quarters_text(double quarters) {
  std::ostringstream text;
  text << quarters << (std::abs(quarters - 1) < same_time ? " quarter note" : " quarter notes");
  return text.str();
}

bool is_statement(const Word& word) { return std::ranges::count(statement_words, word.text) != 0; }

class ScoreReader {
 public:
  explicit ScoreReader(const Source& file) : file_(file), words_(words_of(file.text())) {}

  Score read() {
    for (auto at = words_.begin(); at != words_.end();) {
      if (!is_statement(*at)) {
        fail(*at, "a tune starts with tempo, meter, instrument, phrase or channel, not " +
                      in_quotes(at->text));
      }
      const auto end = std::find_if(at + 1, words_.end(), is_statement);
      read_statement(*at, Words(at + 1, end));
      at = end;
    }
    if (channels_.empty())
      file_.fail("the tune has no channel; write one, as in: channel c5/8 e5 g5/4");
    std::vector<double> lengths;
    for (const auto& [keyword, words] : channels_) {
      score_.channels.emplace_back();
      now_ = 0;
      Manner manner;
      play(words, manner, 0);
      if (now_ == 0) fail(keyword, "this channel has no notes");
      lengths.push_back(now_);
    }
    score_.length = std::ranges::max(lengths);
    if (loop_mark_) check_loop(*loop_mark_, lengths);
    return std::move(score_);
  }

 private:
  /// What holds from one note to the next. A phrase starts with that of its caller.
  struct Manner {
    double length = 1;
    std::size_t instrument = 0;
    double loudness = 1;
    int transposed = 0;
  };

  [[noreturn]] void fail(const Word& at, const std::string& message) const {
    file_.fail(at.offset, message);
  }

  void read_statement(const Word& keyword, Words rest) {
    if (keyword.text == "channel") {
      if (channels_.size() == most_written_channels)
        fail(keyword, "a tune has at most 16 channels");
      channels_.emplace_back(keyword, rest);
    } else if (keyword.text == "phrase") {
      const std::string name = new_name(keyword, rest);
      phrases_[name] = rest.subspan(1);
    } else if (keyword.text == "instrument") {
      if (instruments_.size() == most_instruments)
        fail(keyword, "a tune has at most 256 instruments");
      instruments_[new_name(keyword, rest)] = score_.instruments.size();
      score_.instruments.push_back(read_instrument(file_, rest.subspan(1)));
    } else {
      if (!stated_.insert(keyword.text).second)
        fail(keyword, "a tune has only one " + std::string(keyword.text));
      if (rest.size() > 1)
        fail(rest[1], in_quotes(rest[1].text) +
                          " belongs to nothing; notes go after 'channel' or 'phrase NAME'");
      const std::string_view value = rest.empty() ? "" : rest.front().text;
      if (keyword.text == "tempo")
        read_tempo(keyword, value);
      else
        read_meter(keyword, value);
    }
  }

  void read_tempo(const Word& keyword, std::string_view value) {
    score_.tempo = decimal_in(value).value_or(0);
    if (score_.tempo < 20 || score_.tempo > 600)
      fail(keyword, "'tempo' takes the quarter notes a minute, from 20 to 600");
  }

  void read_meter(const Word& keyword, std::string_view value) {
    const std::size_t slash = std::min(value.find('/'), value.size());
    const std::optional<int> beats = whole_in(value.substr(0, slash), 1, 64);
    const std::optional<int> beat =
        whole_in(value.substr(std::min(slash + 1, value.size())), 1, 64);
    if (!beats || !beat) fail(keyword, "'meter' takes a fraction, such as 3/4 or 6/8");
    bar_ = 4.0 * *beats / *beat;
  }

  std::string new_name(const Word& keyword, Words rest) const {
    if (rest.empty()) fail(keyword, in_quotes(keyword.text) + " needs a name");
    std::string name(rest.front().text);
    if (name.find_first_of("=/+-~>[]|") != nowhere || key_in(name) || name == "r" ||
        name == "loop" || std::ranges::count(dynamic_words, name) != 0) {
      fail(rest.front(), in_quotes(name) + " means something else in a tune, so the " +
                             std::string(keyword.text) + " needs another name");
    }
    if (instruments_.contains(name) || phrases_.contains(name))
      fail(rest.front(), "the name " + in_quotes(name) + " is taken");
    return name;
  }

  void play(Words words, Manner& manner, int depth) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      const Word& word = words[i];
      count_work(word, depth);
      const auto* dynamic = std::ranges::find(dynamic_words, word.text);
      if (word.text == "[") {
        i += play_repeat(words.subspan(i), manner, depth);
      } else if (word.text.starts_with(']')) {
        fail(word, "this ] has no [");
      } else if (word.text == "|") {
        check_bar(word);
      } else if (word.text == "loop") {
        mark_loop(word);
      } else if (dynamic != dynamic_words.end()) {
        manner.loudness = std::pow(0.5, static_cast<double>(dynamic_words.end() - dynamic - 1) / 2);
      } else if (const auto named = instruments_.find(word.text); named != instruments_.end()) {
        manner.instrument = named->second;
      } else if (!play_phrase(word, manner, depth)) {
        play_note(word, manner);
      }
    }
  }

  void count_work(const Word& word, int depth) {
    if (depth > deepest_nesting)
      fail(word, "phrases and repeats lie over 32 deep here; does a phrase play itself?");
    if (++words_played_ > most_words_played)
      fail(word, "with its repeats, the tune has over a million words");
  }

  /// Returns the index of the closing word.
  std::size_t play_repeat(Words words, Manner& manner, int depth) {
    std::size_t close = 0;
    for (int open = 1; open != 0;) {
      if (++close == words.size()) fail(words.front(), "this [ has no ]");
      count_work(words[close], depth);
      if (words[close].text == "[") ++open;
      if (words[close].text.starts_with(']')) --open;
    }
    const std::string_view mark = words[close].text;
    const std::optional<int> times =
        mark.starts_with("]x") ? whole_in(mark.substr(2), 1, 999) : std::nullopt;
    if (!times) fail(words[close], "a repeat ends with how often it plays, as in ]x2, up to 999");
    // Every round starts alike, as it does on paper.
    const Manner at_start = manner;
    for (int round = 0; round < *times; ++round) {
      count_work(words[close], depth);
      manner = at_start;
      play(words.subspan(1, close - 1), manner, depth + 1);
    }
    return close;
  }

  bool play_phrase(const Word& word, Manner manner, int depth) {
    const std::size_t sign = word.text.find_first_of("+-");
    const auto phrase = phrases_.find(word.text.substr(0, sign));
    if (phrase == phrases_.end()) return false;
    const std::optional<int> semitones =
        sign == nowhere ? 0 : whole_in(word.text.substr(sign), -48, 48);
    if (!semitones)
      fail(word, "a phrase moves by up to 48 semitones, as in " + phrase->first + "+12");
    manner.transposed += *semitones;
    play(phrase->second, manner, depth + 1);
    return true;
  }

  void play_note(const Word& word, Manner& manner) {
    std::string_view text = word.text;
    Note note{.kind = Note::Kind::struck,
              .start = now_,
              .instrument = manner.instrument,
              .loudness = manner.loudness};
    std::vector<Note>& notes = score_.channels.back();
    if (text.starts_with('~') || text.starts_with('>')) {
      note.kind = text.starts_with('~') ? Note::Kind::slurred : Note::Kind::slid;
      text.remove_prefix(1);
      if (notes.empty() || notes.back().kind == Note::Kind::rest)
        fail(word,
             "there is no note just before " + in_quotes(word.text) + " for it to go on from");
    }
    const std::size_t slash = text.find('/');
    if (text.substr(0, slash) == "r" && note.kind == Note::Kind::struck) {
      note.kind = Note::Kind::rest;
    } else if (const std::optional<int> key = key_in(text.substr(0, slash))) {
      note.key = *key + manner.transposed;
      if (note.key < lowest_key || note.key > highest_key)
        fail(word, "this note comes to lie outside c0 to b9");
    } else {
      refuse_word(word);
    }
    if (slash != nowhere) manner.length = length_in(word, text.substr(slash + 1));
    note.length = manner.length;
    notes.push_back(note);
    now_ += note.length;
    if (now_ / score_.tempo > longest_tune_minutes)
      fail(word, "the tune is over 20 minutes long here, which is the limit");
  }

  [[noreturn]] void refuse_word(const Word& word) const {
    std::vector<std::string> known(statement_words.begin(), statement_words.end());
    for (const auto& [name, index] : instruments_) known.push_back(name);
    for (const auto& [name, words] : phrases_) known.push_back(name);
    fail(word, in_quotes(word.text) +
                   " is no instrument or phrase, and no note such as c4, f#5/8 or bb3/2." +
                   host::did_you_mean(word.text, known));
  }

  /// From "4", "8.", "8t", "40ms", or a sum such as "2+8".
  [[nodiscard]] double length_in(const Word& word, std::string_view text) const {
    double quarters = 0;
    for (std::size_t at = 0; at <= text.size();) {
      const std::size_t end = std::min(text.find('+', at), text.size());
      const std::string_view part = text.substr(at, end - at);
      const std::size_t digits = std::min(part.find_first_of(".t"), part.size());
      const std::optional<int> fraction = whole_in(part.substr(0, digits), 1, 64);
      static const std::map<std::string_view, double> factors{
          {"", 1}, {".", 1.5}, {"..", 1.75}, {"t", 2.0 / 3}};
      const auto factor = factors.find(part.substr(digits));
      if (const std::optional<double> seconds = seconds_in(part); seconds && *seconds >= 0.005) {
        quarters += *seconds * score_.tempo / 60;
      } else if (fraction && factor != factors.end()) {
        quarters += 4 * factor->second / *fraction;
      } else {
        fail(word, in_quotes(text) +
                       " is no length; write one such as 4, 8., 8t or 2+8, from 1 to 64, or a time "
                       "from 5ms");
      }
      at = end + 1;
    }
    return quarters;
  }

  void check_bar(const Word& word) const {
    const double over = std::remainder(now_, bar_);
    if (std::abs(over) < same_time) return;
    fail(word, "this bar line comes " + quarters_text(std::abs(over)) +
                   (over > 0 ? " late" : " early") + ", in channel " +
                   std::to_string(score_.channels.size()) + "; a bar has " + quarters_text(bar_));
  }

  void mark_loop(const Word& word) {
    if (loop_mark_ && std::abs(now_ - score_.loop_start) > same_time) {
      fail(word, "this 'loop' comes after " + quarters_text(now_) + ", but the one in line " +
                     std::to_string(file_.line_of(loop_mark_->offset)) + " after " +
                     quarters_text(score_.loop_start));
    }
    loop_mark_ = word;
    score_.loop_start = now_;
  }

  void check_loop(const Word& mark, const std::vector<double>& lengths) const {
    for (std::size_t i = 0; i < lengths.size(); ++i) {
      if (score_.length - lengths[i] < same_time) continue;
      fail(channels_[i].first,
           "this channel is " + quarters_text(score_.length - lengths[i]) +
               " shorter than the longest; in a tune with a 'loop', all end together");
    }
    if (score_.length - score_.loop_start < same_time)
      fail(mark, "nothing comes after this 'loop'");
  }

  const Source& file_;
  const std::vector<Word> words_;
  /// The first instrument is the one that a channel has until it names another.
  Score score_{.instruments = {Instrument()}, .channels = {}};
  std::map<std::string, std::size_t, std::less<>> instruments_;
  std::map<std::string, Words, std::less<>> phrases_;
  std::set<std::string_view> stated_;
  std::vector<std::pair<Word, Words>> channels_;
  std::optional<Word> loop_mark_;
  double bar_ = 4;
  double now_ = 0;
  std::size_t words_played_ = 0;
};

}  // namespace

bool has_statement(const Source& file) {
  return std::ranges::any_of(words_of(file.text()), is_statement);
}

Score read_score(const Source& file) { return ScoreReader(file).read(); }

}  // namespace kohaku::bake::music
