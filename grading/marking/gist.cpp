#include "grading/marking/gist.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include "base/hash.h"
#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/executors/robot/robot.h"
#include "interpreter/fingerprint.h"
#include "interpreter/semantics/tree_walk.h"
#include "interpreter/syntax/teacher_part.h"

namespace kletka::grading {
namespace {

/// In a normal form, a variable or an algorithm is its number between two of these.
constexpr char kNameMark = '\x01';

std::string ownName(int number) { return kNameMark + std::to_string(number) + kNameMark; }

/// Puts `rename(number)` in place of each own name.
template <typename Rename>
std::string renamed(std::string_view text, Rename rename) {
  std::string result;
  for (std::size_t start = text.find(kNameMark); start != std::string_view::npos; start = text.find(kNameMark)) {
    const std::size_t end = text.find(kNameMark, start + 1);
    result.append(text.substr(0, start)).append(rename(text.substr(start + 1, end - start - 1)));
    text.remove_prefix(end + 1);
  }
  return result.append(text);
}

std::string nameless(std::string_view text) {
  return renamed(text, [](std::string_view /*number*/) { return "#"; });
}

std::string joinedInAnyOrder(std::string_view head, std::vector<std::string> parts) {
  std::vector<std::pair<std::string, std::string>> keyed;
  keyed.reserve(parts.size());
  for (std::string& part : parts) keyed.emplace_back(nameless(part), std::move(part));
  std::stable_sort(keyed.begin(), keyed.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  std::string text = std::string(head) + '(';
  for (const auto& [key, part] : keyed) text.append(part).append(",");
  return text + ')';
}

/// By its start, so that a huge text costs nothing.
std::uint64_t hashOfText(const std::u32string& text) {
  constexpr std::size_t kLongest = 200;
  return hashOf(toUtf8(text.substr(0, kLongest)));
}

std::string builtinForm(BuiltinId id) { return "b" + std::to_string(static_cast<int>(id)); }

/// Writes expressions so that those of one meaning come out alike: `к <= 4`, `5 > к` and `не (к >= 5)`.
class ExpressionForms {
 public:
  /// The algorithms that the forms have named, in the order in which they were met.
  std::vector<checked::AlgorithmId> called;

  std::string of(const checked::Expression& expression) {
    if (isSpent()) return {};
    if (expression.type == Type::Bool) return condition(expression, false);
    if (expression.type != Type::Int) return plain(expression);
    Sum sum;
    add(sum, expression, 1);
    return sum.form();
  }

  std::string of(const checked::Call& call) {
    const auto* algorithm = std::get_if<checked::AlgorithmId>(&call.callee);
    if (algorithm == nullptr) return list(builtinForm(std::get<BuiltinId>(call.callee)), call.arguments);
    if (std::find(called.begin(), called.end(), *algorithm) == called.end()) called.push_back(*algorithm);
    return list(ownName(-1 - *algorithm), call.arguments);
  }

  std::string condition(const checked::Expression& expression, bool negated) {
    if (isSpent()) return {};
    if (const auto* inner = std::get_if<checked::Not>(&expression.node)) return condition(*inner->operand, !negated);
    if (const auto* logical = std::get_if<checked::Logical>(&expression.node)) {
      std::vector<std::string> parts;
      parts.reserve(logical->operands.size());
      for (const checked::Expression& operand : logical->operands) {
        if (!isSpent()) parts.push_back(condition(operand, negated));
      }
      return joinedInAnyOrder((logical->op == Operator::And) != negated ? "and" : "or", std::move(parts));
    }
    if (const auto* chain = std::get_if<checked::Comparison>(&expression.node)) {
      std::vector<std::string> links;
      links.reserve(chain->operators.size());
      for (std::size_t i = 0; i < chain->operators.size() && !isSpent(); ++i) {
        links.push_back(comparison(chain->operands[i], chain->operators[i], chain->operands[i + 1], negated));
      }
      return links.size() == 1 ? links.front() : joinedInAnyOrder(negated ? "or" : "and", std::move(links));
    }
    if (const std::optional<bool> truth = constantOf<bool>(expression)) return *truth != negated ? "yes" : "no";
    const auto* call = std::get_if<checked::Call>(&expression.node);
    const BuiltinId* sensor = call != nullptr ? std::get_if<BuiltinId>(&call->callee) : nullptr;
    const std::optional<BuiltinId> opposite = sensor != nullptr ? oppositeOf(*sensor) : std::nullopt;
    if (opposite) return (negated ? "" : "!") + builtinForm(*opposite);
    return (negated ? "!" : "") + plain(expression);
  }

  template <typename Value>
  static std::optional<Value> constantOf(const checked::Expression& expression) {
    const auto* constant = std::get_if<checked::Constant>(&expression.node);
    const Value* value = constant != nullptr ? std::get_if<Value>(&constant->value) : nullptr;
    return value != nullptr ? std::optional(*value) : std::nullopt;
  }

 private:
  struct Sum {
    std::map<std::string, std::int64_t> terms;
    std::int64_t constant = 0;

    std::string form() const {
      std::vector<std::string> parts{std::to_string(constant)};
      for (const auto& [term, factor] : terms) parts.push_back(std::to_string(factor) + '*' + term);
      return joinedInAnyOrder("sum", std::move(parts));
    }
  };

  /// Counts one more node. A chain of comparisons writes its inner operands twice, so nested ones would blow up.
  bool isSpent() {
    constexpr int kMaxNodes = 20'000;
    if (nodes_ == kMaxNodes) return true;
    ++nodes_;
    return false;
  }

  /// `стена` for `свободно`, and `закрашена` for `чистая`.
  static std::optional<BuiltinId> oppositeOf(BuiltinId sensor) {
    for (const robot::SideCommands& commands : robot::kSideCommands) {
      if (sensor == commands.free) return commands.wall;
    }
    return sensor == BuiltinId::CellClean ? std::optional(BuiltinId::CellPainted) : std::nullopt;
  }

  void add(Sum& sum, const checked::Expression& expression, std::int64_t sign) {
    if (isSpent()) return;
    const auto* chain = std::get_if<checked::Arithmetic>(&expression.node);
    if (const std::optional<std::int32_t> number = constantOf<std::int32_t>(expression)) {
      sum.constant += sign * *number;
    } else if (chain != nullptr &&
               (chain->operators[0] == Operator::Add || chain->operators[0] == Operator::Subtract)) {
      for (std::size_t i = 0; i < chain->operands.size(); ++i) {
        add(sum, chain->operands[i], i > 0 && chain->operators[i - 1] == Operator::Subtract ? -sign : sign);
      }
    } else {
      sum.terms[plain(expression)] += sign;
    }
  }

  std::string comparison(const checked::Expression& left, Operator op, const checked::Expression& right, bool negated) {
    if (op == Operator::Equal || op == Operator::NotEqual) {
      const bool differs = (op == Operator::NotEqual) != negated;
      if (const std::optional<bool> truth = constantOf<bool>(right)) return condition(left, differs == *truth);
      return joinedInAnyOrder(differs ? "!=" : "=", {of(left), of(right)});
    }
    const bool rises = (op == Operator::Less || op == Operator::LessOrEqual) != negated;
    const bool strict = (op == Operator::Less || op == Operator::Greater) != negated;
    const checked::Expression& low = rises ? left : right;
    const checked::Expression& high = rises ? right : left;
    if (left.type != Type::Int) return (strict ? "<(" : "<=(") + of(low) + ',' + of(high) + ')';
    Sum excess{.constant = strict ? 1 : 0};
    add(excess, low, 1);
    add(excess, high, -1);
    return excess.form() + "<=0";
  }

  std::string list(std::string head, const std::vector<checked::Expression>& operands) {
    for (const checked::Expression& operand : operands) head.append("(").append(of(operand)).append(")");
    return head;
  }

  std::string plain(const checked::Expression& expression) {
    return std::visit([this](const auto& node) { return this->form(node); }, expression.node);
  }

  static std::string form(const checked::Constant& constant) {
    const auto write = [](const auto& value) {
      if constexpr (std::is_same_v<decltype(value), const std::u32string&>) {
        return "text" + std::to_string(hashOfText(value));
      } else {
        return std::to_string(value);
      }
    };
    return std::visit(write, constant.value);
  }
  std::string form(const checked::Access& access) { return list(ownName(access.variable), access.indices); }
  std::string form(const checked::Substring& part) {
    return form(part.string) + '[' + of(*part.first) + ':' + (part.last ? of(*part.last) : "") + ']';
  }
  static std::string form(const checked::IndexedLength& /*length*/) { return "length"; }
  std::string form(const checked::Convert& conversion) { return of(*conversion.operand); }
  std::string form(const checked::Negate& negation) { return '-' + of(*negation.operand); }
  std::string form(const checked::Arithmetic& chain) {
    std::string operators = "op";
    for (const Operator op : chain.operators) operators += std::to_string(static_cast<int>(op));
    return list(operators, chain.operands);
  }
  std::string form(const checked::Call& call) { return of(call); }
  /// The other nodes are conditions, which `of` has taken.
  template <typename Node>
  static std::string form(const Node& /*node*/) {
    return {};
  }

  int nodes_ = 0;
};

/// A statement in its normal form.
struct Form {
  std::string head;
  std::vector<Form> body{};
};
using Forms = std::vector<Form>;

std::size_t countForms(const Forms& forms) {
  std::size_t count = forms.size();
  for (const Form& form : forms) count += countForms(form.body);
  return count;
}

/// Counts where each variable is read for some purpose, that is, not to be printed for show or to update itself.
struct ReadCounter {
  std::vector<int>& reads;
  std::set<checked::VariableId>& counters;
  bool keepsOutput;

  void operator()(const checked::For& range) const { counters.insert(range.counter); }
  void operator()(const checked::Access& access) const { ++reads[access.variable]; }
  void operator()(const checked::Assign& assignment) const {
    const auto* target = std::get_if<checked::Access>(&assignment.target.node);
    auto discount = [&](const checked::Access& access) {
      if (target != nullptr && access.variable == target->variable) --reads[access.variable];
    };
    checked::walk(assignment, discount);
  }
  void operator()(const checked::Output& output) const {
    auto discount = [this](const checked::Access& access) { --reads[access.variable]; };
    if (!keepsOutput) checked::walk(output, discount);
  }
};

class Normaliser {
 public:
  Normaliser(const checked::Program& program, bool keepsOutput, Gist& gist)
      : program_(program), keepsOutput_(keepsOutput), gist_(gist), reads_(program.variables.size()) {
    ReadCounter counter{reads_, counters_, keepsOutput};
    checked::walk(program.introduction, counter);
    checked::walk(program.algorithms, counter);
  }

  /// The main algorithm with its simple helpers written out, then the other algorithms that it reaches.
  Forms normalise() {
    Forms forms;
    if (program_.main) add(forms, program_.algorithms[*program_.main].body);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as bodies are read.
    for (std::size_t next = 0; next < expressions_.called.size(); ++next) {
      const checked::Algorithm& algorithm = program_.algorithms[expressions_.called[next]];
      if (isPupils(algorithm)) forms.push_back({"algorithm", of(algorithm.body)});
    }
    return forms;
  }

 private:
  /// These bound the work on a program made to blow up when written out.
  static constexpr int kMaxStatements = 2000;
  static constexpr int kMaxHelperDepth = 3;
  static constexpr std::int64_t kMaxUnrolled = 64;

  static bool isPupils(const checked::Algorithm& algorithm) { return !algorithm.ofTeacher && algorithm.file == 0; }

  Forms of(const checked::Block& block) {
    Forms forms;
    add(forms, block);
    return forms;
  }

  void add(Forms& forms, const checked::Block& block) {
    for (const checked::Statement& statement : block) {
      if (++statements_ > kMaxStatements) return;
      std::visit([&](const auto& node) { this->add(forms, node); }, statement.node);
    }
  }

  void noteQuirk(const Forms& before, const std::string& what) {
    gist_.quirks.push_back(hashOf(nameless((before.empty() ? "" : before.back().head) + ';' + what)));
  }

  void append(Forms& forms, Form form) {
    const std::string last = forms.empty() ? "" : forms.back().head;
    if (form.head == last && last == builtinForm(BuiltinId::Paint)) return noteQuirk(forms, last);
    for (const robot::SideCommands& commands : robot::kSideCommands) {
      if (last != builtinForm(commands.move)) continue;
      if (form.head != builtinForm(robot::commandsFor(opposite(commands.side)).move)) break;
      forms.pop_back();
      return noteQuirk(forms, last);
    }
    forms.push_back(std::move(form));
  }

  bool isIdle(checked::VariableId variable) const {
    const checked::Variable::Kind kind = program_.variables[variable].kind;
    return reads_[variable] == 0 && (kind == checked::Variable::Kind::Local || kind == checked::Variable::Kind::Global);
  }

  void add(Forms& forms, const checked::Declare& declaration) {
    const checked::VariableId variable = declaration.variable;
    if (counters_.contains(variable)) return;
    if (isIdle(variable)) return noteQuirk({}, program_.variables[variable].name);
    if (!declaration.initializer || !declaration.initializer->value) return;
    const Type type = program_.variables[variable].type;
    const checked::Expression value{type, {}, *declaration.initializer->value};
    forms.push_back({expressions_.of({type, {}, checked::Access{variable}}) + ":=" + expressions_.of(value)});
  }

  void add(Forms& forms, const checked::Assign& assignment) {
    const auto* target = std::get_if<checked::Access>(&assignment.target.node);
    if (target != nullptr && isIdle(target->variable)) return;
    std::string head = expressions_.of(assignment.target) + ":=";
    forms.push_back({head.append(expressions_.of(assignment.value))});
  }

  void add(Forms& forms, const checked::CallStatement& statement) {
    const auto* callee = std::get_if<checked::AlgorithmId>(&statement.call.callee);
    const checked::Algorithm* helper = callee != nullptr ? &program_.algorithms[*callee] : nullptr;
    if (helper == nullptr || !helper->parameters.empty() || !isPupils(*helper) || helperDepth_ == kMaxHelperDepth) {
      return append(forms, {expressions_.of(statement.call)});
    }
    ++helperDepth_;
    add(forms, helper->body);
    --helperDepth_;
  }

  void add(Forms& forms, const checked::Input& input) {
    for (const std::optional<checked::Expression>& target : input.targets) {
      if (target && ++statements_ <= kMaxStatements) forms.push_back({"read " + expressions_.of(*target)});
    }
  }

  void add(Forms& forms, const checked::Output& output) {
    for (const checked::OutputItem& item : output.items) {
      if (++statements_ > kMaxStatements) return;
      if (ExpressionForms::constantOf<char32_t>(item.value)) continue;
      if (keepsOutput_) {
        forms.push_back({"print " + expressions_.of(item.value)});
      } else if (const auto text = ExpressionForms::constantOf<std::u32string>(item.value)) {
        gist_.wording.push_back(hashOfText(*text));
      }
    }
  }

  /// `выбор` is written as nested `если`, and each `если` with the lesser of its condition and the negation.
  void add(Forms& forms, const checked::Choice& choice) {
    constexpr std::size_t kMaxBranches = 16;
    Forms rest = of(choice.otherwise);
    for (std::size_t i = std::min(choice.branches.size(), kMaxBranches); i-- > 0;) {
      const checked::Branch& branch = choice.branches[i];
      std::string holds = expressions_.condition(branch.condition, false);
      std::string fails = expressions_.condition(branch.condition, true);
      Forms body = of(branch.body);
      if (nameless(fails) < nameless(holds)) {
        std::swap(holds, fails);
        std::swap(body, rest);
      }
      if (holds == "no") continue;
      if (body.empty() && rest.empty()) {
        noteQuirk(forms, holds);
        continue;
      }
      if (!rest.empty()) body.push_back({"else " + holds, std::move(rest)});
      rest = {};
      rest.push_back({"if " + holds, std::move(body)});
    }
    for (Form& form : rest) append(forms, std::move(form));
  }

  void add(Forms& forms, const checked::Loop& loop) {
    Forms body = of(loop.body);
    if (loop.until) body.push_back({"until " + expressions_.condition(*loop.until, false)});
    const std::optional<std::int64_t> passes = passesOf(loop);
    const std::int64_t unrolled = passes.value_or(0) * static_cast<std::int64_t>(countForms(body));
    if (passes && !loop.until && unrolled <= kMaxUnrolled && statements_ < kMaxStatements) {
      statements_ += static_cast<int>(unrolled);
      for (std::int64_t pass = 0; pass < *passes && !body.empty(); ++pass) {
        for (const Form& form : body) append(forms, form);
      }
      return;
    }
    forms.push_back({passes ? "times " + std::to_string(*passes) : headOf(loop), std::move(body)});
  }

  /// For `нц 5 раз`, and for `нц для` with constant bounds and a counter that nothing reads.
  std::optional<std::int64_t> passesOf(const checked::Loop& loop) const {
    std::optional<std::int32_t> first = 1;
    std::optional<std::int32_t> last;
    if (const auto* times = std::get_if<checked::Times>(&loop.head)) {
      last = ExpressionForms::constantOf<std::int32_t>(times->count);
    } else if (const auto* range = std::get_if<checked::For>(&loop.head);
               range != nullptr && !range->step && isIdle(range->counter)) {
      first = ExpressionForms::constantOf<std::int32_t>(range->from);
      last = ExpressionForms::constantOf<std::int32_t>(range->to);
    }
    if (!first || !last) return std::nullopt;
    return std::max<std::int64_t>(0, std::int64_t{*last} - *first + 1);
  }

  std::string headOf(const checked::Loop& loop) {
    if (const auto* times = std::get_if<checked::Times>(&loop.head)) return "times " + expressions_.of(times->count);
    if (const auto* test = std::get_if<checked::While>(&loop.head)) return "while " + expressions_.of(test->condition);
    const auto* range = std::get_if<checked::For>(&loop.head);
    if (range == nullptr) return "while yes";
    const std::string last = expressions_.of(range->to);
    const bool fromOne = ExpressionForms::constantOf<std::int32_t>(range->from) == 1;
    if (fromOne && !range->step && isIdle(range->counter)) return "times " + last;
    std::string head = "for " + ownName(range->counter) + last + expressions_.of(range->from);
    return range->step ? head + expressions_.of(*range->step) : head;
  }

  static void add(Forms& forms, const checked::Exit& /*exit*/) { forms.push_back({"exit"}); }
  static void add(Forms& forms, const checked::Stop& /*stop*/) { forms.push_back({"stop"}); }
  void add(Forms& forms, const checked::Pause& /*pause*/) { noteQuirk(forms, "pause"); }
  static void add(Forms& /*forms*/, const checked::Assert& /*assertion*/) {}

  const checked::Program& program_;
  bool keepsOutput_;
  Gist& gist_;
  std::vector<int> reads_;
  std::set<checked::VariableId> counters_;  ///< Of `нц для`: one that nothing reads is no oddity.
  ExpressionForms expressions_;
  int statements_ = 0;
  int helperDepth_ = 0;
};

/// Adds the turns to the gist, and the forms to `whole`.
void collectTurns(const Forms& forms, const std::string& around, Gist& gist, std::string& whole) {
  std::string before;
  for (const Form& form : forms) {
    std::string head = nameless(form.head);
    gist.turns.push_back(hashOf((around + '{').append(before).append(";").append(head)));
    whole.append(form.head).append("{");
    collectTurns(form.body, head, gist, whole);
    whole += '}';
    before = std::move(head);
  }
}

void noteName(Gist& gist, std::string_view name) {
  // Shorter ones are what anybody would choose: «сумма», «длина».
  constexpr std::size_t kShortestOwnName = 8;
  if (countCharacters(name) >= kShortestOwnName) gist.wording.push_back(hashOf(name));
}

void addCode(Gist& gist, const checked::Program& program, bool outputMatters) {
  const bool drives = std::any_of(program.executors.begin(), program.executors.end(), [](Executor executor) {
    return descriptorOf(executor).start != nullptr || descriptorOf(executor).implies;
  });
  const Forms forms = Normaliser(program, outputMatters || !drives, gist).normalise();
  std::string whole;
  collectTurns(forms, "", gist, whole);
  std::map<std::string, std::size_t, std::less<>> numbers;
  gist.meaning = hashOf(renamed(whole, [&](std::string_view number) {
    return '#' + std::to_string(numbers.emplace(number, numbers.size()).first->second);
  }));
  gist.statements = countForms(forms);
  gist.names = numbers.size();

  const auto addName = [&](const auto& named) {
    if (!named.ofTeacher && named.file == 0) noteName(gist, named.name);
  };
  std::for_each(program.variables.begin(), program.variables.end(), addName);
  std::for_each(program.algorithms.begin(), program.algorithms.end(), addName);
}

void addWording(Gist& gist, const std::vector<std::string_view>& lines, const std::vector<Diagnostic>& repairs) {
  constexpr std::size_t kShortestCommentBytes = 16;
  bool inBody = false;
  for (const std::string_view line : lines) {
    // What stands before `нач` is mostly the task's statement.
    inBody = inBody || line.substr(0, line.find('|')).find("нач") != std::string_view::npos;
    const std::size_t bar = line.find('|');
    if (!inBody || bar == std::string_view::npos) continue;
    std::string_view comment = line.substr(bar);
    comment = comment.substr(0, comment.find("|@"));  // A template has the editor's marks, and a workbook has not.
    if (comment.size() < kShortestCommentBytes) continue;
    SequenceHash words;
    for (comment.remove_prefix(1); !trimmed(comment).empty();) words.add(takeWord(comment));
    gist.wording.push_back(words.value());
  }
  // One slip made ten times is one habit.
  std::map<std::string_view, std::string_view> firstSlips;
  for (const Diagnostic& repair : repairs) {
    const auto line = static_cast<std::size_t>(repair.span.line);
    if (line >= 1 && line <= lines.size()) firstSlips.emplace(repair.message.code(), trimmed(lines[line - 1]));
  }
  std::string slips;
  for (const auto& [code, line] : firstSlips) slips.append(line);
  if (firstSlips.size() > 1) gist.wording.push_back(hashOf(slips));
}

/// `алг`, `нач`, `кц` and the like, which every program has.
bool isFrameLine(std::string_view line) { return countCharacters(line) <= 3 || line.starts_with("использовать"); }

}  // namespace

Gist gistOf(const Compilation& compilation, bool outputMatters) {
  Gist gist;
  const std::string text = syntax::pupilPart(compilation.text);
  const std::vector<std::string_view> lines = splitLines(text);
  addWording(gist, lines, compilation.repairs);
  if (compilation.ok()) {
    addCode(gist, *compilation.program, outputMatters);
  } else {
    gist.meaning = fingerprintOf(syntax::pupilPart(compilation.repairedText));
    for (const std::string_view line : lines) {
      if (!isFrameLine(trimmed(line))) gist.turns.push_back(hashOf(trimmed(line)));
    }
    gist.statements = gist.turns.size();
  }
  for (Gist::Hashes* hashes : {&gist.turns, &gist.quirks, &gist.wording}) {
    std::sort(hashes->begin(), hashes->end());
    hashes->erase(std::unique(hashes->begin(), hashes->end()), hashes->end());
    hashes->shrink_to_fit();
  }
  return gist;
}

}  // namespace kletka::grading
