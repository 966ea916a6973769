#include "verifier/hint/listing.h"

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>
#include <variant>

#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/executors/robot/robot.h"
#include "interpreter/phases.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/syntax/sentences.h"

namespace kletka::hint {
namespace {

/// Past the lines that the checked forms of the pieces carry.
constexpr int kFirstMarkLine = 2 * static_cast<int>(kMaxListedBytes);
/// Errors in the nodes that edits bring are never shown.
constexpr Span kNowhere{1, 1, 1};

bool isRobotCommand(BuiltinId id) {
  const auto moves = [id](const robot::SideCommands& side) { return side.move == id; };
  return id == BuiltinId::Paint || std::any_of(robot::kSideCommands.begin(), robot::kSideCommands.end(), moves);
}

bool isFixed(Role role) { return role <= Role::Declaration; }

std::optional<BuiltinId> sensorOf(const checked::Expression& condition) {
  if (const auto* negation = std::get_if<checked::Not>(&condition.node)) {
    const std::optional<BuiltinId> inner = sensorOf(*negation->operand);
    return inner ? oppositeSensor(*inner) : std::nullopt;
  }
  const auto* call = std::get_if<checked::Call>(&condition.node);
  const auto* id = call != nullptr ? std::get_if<BuiltinId>(&call->callee) : nullptr;
  return id != nullptr && oppositeSensor(*id) ? std::optional(*id) : std::nullopt;
}

Question questionOf(const checked::Expression& condition) {
  if (const std::optional<BuiltinId> sensor = sensorOf(condition)) return {{*sensor}};
  const auto* run = std::get_if<checked::Logical>(&condition.node);
  if (run == nullptr) return {};
  Question question{{}, run->op};
  for (const checked::Expression& operand : run->operands) {
    const std::optional<BuiltinId> sensor = sensorOf(operand);
    if (!sensor) return {};
    question.sensors.push_back(*sensor);
  }
  return question;
}

checked::Expression expressionOf(const Question& question) {
  checked::Logical run{question.joint, {}};
  for (const BuiltinId sensor : question.sensors) {
    run.operands.push_back({Type::Bool, kNowhere, checked::Call{sensor, {}}});
  }
  if (run.operands.size() == 1) return std::move(run.operands.front());
  return {Type::Bool, kNowhere, std::move(run)};
}

std::string wordsOf(const Question& question) {
  std::string words;
  for (const BuiltinId sensor : question.sensors) {
    if (!words.empty()) words += question.joint == Operator::And ? " и " : " или ";
    words += builtin(sensor).name;
  }
  return words;
}

std::string headWith(Role role, const std::string& condition) {
  if (role == Role::If) return "если " + condition + " то";
  if (role == Role::Case) return "при " + condition + ":";
  return (role == Role::While ? "нц пока " : "кц при ") + condition;
}

checked::Block callOf(std::variant<checked::AlgorithmId, BuiltinId> callee) {
  return {{kNowhere, 0, checked::CallStatement{{callee, {}}}}};
}

Role roleInBody(syntax::Sentence sentence) {
  using K = syntax::TokenKind;
  constexpr std::pair<K, Role> kRoles[] = {
      {K::Finish, Role::Finish}, {K::If, Role::If}, {K::Switch, Role::Switch},   {K::Case, Role::Case},
      {K::Else, Role::Else},     {K::Fi, Role::Fi}, {K::LoopEnd, Role::LoopEnd}, {K::LoopUntil, Role::Until}};
  const K head = sentence.front().kind;
  for (const auto& [kind, role] : kRoles) {
    if (kind == head) return role;
  }
  if (head != K::Loop) return syntax::isType(head) ? Role::Declaration : Role::Other;
  if (sentence[1].kind == K::End) return Role::Forever;
  if (sentence[1].kind == K::While) return Role::While;
  return sentence[1].kind == K::For ? Role::For : Role::Times;
}

}  // namespace

std::optional<BuiltinId> oppositeSensor(BuiltinId sensor) {
  if (sensor == BuiltinId::CellPainted) return BuiltinId::CellClean;
  if (sensor == BuiltinId::CellClean) return BuiltinId::CellPainted;
  const std::optional<Side> side = robot::sideSensedBy(sensor);
  if (!side) return std::nullopt;
  const robot::SideCommands& commands = robot::commandsFor(*side);
  return sensor == commands.wall ? commands.free : commands.wall;
}

/// Cuts a strictly valid text into pieces, and then gives each its checked form.
class Listing::Reader {
 public:
  explicit Reader(Listing& listing) : listing_(listing), pieces_(listing.pieces_) {}

