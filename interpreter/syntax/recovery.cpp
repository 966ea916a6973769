#include "interpreter/syntax/recovery.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "interpreter/syntax/error_list.h"
#include "interpreter/syntax/messages.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {
namespace {

/// Collects the statements that recovery keeps or makes up.
class RecoveredProgram {
 public:
  void keep(Sentence sentence) { insert(tokens_.size(), sentence); }

  void insert(std::size_t position, Sentence sentence) {
    tokens_.insert(tokens_.begin() + static_cast<std::ptrdiff_t>(position), sentence.begin(), sentence.end());
  }

  /// Adds the plainest statement that starts with `keyword`, placed at `near`.
  void assume(TokenKind keyword, const Token& near) {
    const auto add = [&](TokenKind kind) { tokens_.push_back({kind, true, near.file, near.span}); };
    add(keyword);
    if (keyword == TokenKind::Module) add(TokenKind::Name);
    if (keyword == TokenKind::If || keyword == TokenKind::Case) add(TokenKind::Yes);
    if (keyword == TokenKind::Case) add(TokenKind::Colon);
    add(TokenKind::End);
  }

  std::size_t size() const { return tokens_.size(); }
  void truncate(std::size_t size) { tokens_.resize(size); }
  std::vector<Token> take() { return std::move(tokens_); }

 private:
  std::vector<Token> tokens_;
};

/// Pairs `нц` with `кц`, and `если` and `выбор` with their parts, in a program that has errors. An unclosed block is
/// reported where it opens, a stray word where it stands; what is missing is assumed, so one slip is one error.
class BlockMatcher {
 public:
  BlockMatcher(RecoveredProgram& recovered, ErrorList& errors) : recovered_(recovered), errors_(errors) {}

  /// Prepares for the statement that starts with `first`. False if that statement has no place here and must be left
  /// out.
  bool admit(const Token& first);

  /// Notes a faulty statement: it may have been meant to open a block, whose closing word is then no new error.
  void excuse(Sentence faulty);

  /// Reports and closes every open block.
  void closeAll();

  std::size_t depth() const { return open_.size(); }

 private:
  enum class Stage { Opened, HeadAssumed, Body, Otherwise };

  struct Open {
    const Token* keyword;
    Stage stage;
    const Token* wrongCloser = nullptr;  ///< A stray word of another kind of block, perhaps meant to close this one.
    const Token* outdented = nullptr;    ///< An inner block that, to judge by the indentation, took this one's closer.
  };

  void completeHead(const Token& next);
  bool admitThen(const Token& then);
  bool admitBranch(const Token& word);
  bool admitCloser(const Token& closer);
  template <typename Accepts>
  bool unwindTo(Accepts accepts);
  void closeUnfinished();
  void reportStray(const Token& word);

