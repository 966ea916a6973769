#include "interpreter/syntax/parser.h"

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "grammar/KumirParser.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {
namespace {

// Tokens for ANTLR

/// One of our tokens as ANTLR's parser sees it. The parser reads only the type.
class TokenView final : public antlr4::Token {
 public:
  /// Null stands for the end of the text.
  explicit TokenView(const syntax::Token* token) : token_(token) {}

  /// The token behind `view`, which came from a `TokenStream` and may be null.
  static const syntax::Token* behind(const antlr4::Token* view) {
    return view ? static_cast<const TokenView*>(view)->token_ : nullptr;
  }

  std::size_t getType() const override { return token_ ? static_cast<std::size_t>(token_->kind) : antlr4::Token::EOF; }
  std::string getText() const override { return {}; }
  std::size_t getLine() const override { return 0; }
  std::size_t getCharPositionInLine() const override { return 0; }
  std::size_t getChannel() const override { return DEFAULT_CHANNEL; }
  std::size_t getTokenIndex() const override { return 0; }
  std::size_t getStartIndex() const override { return 0; }
  std::size_t getStopIndex() const override { return 0; }
  antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  antlr4::CharStream* getInputStream() const override { return nullptr; }
  std::string toString() const override { return {}; }

 private:
  const syntax::Token* token_;
};

/// Feeds our tokens to ANTLR's parser, at a tenth of the memory that its own tokens would take.
class TokenStream final : public antlr4::TokenStream {
 public:
  explicit TokenStream(std::span<const Token> tokens) {
    views_.reserve(tokens.size() + 1);
    for (const Token& token : tokens) views_.emplace_back(&token);
    views_.emplace_back(nullptr);
  }

  antlr4::Token* LT(ssize_t offset) override {
    const ssize_t at = static_cast<ssize_t>(index_) + (offset > 0 ? offset - 1 : offset);
    return at < 0 ? nullptr : get(static_cast<std::size_t>(at));
  }
  std::size_t LA(ssize_t offset) override { return LT(offset)->getType(); }
  antlr4::Token* get(std::size_t index) const override { return &views_[std::min(index, views_.size() - 1)]; }
  void consume() override { ++index_; }
  void seek(std::size_t index) override { index_ = index; }
  std::size_t index() override { return index_; }
  std::size_t size() override { return views_.size(); }
  ssize_t mark() override { return 0; }
  void release(ssize_t /*marker*/) override {}
  antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  std::string getSourceName() const override { return {}; }
  std::string getText() override { return {}; }
  std::string getText(const antlr4::misc::Interval& /*interval*/) override { return {}; }
  std::string getText(antlr4::RuleContext* /*context*/) override { return {}; }
  std::string getText(antlr4::Token* /*first*/, antlr4::Token* /*last*/) override { return {}; }