  bool split(std::string_view text) {
    for (const std::string_view line : splitLines(text)) lines_.push_back(toUtf32(line));
    syntax::TextStore store;
    const std::vector<syntax::Token> tokens = syntax::splitIntoStatements(syntax::lex(text), store);
    for (std::span<const syntax::Token> rest = tokens; !rest.empty() && pieces_.size() <= kMaxPieces;) {
      const syntax::Sentence sentence = syntax::firstSentence(rest);
      rest = rest.subspan(sentence.size());
      take(sentence);
    }
    return pieces_.size() <= kMaxPieces;
  }

  void takeBodies(checked::Program& program) {
    for (std::size_t id = 0; id < program.algorithms.size(); ++id) {
      checked::Algorithm& algorithm = program.algorithms[id];
      if (algorithm.file != 0 || algorithm.ofTeacher) continue;
      const auto begin = std::find_if(find(algorithm.span), pieces_.end(),
                                      [](const Piece& piece) { return piece.role == Role::Begin; });
      if (begin == pieces_.end()) continue;
      begin->algorithm = static_cast<checked::AlgorithmId>(id);
      takeBlock(std::exchange(algorithm.body, {}));
    }
  }

 private:
  std::string textAt(Span span) const {
    const std::u32string_view line = lines_[span.line - 1];
    return toUtf8(line.substr(std::min<std::size_t>(span.column - 1, line.size()), span.length));
  }

  void take(syntax::Sentence sentence) {
    const Span span = syntax::spanOf(sentence);
    std::vector<Fragment>& fragments = listing_.fragments_;
    if (sentence.front().kind == syntax::TokenKind::Then) {
      pieces_.back().text += " то";
      if (fragments.back().span.line == span.line) {
        fragments.back().span = syntax::spanning(fragments.back().span, span);
      } else {
        fragments.push_back({fragments.back().piece, span});
      }
      return;
    }
    const Role outside = sentence.front().kind == syntax::TokenKind::Begin ? Role::Begin : Role::Frame;
    Piece piece{.role = inBody_ ? roleInBody(sentence) : outside, .text = textAt(span), .span = span};
    inBody_ = piece.role != Role::Frame && piece.role != Role::Finish;
    if (hasCondition(piece.role)) {
      const Span first = sentence[piece.role == Role::While ? 2 : 1].span;
      const Span last = sentence[sentence.size() - (piece.role == Role::Case ? 3 : 2)].span;
      piece.conditionText = textAt(syntax::spanning(first, last));
    }
    fragments.push_back({static_cast<PieceId>(pieces_.size()), span});
    pieces_.push_back(std::move(piece));
  }

  Piece& pieceAt(Span place) { return *find(place); }

  std::deque<Piece>::iterator find(Span place) {
    const auto after = std::upper_bound(pieces_.begin() + 1, pieces_.end(), place, [](Span span, const Piece& piece) {
      return std::tie(span.line, span.column) < std::tie(piece.span.line, piece.span.column);
    });
    return after - 1;
  }

  void takeCondition(Span place, checked::Expression condition) {
    Piece& piece = pieceAt(place);
    piece.question = questionOf(condition);
    piece.condition = std::move(condition);
  }

  void takeBlock(checked::Block block) {
    for (checked::Statement& statement : block) {
      if (statement.file != 0) {
        listing_.includesIntoBody_ = true;
      } else if (auto* choice = std::get_if<checked::Choice>(&statement.node)) {
        for (checked::Branch& branch : choice->branches) {
          takeCondition(branch.span, std::move(branch.condition));
          takeBlock(std::move(branch.body));
        }
        takeBlock(std::move(choice->otherwise));
      } else if (auto* loop = std::get_if<checked::Loop>(&statement.node)) {
        takeBlock(std::exchange(loop->body, {}));
        if (loop->until) takeCondition(loop->end, std::move(*loop->until));
        loop->until = {};
        if (const auto* head = std::get_if<checked::While>(&loop->head)) takeCondition(statement.span, head->condition);
        pieceAt(statement.span).code = {statement};
      } else {
        takeSimple(std::move(statement));
      }
    }
  }