  RecoveredProgram& recovered_;
  ErrorList& errors_;
  std::vector<Open> open_;
  int excusedLoops_ = 0;
  int excusedChoices_ = 0;
  const Token* thenExcused_ = nullptr;  ///< What follows the last faulty statement, which may have been an `если`.
};

bool BlockMatcher::admit(const Token& first) {
  completeHead(first);
  switch (first.kind) {
    case TokenKind::Loop:
      open_.push_back({&first, Stage::Body});
      return true;
    case TokenKind::If:
    case TokenKind::Switch:
      open_.push_back({&first, Stage::Opened});
      return true;
    case TokenKind::Then:
      return admitThen(first);
    case TokenKind::Case:
    case TokenKind::Else:
      return admitBranch(first);
    case TokenKind::Fi:
    case TokenKind::LoopEnd:
    case TokenKind::LoopUntil:
      return admitCloser(first);
    default:
      return true;
  }
}

void BlockMatcher::excuse(Sentence faulty) {
  using K = TokenKind;
  const auto holds = [&](auto... kinds) {
    return std::any_of(faulty.begin(), faulty.end(), [&](const Token& word) { return isAnyOf(word.kind, kinds...); });
  };
  if (faulty.front().kind != K::Loop && holds(K::Loop, K::While, K::For, K::Times)) ++excusedLoops_;
  if (!isAnyOf(faulty.front().kind, K::If, K::Switch) && holds(K::If, K::Switch)) ++excusedChoices_;
  thenExcused_ = &faulty.back() + 1;
}

void BlockMatcher::closeAll() {
  while (!open_.empty()) closeUnfinished();
  excusedLoops_ = excusedChoices_ = 0;
}

/// `если` must be followed by `то`, and `выбор` by `при`.
void BlockMatcher::completeHead(const Token& next) {
  if (open_.empty() || open_.back().stage != Stage::Opened) return;
  Open& block = open_.back();
  const bool isIf = block.keyword->kind == TokenKind::If;
  const TokenKind wanted = isIf ? TokenKind::Then : TokenKind::Case;
  if (next.kind == wanted) return;
  const Token& place = isIf && next.kind == TokenKind::Else ? next : *block.keyword;
  errors_.add(place, isIf ? msg::kSyntaxMissingThen : msg::kSyntaxMissingCase);
  recovered_.assume(wanted, next);
  block.stage = Stage::HeadAssumed;
}

bool BlockMatcher::admitThen(const Token& then) {
  const Stage stage = !open_.empty() && open_.back().keyword->kind == TokenKind::If ? open_.back().stage : Stage::Body;
  if (stage == Stage::Opened || stage == Stage::HeadAssumed) {
    open_.back().stage = Stage::Body;
  } else {
    if (&then != thenExcused_) errors_.add(then, msg::kSyntaxStrayThen);
    ++excusedChoices_;
  }
  return stage == Stage::Opened;
}

bool BlockMatcher::admitBranch(const Token& word) {
  const bool isElse = word.kind == TokenKind::Else;
  const bool found = unwindTo([&](const Open& block) {
    const TokenKind kind = block.keyword->kind;
    return block.stage != Stage::Otherwise && (kind == TokenKind::Switch || (isElse && kind == TokenKind::If));
  });
  if (found) {
    open_.back().stage = isElse ? Stage::Otherwise : Stage::Body;
  } else if (excusedChoices_ == 0) {
    errors_.add(word, isElse ? msg::kSyntaxStrayElse : msg::kSyntaxStrayCase);
    ++excusedChoices_;
  }
  return found;
}

bool BlockMatcher::admitCloser(const Token& closer) {
  const bool ofLoop = closer.kind != TokenKind::Fi;
  if (!unwindTo([&](const Open& block) { return (block.keyword->kind == TokenKind::Loop) == ofLoop; })) {
    int& excused = ofLoop ? excusedLoops_ : excusedChoices_;
    if (excused > 0) {
      --excused;
    } else if (!open_.empty() && !open_.back().wrongCloser) {
      open_.back().wrongCloser = &closer;
    } else {
      reportStray(closer);
    }
    return false;
  }
  const Open closed = open_.back();
  open_.pop_back();
  if (closed.wrongCloser) reportStray(*closed.wrongCloser);
  if (open_.empty() || open_.back().outdented) return true;
  Open& outer = open_.back();
  const int column = outer.keyword->span.column;
  const bool alike = (outer.keyword->kind == TokenKind::Loop) == ofLoop;
  if (alike && closer.span.column == column && closed.keyword->span.column > column) {
    outer.outdented = closed.outdented ? closed.outdented : closed.keyword;
  }
  return true;
}

/// Makes the nearest block that `accepts` the innermost one. False, with nothing changed, if there is none.
template <typename Accepts>
bool BlockMatcher::unwindTo(Accepts accepts) {
  if (std::none_of(open_.rbegin(), open_.rend(), accepts)) return false;
  while (!accepts(open_.back())) closeUnfinished();
  return true;
}

void BlockMatcher::closeUnfinished() {
  const Open block = open_.back();
  open_.pop_back();
  const Token& keyword = *block.keyword;
  const bool isLoop = keyword.kind == TokenKind::Loop;
  const Token& culprit = block.outdented ? *block.outdented : keyword;
  Message error = isLoop ? msg::kSyntaxUnclosedLoop : Message(msg::kSyntaxUnclosedChoice, {{"word", culprit.text}});
  if (const Token* wrong = block.wrongCloser) {
    error = error.withHint({msg::kSyntaxAdviceWrongCloser,
                            {{"line", wrong->span.line}, {"found", wrong->text}, {"closer", isLoop ? "кц" : "все"}}});
  }
  errors_.add(culprit, error);
  if (block.stage == Stage::Opened) {
    recovered_.assume(keyword.kind == TokenKind::If ? TokenKind::Then : TokenKind::Case, keyword);
  }
  recovered_.assume(isLoop ? TokenKind::LoopEnd : TokenKind::Fi, keyword);
  ++(isLoop ? excusedLoops_ : excusedChoices_);
}

void BlockMatcher::reportStray(const Token& word) {
  errors_.add(word, word.kind == TokenKind::Fi ? msg::kSyntaxStrayFi : msg::kSyntaxStrayLoopEnd);
}

/// Walks the statements, following modules and algorithms itself and leaving their blocks to a `BlockMatcher`.
class Recovery {
 public:
  Recovery(ErrorList& errors, LostNames& lost) : errors_(errors), lost_(lost) {}