 private:
  mutable std::vector<TokenView> views_;  // ANTLR hands out mutable tokens from a const stream.
  std::size_t index_ = 0;
};

using Rules = grammar::KumirParser;

const Token* tokenOf(const antlr4::Token* view) { return TokenView::behind(view); }

/// An `End` has the span of the token before it, so this suits whole statements too.
Span spanOfRule(const antlr4::ParserRuleContext& rule) {
  return spanning(tokenOf(rule.start)->span, tokenOf(rule.stop)->span);
}

Position startOf(const Token& token) { return {token.span.line, token.span.column, token.file}; }
Position endOf(const Token& token) { return {token.span.line, token.span.column + token.span.length, token.file}; }

Range rangeOfRule(const antlr4::ParserRuleContext& rule) {
  return {startOf(*tokenOf(rule.start)), endOf(*tokenOf(rule.stop))};
}

/// From the token before the block to the token after it. An empty rule starts at the latter and stops at the former.
Range rangeOfBlock(const Rules::BlockContext& rule) {
  return {endOf(*(tokenOf(rule.start) - 1)), startOf(*(tokenOf(rule.stop) + 1))};
}

// Expressions

Expression build(const Rules::ExpressionContext& rule);

void append(std::vector<Expression>& list, const Rules::ExpressionContext* rule) {
  if (rule) list.push_back(build(*rule));
}

void append(std::vector<Expression>& list, const Rules::ExpressionsContext* rule) {
  if (!rule) return;
  for (const auto* item : rule->items) append(list, item);
}

Expression buildReference(const Token* name, const Rules::SubscriptContext* subscript,
                          const Rules::ExpressionsContext* arguments) {
  Expression reference{Expression::Kind::Name, name->span, name};
  if (subscript) {
    reference.kind = subscript->last ? Expression::Kind::Slice : Expression::Kind::Element;
    reference.span = spanning(name->span, tokenOf(subscript->stop)->span);
    append(reference.operands, subscript->indices);
    append(reference.operands, subscript->last);
  } else if (arguments) {
    const Token* closing = tokenOf(arguments->stop) + 1;
    reference.kind = Expression::Kind::Call;
    reference.span = spanning(name->span, closing->span);
    append(reference.operands, arguments);
  }
  return reference;
}

Expression wrap(Expression::Kind kind, const Token* first, Expression operand) {
  Expression wrapper{kind, spanning(first->span, operand.span), first};
  wrapper.operands.push_back(std::move(operand));
  return wrapper;
}

Expression build(const Rules::PrimaryContext& rule) {
  const Token* first = tokenOf(rule.start);
  if (isName(first->kind) || first->kind == TokenKind::Result)
    return buildReference(first, rule.indices, rule.arguments);
  Expression primary{rule.inner ? Expression::Kind::Brackets : Expression::Kind::Literal, spanOfRule(rule), first};
  append(primary.operands, rule.inner);
  return primary;
}

Expression build(const Rules::PowerContext& rule);
Expression build(const Rules::ProductContext& rule);
Expression build(const Rules::SumContext& rule);
Expression build(const Rules::ComparisonContext& rule);
Expression build(const Rules::ConjunctionContext& rule);

/// `first` alone, or with the operators and operands that follow it in `rule`.
template <typename Rule>
Expression buildRun(Expression::Kind kind, const Rule& rule, Expression first) {
  if (rule.rest.empty()) return first;
  Expression run{kind, spanning(first.span, tokenOf(rule.stop)->span), first.token};
  run.operands.reserve(rule.rest.size() + 1);
  run.operands.push_back(std::move(first));
  for (const auto* operand : rule.rest) run.operands.push_back(build(*operand));
  for (const auto* op : rule.operators) run.operators.push_back(tokenOf(op));
  return run;
}

Expression build(const Rules::PowerContext& rule) {
  return buildRun(Expression::Kind::Arithmetic, rule, build(*rule.first));
}

Expression build(const Rules::ProductContext& rule) {
  return buildRun(Expression::Kind::Arithmetic, rule, build(*rule.first));
}

Expression build(const Rules::SumContext& rule) {
  Expression sum = build(*rule.first);
  if (rule.sign) sum = wrap(Expression::Kind::Sign, tokenOf(rule.sign), std::move(sum));
  sum = buildRun(Expression::Kind::Arithmetic, rule, std::move(sum));
  if (rule.negation) sum = wrap(Expression::Kind::Not, tokenOf(rule.negation), std::move(sum));
  return sum;
}

Expression build(const Rules::ComparisonContext& rule) {
  return buildRun(Expression::Kind::Comparison, rule, build(*rule.first));
}

Expression build(const Rules::ConjunctionContext& rule) {
  return buildRun(Expression::Kind::Logical, rule, build(*rule.first));
}

Expression build(const Rules::ExpressionContext& rule) {
  return buildRun(Expression::Kind::Logical, rule, build(*rule.first));
}

// Declarations

/// The grammar lists the scalar types, and again the table types, in the order of `Type`.
Type typeOf(TokenKind keyword) {
  if (keyword == TokenKind::ColourType) return Type::Colour;
  const TokenKind first = keyword >= TokenKind::IntTable ? TokenKind::IntTable : TokenKind::IntType;
  return static_cast<Type>(static_cast<int>(Type::Int) + static_cast<int>(keyword) - static_cast<int>(first));
}

Initializer build(const Rules::ConstantContext* rule) {
  if (!rule) return {};
  if (rule->value)
    return {tokenOf(rule->value), rule->sign != nullptr && tokenOf(rule->sign)->kind == TokenKind::Minus};
  Initializer list{tokenOf(rule->start)};
  for (const auto* slot : rule->slots) list.items.push_back(build(slot->value));
  while (!list.items.empty() && !list.items.back().token) list.items.pop_back();
  return list;
}

/// Adds a declarator to `list`. Without a `type` of its own it has that of the one before it, and likewise its mode.
Declarator& declare(std::vector<Declarator>& list, const Rules::TypeNameContext* type,
                    const Rules::DeclaratorContext& rule) {
  Declarator declarator{tokenOf(rule.name)};
  declarator.type = type ? typeOf(tokenOf(type->start)->kind) : list.back().type;
  declarator.table = type ? type->table != nullptr : list.back().table;
  if (!list.empty()) declarator.mode = list.back().mode;
  for (const auto* bound : rule.bounds) append(declarator.bounds, bound);
  return list.emplace_back(std::move(declarator));
}

void declareVariable(std::vector<Declarator>& list, const Rules::TypeNameContext* type,
                     const Rules::VariableContext& rule) {
  Declarator& variable = declare(list, type, *rule.declared);
  if (rule.value) variable.initializer = build(rule.value);
}

void declareParameter(std::vector<Declarator>& list, const Rules::ParameterKindContext* kind,
                      const Rules::DeclaratorContext& rule) {
  Declarator& parameter = declare(list, kind ? kind->type : nullptr, rule);
  if (!kind) return;
  if (kind->in) parameter.mode = Mode::In;
  if (kind->out) parameter.mode = Mode::Out;
  if (kind->inOut || (kind->in && kind->out)) parameter.mode = Mode::InOut;
}

// Statements

Statement::Kind kindOfSimple(const Rules::SimpleContext& rule) {
  using Kind = Statement::Kind;
  if (rule.declared) return Kind::Declaration;
  if (rule.name) return rule.value ? Kind::Assignment : Kind::Call;
  switch (tokenOf(rule.start)->kind) {
    case TokenKind::Assert:
      return Kind::Assertion;
    case TokenKind::Input:
      return Kind::Input;
    case TokenKind::Output:
      return Kind::Output;
    case TokenKind::Exit:
      return Kind::Exit;
    case TokenKind::Pause:
      return Kind::Pause;
    default:
      return Kind::Stop;
  }
}

Clause clauseOf(const antlr4::ParserRuleContext& rule, const Rules::ExpressionContext* expression) {
  Clause clause{tokenOf(rule.start), spanOfRule(rule)};
  append(clause.expressions, expression);
  return clause;
}

class TreeBuilder {
 public:
  explicit TreeBuilder(Block simples) : simples_(std::move(simples)) {}