  void takeSimple(checked::Statement statement) {
    Piece& piece = pieceAt(statement.span);
    const auto* call = std::get_if<checked::CallStatement>(&statement.node);
    if (call != nullptr && call->call.arguments.empty()) {
      if (const auto* procedure = std::get_if<checked::AlgorithmId>(&call->call.callee)) {
        piece.role = Role::Call;
        piece.algorithm = *procedure;
      } else if (const BuiltinId id = std::get<BuiltinId>(call->call.callee); isRobotCommand(id)) {
        piece.role = Role::Command;
        piece.command = id;
      }
    }
    piece.code.push_back(std::move(statement));
  }

  Listing& listing_;
  std::deque<Piece>& pieces_;
  std::vector<std::u32string> lines_;
  bool inBody_ = false;
};

std::optional<Listing> Listing::of(const Compilation& compilation, const CompileOptions& options) {
  if (compilation.repairedText.size() > kMaxListedBytes) return std::nullopt;
  Listing listing;
  listing.options_ = options;
  listing.options_.strict = true;
  listing.options_.advises = false;
  Reader reader(listing);
  if (!reader.split(compilation.repairedText) || listing.pieces_.empty()) return std::nullopt;
  // The places in a mended program's tree are those of the pupil's text, and the pieces need those of the mended one.
  const Executable strict =
      compilation.repairs.empty() ? Executable(compilation) : compile(compilation.repairedText, listing.options_);
  if (!strict.ok()) return std::nullopt;
  listing.skeleton_ = *strict.program;
  reader.takeBodies(listing.skeleton_);
  for (Piece& piece : listing.pieces_) {
    piece.meaning = listing.meaningOf(piece);
    listing.original_.push_back(static_cast<PieceId>(listing.original_.size()));
    if (isFixed(piece.role)) ++listing.fixedPieces_;
  }
  if (!listing.shapeOf(listing.original_)) return std::nullopt;
  return listing;
}

int Listing::meaningOf(const Piece& piece) {
  std::string key = piece.question.sensors.empty() ? piece.text : wordsOf(piece.question);
  if (piece.role == Role::Fi || piece.role == Role::LoopEnd) key.clear();
  if (piece.role == Role::Times) key.resize(std::min(key.size(), key.rfind("раз")));
  key.erase(std::remove(key.begin(), key.end(), ' '), key.end());
  key += static_cast<char>(piece.role);
  return meanings_.emplace(std::move(key), static_cast<int>(meanings_.size())).first->second;
}

PieceId Listing::add(Piece piece) {
  const auto [known, isNew] = madeByText_.emplace(piece.text, static_cast<PieceId>(pieces_.size()));
  if (isNew) {
    piece.meaning = meaningOf(piece);
    pieces_.push_back(std::move(piece));
  }
  return known->second;
}

/// `detail` tells the pieces of one role apart.
template <typename Make>
PieceId Listing::remembered(Role role, std::uint64_t detail, Make make) {
  const std::uint64_t key = detail << 8U | static_cast<std::uint64_t>(role);
  const auto known = madeByKey_.find(key);
  return known != madeByKey_.end() ? known->second : madeByKey_[key] = add(make());
}

PieceId Listing::command(BuiltinId command) {
  return remembered(Role::Command, static_cast<std::uint64_t>(command), [&] {
    return Piece{
        .role = Role::Command, .text = std::string(builtin(command).name), .command = command, .code = callOf(command)};
  });
}

PieceId Listing::call(checked::AlgorithmId procedure) {
  return remembered(Role::Call, procedure, [&] {
    return Piece{.role = Role::Call,
                 .text = skeleton_.algorithms[procedure].name,
                 .code = callOf(procedure),
                 .algorithm = procedure};
  });
}

PieceId Listing::times(int count) {
  return remembered(Role::Times, count, [&] {
    const bool isFew = count % 10 >= 2 && count % 10 <= 4 && count % 100 / 10 != 1;
    checked::Loop loop{.head = checked::Times{{Type::Int, kNowhere, checked::Constant{count}}}, .end = kNowhere};
    return Piece{.role = Role::Times,
                 .text = "нц " + std::to_string(count) + (isFew ? " раза" : " раз"),
                 .code = {{kNowhere, 0, std::move(loop)}}};
  });
}

PieceId Listing::closer(Role role) {
  return remembered(role, 0, [&] { return Piece{.role = role, .text = role == Role::Fi ? "все" : "кц"}; });
}

PieceId Listing::asking(Role role, const Question& question) {
  const auto make = [&] {
    const std::string words = wordsOf(question);
    return Piece{.role = role,
                 .text = headWith(role, words),
                 .conditionText = words,
                 .question = question,
                 .condition = expressionOf(question)};
  };
  if (question.sensors.size() > 1) return add(make());
  return remembered(role, static_cast<std::uint64_t>(question.sensors.front()), make);
}

PieceId Listing::recast(PieceId model, Role role) {
  Piece piece = pieces_[model];
  piece.role = role;
  piece.text = headWith(role, piece.conditionText);
  piece.span = {};
  piece.code.clear();
  // The same words may name another variable in another algorithm.
  piece.needsText = piece.question.sensors.empty();
  return add(std::move(piece));
}

PieceId Listing::written(Role role, const std::string& text) {
  return add({.role = role, .text = text, .needsText = true});
}

PieceId Listing::withCondition(Role role, const std::string& condition) {
  return add({.role = role, .text = headWith(role, condition), .conditionText = condition, .needsText = true});
}

PieceId Listing::adopt(const Piece& piece) {
  if (piece.role == Role::Command) return command(piece.command);
  if (piece.role == Role::Fi || piece.role == Role::LoopEnd) return closer(piece.role);
  if (!piece.question.sensors.empty()) return asking(piece.role, piece.question);
  if (hasCondition(piece.role)) return withCondition(piece.role, piece.conditionText);
  return written(piece.role, piece.text);
}

namespace {

/// Follows the blocks of a draft, piece by piece.
class ShapeFinder {
 public:
  explicit ShapeFinder(std::size_t size)
      : shape_{std::vector<int>(size), std::vector<int>(size), std::vector<int>(size), std::vector<char>(size)} {}

