#include "interpreter/syntax/tree_builder.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "interpreter/syntax/token_stream.h"

namespace kletka::syntax {
namespace {

using Rules = grammar::KumirParser;

const Token* tokenOf(const antlr4::Token* view) { return TokenView::behind(view); }

/// An `End` has the span of the token before it, so this suits whole statements too.
Span spanOfRule(const antlr4::ParserRuleContext& rule) {
  return spanning(tokenOf(rule.start)->span, tokenOf(rule.stop)->span);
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
      algorithm.contracts.push_back({Statement::Kind::Assertion, spanOfRule(*contract), tokenOf(contract->start)});
      append(algorithm.contracts.back().expressions, contract->conditions);
    }
    algorithm.body = buildBlock(*rule.body);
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
    statement.clauses.push_back(std::move(clause));
  }

  Statement buildIf(const Rules::ConditionalContext& rule) {
    Statement choice{Statement::Kind::Choice, spanOfRule(*rule.opening), tokenOf(rule.start)};
    addClause(choice, clauseOf(*rule.opening, rule.opening->condition), rule.body);
    addClause(choice, {}, rule.otherwise);
    return choice;
  }

  Statement buildSwitch(const Rules::SelectionContext& rule) {
    Statement choice{Statement::Kind::Choice, tokenOf(rule.start)->span, tokenOf(rule.start)};
    for (std::size_t i = 0; i < rule.heads.size(); ++i) {
      addClause(choice, clauseOf(*rule.heads[i], rule.heads[i]->condition), rule.bodies[i]);
    }
    addClause(choice, {}, rule.otherwise);
    return choice;
  }

  Statement buildLoop(const Rules::LoopContext& rule) {
    const Rules::LoopHeadContext& head = *rule.opening;
    Statement loop{Statement::Kind::Forever, spanOfRule(head), tokenOf(head.start)};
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

}  // namespace

Statement buildSimple(const Rules::SimpleContext& simple, const Token& end) {
  const Token* first = tokenOf(simple.start);
  Statement statement{kindOfSimple(simple), spanning(first->span, end.span), first};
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

ParsedFile buildTree(const Rules::ProgramContext& program, Block simples) {
  TreeBuilder builder(std::move(simples));
  ParsedFile tree;
  tree.main = builder.buildPart(*program.pupil, tree.modules);
  if (program.teacher) tree.teacher = builder.buildPart(*program.teacher, tree.teacherModules);
  return tree;
}

}  // namespace kletka::syntax
