#include "interpreter/syntax/recovery.h"

#include <cstddef>
#include <utility>

#include "interpreter/syntax/block_matcher.h"
#include "interpreter/syntax/faults.h"
#include "interpreter/syntax/mended_program.h"
#include "interpreter/syntax/messages.h"

namespace kletka::syntax {
namespace {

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
    return mended_.take();
  }

 private:
  using K = TokenKind;

  /// How far the main program, the teacher's part or a module has got.
  struct Progress {
    std::size_t start = 0;  ///< In the mended program. A late import is moved there.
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
    if (!faulty_) return mended_.keep(sentence_);
    mended_.assume(first().kind == K::LoopUntil ? K::LoopEnd : first().kind, first());
  }

  void place() {
    switch (first().kind) {
      case K::TeacherPart:
        closeModule();
        keepShape();
        partProgress_ = {mended_.size()};
        return;
      case K::Use:
        return placeImport();
      case K::Module:
        closeModule();
        keepShape();
        module_ = &first();
        moduleProgress_ = {mended_.size()};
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
    if (!faulty_) mended_.insert(unit().pastImports ? unit().start : mended_.size(), sentence_);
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
      mended_.assume(K::Algorithm, first());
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
      mended_.assume(K::Begin, first());
      section_ = Section::BodyBeforeBegin;
    }
    if (inHeading()) assumeBegin();
    if (blocks_.admit(first()) && (!faulty_ || shapesBlocks())) keepShape();
  }

  /// Only simple statements before the first algorithm belong outside. A run of others is one error.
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
    if (belongs && !faulty_) mended_.keep(sentence_);
  }

  bool shapesBlocks() const {
    return isAnyOf(first().kind, K::If, K::Then, K::Else, K::Fi, K::Switch, K::Case, K::Loop, K::LoopEnd, K::LoopUntil);
  }

  /// Runs `step` for its errors, and drops whatever it assumed.
  template <typename Step>
  void discarding(Step step) {
    const std::size_t size = mended_.size();
    step();
    mended_.truncate(size);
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
    mended_.assume(K::Begin, *header_);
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
    mended_.assume(K::Finish, *header_);
    section_ = Section::Outside;
  }

  void closeModule() {
    closeAlgorithm();
    if (!module_) return;
    errors_.add(*module_, msg::kSyntaxUnclosedModule);
    mended_.assume(K::ModuleEnd, *module_);
    module_ = nullptr;
  }

  ErrorList& errors_;
  LostNames& lost_;
  MendedProgram mended_;
  BlockMatcher blocks_{mended_, errors_};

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