  std::optional<std::vector<Token>> run(std::span<const Token> tokens) {
    for (rest_ = tokens; !rest_.empty();) {
      sentence_ = firstSentence(rest_);
      rest_ = rest_.subspan(sentence_.size());
      noteFault();
      place();
      if (blocks_.depth() > kMaxNesting) {
        errors_.add(first(), {msg::kSyntaxBlocksTooDeep, {{"limit", kMaxNesting}}});
        return std::nullopt;
      }
      if (errors_.full()) return std::nullopt;
    }
    closeModule();
    return recovered_.take();
  }

 private:
  using K = TokenKind;

  /// How far the main program, the teacher's part or a module has got.
  struct Progress {
    std::size_t start = 0;  ///< In the recovered program. A late import is moved there.
    bool pastImports = false;
    bool pastIntroduction = false;
  };

  enum class Section { Outside, Header, Contracts, BodyBeforeBegin, Body };

  const Token& first() const { return sentence_.front(); }
  Progress& unit() { return module_ ? moduleProgress_ : partProgress_; }

  void noteFault() {
    std::optional<Error> fault = findFault(sentence_);
    faulty_ = fault.has_value();
    if (!fault) return;
    errors_.add(std::move(*fault));
    blocks_.excuse(sentence_);
    loseNames();
    if (isAnyOf(first().kind, K::Use, K::Include)) lost_.any = true;
  }

  void loseNames() {
    if (!isType(first().kind) && first().kind != K::Algorithm) return;
    for (const Token& token : sentence_) {
      if (isName(token.kind)) lost_.names.insert(token.text);
    }
  }

  /// A statement gets one error, so a faulty one is not also called misplaced.
  void reportMisplaced(const Wording& wording) {
    if (!faulty_) errors_.add(first(), {wording, {{"word", shown(first())}}});
  }

  /// Keeps a statement that shapes the program: as written if it is sound, and otherwise in its plainest form.
  void keepShape() {
    if (!faulty_) return recovered_.keep(sentence_);
    recovered_.assume(first().kind == K::LoopUntil ? K::LoopEnd : first().kind, first());
  }

  void place() {
    switch (first().kind) {
      case K::TeacherPart:
        closeModule();
        keepShape();
        partProgress_ = {recovered_.size()};
        return;
      case K::Use:
        return placeImport();
      case K::Module:
        closeModule();
        keepShape();
        module_ = &first();
        moduleProgress_ = {recovered_.size()};
        return;
      case K::ModuleEnd:
        if (!module_) return reportMisplaced(msg::kSyntaxStrayModuleEnd);
        closeAlgorithm();
        module_ = nullptr;
        return keepShape();
      case K::Algorithm:
        return placeHeader();
      case K::Description:
        if (section_ != Section::Header) reportMisplaced(msg::kSyntaxMisplacedDescription);
        return;
      case K::Given:
      case K::Goal:
        return placeContract();
      case K::Begin:
        return placeBegin();
      case K::Finish:
        return placeFinish();
      default:
        return section_ == Section::Outside ? placeOutside() : placeInBody();
    }
  }

  void placeImport() {
    if (unit().pastImports) reportMisplaced(msg::kSyntaxLateImport);
    if (!faulty_) recovered_.insert(unit().pastImports ? unit().start : recovered_.size(), sentence_);
  }

  void placeHeader() {
    const bool intrudes =
        inHeading() ? beginFollows() : begin_ != nullptr && section_ == Section::Body && !beginFollows();
    if (intrudes) {
      reportMisplaced(msg::kSyntaxStrayHeader);
      return loseNames();
    }
    const bool nested = section_ == Section::Body && spareFinishFollows();
    if (nested) {
      reportMisplaced(msg::kSyntaxNestedAlgorithm);
      begin_ = nullptr;
    }
    openAlgorithm();
    if (nested) outerUnfinished_ = true;
    keepShape();
  }

  bool inHeading() const { return section_ == Section::Header || section_ == Section::Contracts; }

  void placeContract() {
    if (!inHeading()) return reportMisplaced(msg::kSyntaxMisplacedContract);
    section_ = Section::Contracts;
    keepShape();
  }

  void placeBegin() {
    if (section_ == Section::Body) return reportMisplaced(msg::kSyntaxStrayBegin);
    if (section_ == Section::Outside) {
      reportMisplaced(msg::kSyntaxBeginWithoutHeader);
      openAlgorithm();
      recovered_.assume(K::Algorithm, first());
    }
    if (inHeading()) keepShape();
    section_ = Section::Body;
    begin_ = &first();
  }