  bool take(int at, Role role) {
    const Role last = open_.empty() ? Role::Frame : open_.back().last;
    if (!mayFollow(last, role)) return false;
    shape_.parent[at] = open_.empty() ? -1 : open_.back().start;
    shape_.takesStatement[at] = static_cast<char>(last != Role::Frame && last != Role::Switch);
    if (role == Role::Finish || closesBlock(role)) {
      if (role != Role::Finish) shape_.end[open_.back().start] = at + 1;
      shape_.depth[at] = open_.back().depth;
      open_.pop_back();
    } else if (role == Role::Case || role == Role::Else) {
      open_.back().last = role;
      shape_.depth[at] = open_.back().inner - 1;
    } else {
      const int depth = shape_.depth[at] = open_.empty() ? 0 : open_.back().inner;
      if (isSimple(role) || role == Role::Declaration) shape_.end[at] = at + 1;
      if (role == Role::Begin || opensBlock(role)) {
        open_.push_back({at, role, depth, depth + (role == Role::Switch ? 2 : 1)});
      }
    }
    return open_.size() < static_cast<std::size_t>(kMaxNesting);
  }

  std::optional<Shape> finish() && { return open_.empty() ? std::optional(std::move(shape_)) : std::nullopt; }

 private:
  struct Open {
    int start;
    Role last;  ///< The opener, or the latest `при` or `иначе`.
    int depth;
    int inner;
  };

  static bool mayFollow(Role last, Role role) {
    if (role == Role::Frame || role == Role::Begin) return last == Role::Frame;
    if (role == Role::Finish || role == Role::Declaration) return last == Role::Begin;
    if (role == Role::Case) return last == Role::Switch || last == Role::Case;
    if (role == Role::Else) return last == Role::If || last == Role::Case;
    if (role == Role::Fi) return last == Role::If || last == Role::Case || last == Role::Else;
    if (closesBlock(role)) return opensLoop(last);
    return last != Role::Frame && last != Role::Switch;
  }