  Unit buildPart(const Rules::PartContext& rule, std::vector<Unit>& modules) {
    for (const auto* module : rule.modules) {
      Unit& unit = modules.emplace_back(buildUnit(*module));
      unit.name = tokenOf(module->opening->name);
      unit.endName = tokenOf(module->closing->name);
    }
    return buildUnit(rule);
  }

 private:
  template <typename Rule>
  Unit buildUnit(const Rule& rule) {
    Unit unit;
    for (const auto* use : rule.uses) unit.imports.push_back(tokenOf(use->name));
    unit.introduction.reserve(rule.introduction.size());
    for (const auto* simple : rule.introduction) unit.introduction.push_back(takeSimple(*simple));
    for (const auto* algorithm : rule.algorithms) unit.algorithms.push_back(buildAlgorithm(*algorithm));
    return unit;
  }

  Algorithm buildAlgorithm(const Rules::AlgorithmContext& rule) {
    const Rules::HeaderContext& header = *rule.opening;
    Algorithm algorithm{tokenOf(header.start), spanOfRule(header), tokenOf(header.name)};
    if (header.result) algorithm.result = typeOf(tokenOf(header.result)->kind);
    if (header.first) declareParameter(algorithm.parameters, header.first->kind, *header.first->declared);
    for (const auto* next : header.rest) declareParameter(algorithm.parameters, next->kind, *next->declared);
    for (const auto* contract : rule.contracts) {
      algorithm.contracts.push_back(
          {Statement::Kind::Assertion, spanOfRule(*contract), tokenOf(contract->start), rangeOfRule(*contract)});
      append(algorithm.contracts.back().expressions, contract->conditions);
    }
    algorithm.body = buildBlock(*rule.body);
    algorithm.bodyRange = rangeOfBlock(*rule.body);
    algorithm.end = tokenOf(rule.closing->start);
    algorithm.endName = tokenOf(rule.closing->name);
    return algorithm;
  }

