#include "import/po/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <kohaku/language/detail/catalog.hpp>

namespace kohaku::bake {
namespace {

using detail::PluralOp;

constexpr std::uint32_t most_plural_forms = 16;
constexpr std::size_t longest_plural_rule = 2000;

struct RuleOperator {
  std::string_view sign;
  int precedence;
  PluralOp op;
};

/// C's operators. Where one sign starts another, the longer comes first.
constexpr auto rule_operators = std::to_array<RuleOperator>({
    {"||", 1, PluralOp::either},
    {"&&", 2, PluralOp::both},
    {"==", 3, PluralOp::equal},
    {"!=", 3, PluralOp::unequal},
    {"<=", 4, PluralOp::less_or_equal},
    {">=", 4, PluralOp::greater_or_equal},
    {"<", 4, PluralOp::less},
    {">", 4, PluralOp::greater},
    {"+", 5, PluralOp::add},
    {"-", 5, PluralOp::subtract},
    {"*", 6, PluralOp::multiply},
    {"/", 6, PluralOp::divide},
    {"%", 6, PluralOp::remainder},
});

/// Gettext's library checks these rules, but does not offer its reader of them.
class RuleReader {
 public:
  RuleReader(std::string_view text, std::size_t line) : rest_(text), line_(line) {}

  PluralRule read() {
    if (rest_.size() > longest_plural_rule) fail("is too long");
    expect("nplurals");
    expect("=");
    const std::uint32_t forms = number();
    if (forms == 0 || forms > most_plural_forms) fail("must have 1 to 16 forms");
    expect(";");
    expect("plural");
    expect("=");
    condition();
    if (!take(";") && !rest_.empty()) fail_expecting("';'");
    // These are all the counts that real rules tell apart.
    for (std::uint32_t count = 0; count <= 1'000'000; count += count < 2000 ? 1U : 1000U) {
      const std::uint32_t form = detail::plural_form(bytes_of(program_), count);
      if (form < forms) continue;
      fail("gives form " + std::to_string(form) + " for " + std::to_string(count) +
           ", but has nplurals=" + std::to_string(forms));
    }
    return {static_cast<std::uint8_t>(forms), program_};
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw PoMistake(line_, "the header's Plural-Forms " + cause);
  }
  [[noreturn]] void fail_expecting(const std::string& what) const {
    fail("needs " + what + (rest_.empty() ? " at its end" : " before " + in_quotes(rest_)));
  }

  void skip_blanks() {
    while (rest_.starts_with(' ') || rest_.starts_with('\t')) rest_.remove_prefix(1);
  }
  bool take(std::string_view word) {
    skip_blanks();
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }
  void expect(std::string_view word) {
    if (!take(word)) fail_expecting(in_quotes(word));
  }
  std::uint32_t number() {
    skip_blanks();
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc()) fail_expecting("a number");
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return value;
  }

  void emit(PluralOp op, std::size_t operands) {
    program_ += static_cast<char>(op);
    depth_ = depth_ - operands + 1;
    if (depth_ > detail::deepest_plural_stack) fail("is nested too deeply");
  }

  void operand() {
    if (take("n")) {
      emit(PluralOp::count, 0);
    } else if (take("!")) {
      operand();
      emit(PluralOp::negate, 1);
    } else if (take("(")) {
      condition();
      expect(")");
    } else {
      std::array<std::byte, 5> room{};
      ByteWriter out(room);
      out.varint(number());
      emit(PluralOp::number, 0);
      program_ += text_of(out.written());
    }
  }

  /// Reads on for as long as the operators bind more tightly than that.
  void operations(int looser) {
    operand();
    while (true) {
      skip_blanks();
      const auto* next = std::ranges::find_if(
          rule_operators, [&](const RuleOperator& one) { return rest_.starts_with(one.sign); });
      if (next == rule_operators.end() || next->precedence <= looser) return;
      expect(next->sign);
      operations(next->precedence);
      emit(next->op, 2);
    }
  }

  void condition() {
    operations(0);
    if (!take("?")) return;
    condition();
    expect(":");
    condition();
    emit(PluralOp::select, 3);
  }

  std::string_view rest_;
  std::size_t line_;
  std::string program_;
  std::size_t depth_ = 0;
};

}  // namespace

PluralRule plural_rule_of(const PoFile& file) {
  const std::string rule = file.field("Plural-Forms");
  // A template has "nplurals=INTEGER; plural=EXPRESSION;".
  if (rule.empty() || rule.find("INTEGER") != std::string::npos) return {};
  return RuleReader(rule, file.header_line).read();
}

}  // namespace kohaku::bake