  Shape shape_;
  std::vector<Open> open_;
};

}  // namespace

std::optional<Shape> Listing::shapeOf(const Draft& draft) const {
  ShapeFinder finder(draft.size());
  for (std::size_t at = 0; at < draft.size(); ++at) {
    if (!finder.take(static_cast<int>(at), pieces_[draft[at]].role)) return std::nullopt;
  }
  return std::move(finder).finish();
}

std::uint64_t Listing::hashOf(const Draft& draft) const {
  std::uint64_t hash = 0;
  for (const PieceId id : draft) hash = mixedWith(hash, pieces_[id].meaning);
  return hash;
}

bool Listing::needsText(const Draft& draft) const {
  std::size_t fixed = 0;
  for (const PieceId id : draft) {
    if (pieces_[id].needsText) return true;
    if (isFixed(pieces_[id].role)) ++fixed;
  }
  return includesIntoBody_ || fixed != fixedPieces_;
}

Executable Listing::build(const Draft& draft) const {
  if (needsText(draft)) {
    std::string text;
    for (const PieceId id : draft) text.append(pieces_[id].text).append("\n");
    return compile(text, options_);
  }
  return assemble(draft, false);
}

Executable Listing::assemble(const Draft& draft, bool marks) const {
  checked::Program program = skeleton_;
  for (std::size_t at = 0; at < draft.size();) {
    const Piece& piece = pieces_[draft[at++]];
    if (piece.role == Role::Begin && piece.algorithm >= 0) {
      program.algorithms[piece.algorithm].body = assembleBlock(draft, at, marks);
    }
  }
  return phases::generate(std::move(program));
}

Marked Listing::buildWithMarks(const Draft& draft, const Shape& shape) const {
  if (!needsText(draft)) return {assemble(draft, true), kFirstMarkLine};
  std::string text;
  for (std::size_t at = 0; at < draft.size(); ++at) {
    text.append(shape.takesStatement[at] != 0 ? "пауза\n" : "\n").append(pieces_[draft[at]].text).append("\n");
  }
  return {compile(text, options_)};
}

// NOLINTBEGIN(bugprone-unchecked-optional-access): a piece with a condition and a checked form has `condition`.

checked::Block Listing::assembleBlock(const Draft& draft, std::size_t& at, bool marks) const {
  checked::Block block;
  while (true) {
    const Piece& piece = pieces_[draft[at]];
    if (marks) block.push_back({{kFirstMarkLine + 2 * static_cast<int>(at)}, 0, checked::Pause{}});
    if (opensLoop(piece.role)) {
      block.push_back(assembleLoop(draft, at, marks));
    } else if (opensBlock(piece.role)) {
      block.push_back(assembleChoice(draft, at, marks));
    } else if (isSimple(piece.role) || piece.role == Role::Declaration) {
      for (const checked::Statement& statement : piece.code) block.push_back(statement);
      ++at;
    } else {
      return block;
    }
  }
}

checked::Statement Listing::assembleChoice(const Draft& draft, std::size_t& at, bool marks) const {
  checked::Choice choice;
  for (const Piece* piece = &pieces_[draft[at++]]; piece->role != Role::Fi; piece = &pieces_[draft[at++]]) {
    if (piece->role == Role::Else) {
      choice.otherwise = assembleBlock(draft, at, marks);
    } else if (piece->role != Role::Switch) {
      choice.branches.push_back({kNowhere, 0, *piece->condition, assembleBlock(draft, at, marks)});
    }
  }
  return {kNowhere, 0, std::move(choice)};
}

checked::Statement Listing::assembleLoop(const Draft& draft, std::size_t& at, bool marks) const {
  const Piece& head = pieces_[draft[at++]];
  checked::Loop loop{.end = kNowhere};
  if (head.role == Role::While) {
    loop.head = checked::While{*head.condition};
  } else {
    loop.head = std::get<checked::Loop>(head.code.front().node).head;
  }
  loop.body = assembleBlock(draft, at, marks);
  const Piece& end = pieces_[draft[at++]];
  if (end.role == Role::Until) loop.until = std::make_unique<checked::Expression>(*end.condition);
  return {kNowhere, 0, std::move(loop)};
}

// NOLINTEND(bugprone-unchecked-optional-access)

}  // namespace kletka::hint