  void placeFinish() {
    if (section_ == Section::Outside) {
      if (!strayRun_ && !outerUnfinished_) reportMisplaced(msg::kSyntaxStrayFinish);
      outerUnfinished_ = false;
      return;
    }
    if (inHeading()) assumeBegin();
    blocks_.closeAll();
    keepShape();
    section_ = Section::Outside;
  }

  void placeInBody() {
    if (inHeading() && beginFollows()) {
      reportMisplaced(msg::kSyntaxStatementBeforeBegin);
      recovered_.assume(K::Begin, first());
      section_ = Section::BodyBeforeBegin;
    }
    if (inHeading()) assumeBegin();
    if (blocks_.admit(first()) && (!faulty_ || shapesBlocks())) keepShape();
  }

  /// Outside algorithms only simple statements may stand, and only before the first. A run of others is one error.
  void placeOutside() {
    const bool opens = isAnyOf(first().kind, K::If, K::Switch, K::Loop);
    const bool belongs = blocks_.depth() == 0 && !shapesBlocks() && !unit().pastIntroduction;
    if (!belongs && !strayRun_ && !outerUnfinished_ && (opens || !shapesBlocks())) {
      reportMisplaced(unit().pastIntroduction ? msg::kSyntaxOutsideAlgorithm : msg::kSyntaxBlockInIntroduction);
      strayRun_ = true;
    }
    unit().pastImports = true;
    discarding([&] { blocks_.admit(first()); });
    if (!belongs) loseNames();
    if (belongs && !faulty_) recovered_.keep(sentence_);
  }

  bool shapesBlocks() const {
    return isAnyOf(first().kind, K::If, K::Then, K::Else, K::Fi, K::Switch, K::Case, K::Loop, K::LoopEnd, K::LoopUntil);
  }

  /// Runs `step` for its errors, and drops whatever it assumed.
  template <typename Step>
  void discarding(Step step) {
    const std::size_t size = recovered_.size();
    step();
    recovered_.truncate(size);
  }

  /// Whether the algorithm that is being read has a `нач` further on.
  bool beginFollows() const {
    for (std::span<const Token> ahead = rest_; !ahead.empty(); ahead = ahead.subspan(firstSentence(ahead).size())) {
      const K kind = ahead.front().kind;
      if (isAnyOf(kind, K::Begin, K::Algorithm, K::Finish, K::Module, K::ModuleEnd, K::TeacherPart)) {
        return kind == K::Begin;
      }
    }
    return false;
  }

  /// Whether a `кон` is left for the open algorithm once those ahead have had theirs.
  bool spareFinishFollows() const {
    int open = 1;
    for (const Token& token : rest_) {
      if (isAnyOf(token.kind, K::Module, K::ModuleEnd, K::TeacherPart)) break;
      if (token.kind == K::Begin) ++open;
      if (token.kind == K::Finish && --open == 0) return true;
    }
    return false;
  }

  void assumeBegin() {
    errors_.add(*header_, msg::kSyntaxMissingBegin);
    recovered_.assume(K::Begin, *header_);
    section_ = Section::Body;
  }

  void openAlgorithm() {
    closeAlgorithm();
    section_ = Section::Header;
    header_ = &first();
    begin_ = nullptr;
    unit().pastImports = unit().pastIntroduction = true;
  }

  void closeAlgorithm() {
    strayRun_ = false;
    if (section_ == Section::Outside) return discarding([&] { blocks_.closeAll(); });
    if (inHeading()) assumeBegin();
    if (begin_) errors_.add(*begin_, msg::kSyntaxMissingFinish);
    blocks_.closeAll();
    recovered_.assume(K::Finish, *header_);
    section_ = Section::Outside;
  }

  void closeModule() {
    closeAlgorithm();
    if (!module_) return;
    errors_.add(*module_, msg::kSyntaxUnclosedModule);
    recovered_.assume(K::ModuleEnd, *module_);
    module_ = nullptr;
  }

  ErrorList& errors_;
  LostNames& lost_;
  RecoveredProgram recovered_;
  BlockMatcher blocks_{recovered_, errors_};

  Sentence sentence_;
  std::span<const Token> rest_;
  bool faulty_ = false;

  Progress partProgress_;
  Progress moduleProgress_;
  const Token* module_ = nullptr;
  Section section_ = Section::Outside;
  const Token* header_ = nullptr;
  const Token* begin_ = nullptr;
  bool strayRun_ = false;         ///< Statements outside any algorithm have been reported since the last header.
  bool outerUnfinished_ = false;  ///< The rest of an algorithm is still to come after one written inside it.
};

}  // namespace

std::optional<std::vector<Token>> recover(std::span<const Token> tokens, ErrorList& errors, LostNames& lost) {
  return Recovery(errors, lost).run(tokens);
}

}  // namespace kletka::syntax