  Block buildBlock(const Rules::BlockContext& rule) {
    Block block;
    block.reserve(rule.statements.size());
    for (const auto* statement : rule.statements) {
      if (statement->asSimple) block.push_back(takeSimple(*statement->asSimple));
      if (statement->asIf) block.push_back(buildIf(*statement->asIf));
      if (statement->asSwitch) block.push_back(buildSwitch(*statement->asSwitch));
      if (statement->asLoop) block.push_back(buildLoop(*statement->asLoop));
    }
    return block;
  }

  Statement takeSimple(const Rules::SimpleContext& rule) {
    return std::move(*std::lower_bound(
        simples_.begin(), simples_.end(), tokenOf(rule.start),
        [](const Statement& simple, const Token* first) { return std::less<>()(simple.token, first); }));
  }

  void addClause(Statement& statement, Clause clause, const Rules::BlockContext* body) {
    if (!body) return;
    clause.body = buildBlock(*body);
    clause.bodyRange = rangeOfBlock(*body);
    statement.clauses.push_back(std::move(clause));
  }

  Statement buildIf(const Rules::ConditionalContext& rule) {
    Statement choice{Statement::Kind::Choice, spanOfRule(*rule.opening), tokenOf(rule.start), rangeOfRule(rule)};
    addClause(choice, clauseOf(*rule.opening, rule.opening->condition), rule.body);
    addClause(choice, {}, rule.otherwise);
    return choice;
  }

  Statement buildSwitch(const Rules::SelectionContext& rule) {
    Statement choice{Statement::Kind::Choice, tokenOf(rule.start)->span, tokenOf(rule.start), rangeOfRule(rule)};
    for (std::size_t i = 0; i < rule.heads.size(); ++i) {
      addClause(choice, clauseOf(*rule.heads[i], rule.heads[i]->condition), rule.bodies[i]);
    }
    addClause(choice, {}, rule.otherwise);
    return choice;
  }

  Statement buildLoop(const Rules::LoopContext& rule) {
    const Rules::LoopHeadContext& head = *rule.opening;
    Statement loop{Statement::Kind::Forever, spanOfRule(head), tokenOf(head.start), rangeOfRule(rule)};
    if (head.condition) loop.kind = Statement::Kind::While;
    if (head.count) loop.kind = Statement::Kind::Times;
    Clause opening = clauseOf(head, head.condition ? head.condition : head.count);
    if (head.counter) {
      loop.kind = Statement::Kind::For;
      opening.expressions.push_back(buildReference(tokenOf(head.counter), nullptr, nullptr));
      for (const auto* part : {head.from, head.to, head.step}) append(opening.expressions, part);
    }
    addClause(loop, std::move(opening), rule.body);
    loop.clauses.push_back(clauseOf(*rule.closing, rule.closing->condition));
    return loop;
  }

  Block simples_;
};

/// Builds a simple statement as soon as the parser has read it up to its `End`.
Statement buildSimple(const Rules::SimpleContext& simple, const Token& end) {
  const Token* first = tokenOf(simple.start);
  Statement statement{kindOfSimple(simple), spanning(first->span, end.span), first, {startOf(*first), endOf(end)}};
  if (const auto* declaration = simple.declared) {
    declareVariable(statement.variables, declaration->type, *declaration->first);
    for (const auto* next : declaration->rest) declareVariable(statement.variables, next->type, *next->declared);
  } else if (simple.name) {
    statement.expressions.push_back(buildReference(first, simple.indices, simple.arguments));
    append(statement.expressions, simple.value);
  } else {
    append(statement.expressions, simple.arguments);
  }
  for (const auto* item : simple.items) {
    Clause& clause = statement.clauses.emplace_back(clauseOf(*item, item->value));
    for (const auto* format : {item->width, item->digits}) append(clause.expressions, format);
  }
  return statement;
}

/// Builds the program around its simple statements, which are given in the order of the text.
ParsedFile buildTree(const Rules::ProgramContext& program, Block simples) {
  TreeBuilder builder(std::move(simples));
  ParsedFile tree;
  tree.main = builder.buildPart(*program.pupil, tree.modules);
  if (program.teacher) tree.teacher = builder.buildPart(*program.teacher, tree.teacherModules);
  return tree;
}

// Running the generated parser

struct Rejection : std::exception {};

/// Stops at the first token that does not fit. Finding and wording all the errors is done elsewhere.
class GiveUpStrategy final : public antlr4::DefaultErrorStrategy {
 public:
  void sync(antlr4::Parser* /*parser*/) override {}
  void reportMatch(antlr4::Parser* /*parser*/) override {}
  antlr4::Token* recoverInline(antlr4::Parser* parser) override { reject(*parser); }
  void reportError(antlr4::Parser* parser, const antlr4::RecognitionException& /*error*/) override { reject(*parser); }

  /// The state of the grammar's automaton at the rejected token.
  std::size_t state() const { return state_; }

 private:
  [[noreturn]] void reject(const antlr4::Parser& parser) {
    state_ = parser.getState();
    throw Rejection();
  }

  std::size_t state_ = 0;
};

/// The generated parser. ANTLR's nodes are many times larger than ours, so each simple statement is turned into its
/// final form at once and its nodes are freed: a long program never has more than a few of them for a statement.
class FrugalParser final : public grammar::KumirParser {
 public:
  explicit FrugalParser(TokenStream& tokens) : KumirParser(&tokens) {
    setBuildParseTree(false);  // The grammar's labels hold all that the builder reads.
    setErrorHandler(strategy_);
  }
  ~FrugalParser() override { otherNodes_.reset(); }

  void enterRule(antlr4::ParserRuleContext* context, std::size_t state, std::size_t rule) override {
    KumirParser::enterRule(context, state, rule);
    if (rule != RuleSimple) return;
    simple_ = static_cast<SimpleContext*>(context);
    std::swap(_tracker, otherNodes_);
  }

  antlr4::Token* match(std::size_t type) override {
    antlr4::Token* matched = KumirParser::match(type);
    if (type == End && simple_) {
      simples_.push_back(buildSimple(*simple_, *TokenView::behind(matched)));
      simple_ = nullptr;
      _tracker.reset();
      std::swap(_tracker, otherNodes_);
    }
    return matched;
  }

  Block takeSimples() { return std::move(simples_); }

  std::vector<TokenKind> expectedAtRejection() const {
    std::vector<TokenKind> kinds;
    for (const auto type : getATN().nextTokens(getATN().states[strategy_->state()], nullptr).toList()) {
      if (type > 0) kinds.push_back(static_cast<TokenKind>(type));
    }
    return kinds;
  }

 private:
  std::shared_ptr<GiveUpStrategy> strategy_ = std::make_shared<GiveUpStrategy>();
  antlr4::tree::ParseTreeTracker otherNodes_;
  SimpleContext* simple_ = nullptr;
  Block simples_;
};

}  // namespace

std::optional<ParsedFile> parseProgram(std::span<const Token> tokens) {
  TokenStream stream(tokens);
  FrugalParser parser(stream);
  try {
    const auto* program = parser.program();
    return buildTree(*program, parser.takeSimples());
  } catch (const Rejection&) {
    return std::nullopt;
  }
}

std::optional<Mismatch> findMismatch(Sentence sentence) {
  TokenStream stream(sentence);
  FrugalParser parser(stream);
  try {
    parser.anyStatement();
    return std::nullopt;
  } catch (const Rejection&) {
    return Mismatch{stream.index(), parser.expectedAtRejection()};
  }
}

}  // namespace kletka::syntax
