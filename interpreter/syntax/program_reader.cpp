#include "interpreter/syntax/program_reader.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <span>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include "base/paths.h"
#include "interpreter/syntax/colour_words.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/syntax/messages.h"
#include "interpreter/syntax/parser.h"
#include "interpreter/syntax/recovery.h"
#include "interpreter/syntax/sentences.h"
#include "interpreter/syntax/teacher_part.h"

namespace kletka::syntax {
namespace {

/// Whether the statements are free of what the parser would miss or could not survive.
bool isFitToParse(std::span<const Token> tokens) {
  int depth = 0;
  while (!tokens.empty()) {
    const Sentence sentence = firstSentence(tokens);
    const TokenKind kind = sentence.front().kind;
    if (isAnyOf(kind, TokenKind::If, TokenKind::Switch, TokenKind::Loop)) ++depth;
    if (isAnyOf(kind, TokenKind::Fi, TokenKind::LoopEnd, TokenKind::LoopUntil)) --depth;
    if (depth < 0 || depth > kMaxNesting || findTokenFault(sentence)) return false;
    tokens = tokens.subspan(sentence.size());
  }
  return true;
}

/// Leaves one `TeacherPart` statement, where that part starts, looking no earlier than at index `from`.
void markTeacherPart(std::vector<Token>& tokens, std::size_t from) {
  const std::size_t start = from + findTeacherPart(std::span<const Token>(tokens).subspan(from));
  const auto isMark = [](const Token& token) { return token.kind == TokenKind::TeacherPart; };
  if (start == tokens.size() && std::none_of(tokens.begin(), tokens.end(), isMark)) return;
  std::vector<Token> marked;
  marked.reserve(tokens.size() + 2);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (i == start) marked.insert(marked.end(), {Token{TokenKind::TeacherPart}, Token{TokenKind::End}});
    if (!isMark(tokens[i]) && (i == 0 || !isMark(tokens[i - 1]))) marked.push_back(tokens[i]);
  }
  tokens = std::move(marked);
}

/// The statements that import an executor which does not exist, one for each. Its types and commands are unknown, so
/// the rest of such a text cannot be told from errors and is not read.
std::vector<Token> importsOfMissingExecutors(std::span<const Token> tokens) {
  std::unordered_set<std::string_view> passed;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i].kind == TokenKind::Module) passed.insert(tokens[i + 1].text);
  }
  std::vector<Token> imports;
  while (!tokens.empty()) {
    const Sentence sentence = firstSentence(tokens);
    tokens = tokens.subspan(sentence.size());
    if (sentence.size() != 3 || sentence[0].kind != TokenKind::Use || sentence[1].kind != TokenKind::Name) continue;
    if (executorNamed(sentence[1].text) || findTokenFault(sentence) || !passed.insert(sentence[1].text).second)
      continue;
    imports.insert(imports.end(), sentence.begin(), sentence.end());
  }
  return imports;
}

class ProgramReader {
 public:
  explicit ProgramReader(const CompileOptions& options) : options_(options) {}

  ParsedProgram read(const MainText& main) {
    program_.storage.push_back(storage_);
    program_.fileTexts.push_back(storage_->texts.emplace_back(main.text));
    bytes_ = main.text.size();
    if (!addTree(statementsOf(main))) program_.trees.clear();
    return std::move(program_);
  }

 private:
  struct Storage {
    TextStore texts;
    std::deque<std::vector<Token>> tokens;
  };

  std::vector<Token> statementsOf(const MainText& main) {
    std::vector<Token> words = lex(program_.fileTexts.front());
    if (main.originalPlace) {
      for (Token& word : words) word.span = main.originalPlace(word.span);
    }
    const std::vector<Token> own = splitIntoStatements(std::move(words), storage_->texts);
    std::span<const Token> teachers = own;
    while (!teachers.empty() && teachers.front().span.line < main.firstTeacherLine) {
      teachers = teachers.subspan(firstSentence(teachers).size());
    }
    std::vector<Token> tokens;
    tokens.reserve(own.size());
    appendExpanded(std::span<const Token>(own).first(own.size() - teachers.size()), tokens);
    const std::size_t pupilsTokens = tokens.size();
    appendExpanded(teachers, tokens);
    markTeacherPart(tokens, pupilsTokens);
    return tokens;
  }

  /// Appends statements to `tokens`, replacing each `ВКЛЮЧИТЬ` by what it names.
  void appendExpanded(std::span<const Token> statements, std::vector<Token>& tokens) {
    while (!statements.empty()) {
      const Sentence sentence = firstSentence(statements);
      statements = statements.subspan(sentence.size());
      if (sentence.size() == 3 && sentence[0].kind == TokenKind::Include && sentence[1].kind == TokenKind::Text) {
        const std::optional<int> file = find(sentence[1]);
        if (!file || !enter(*file, sentence[1])) continue;
        appendFile(*file, tokens);
        open_.pop_back();
      } else {
        tokens.insert(tokens.end(), sentence.begin(), sentence.end());
      }
    }
  }

  void appendFile(int file, std::vector<Token>& tokens) {
    appendExpanded(splitIntoStatements(lex(program_.fileTexts[file], file), storage_->texts), tokens);
  }

  /// Parses `tokens` and the files that they use. False if errors leave nothing to check.
  bool addTree(std::vector<Token> tokens) {
    if (std::vector<Token> imports = importsOfMissingExecutors(tokens); !imports.empty()) tokens = std::move(imports);
    markColourWords(tokens);
    std::optional<ParsedFile> tree = isFitToParse(tokens) ? parseProgram(tokens) : std::nullopt;
    if (!tree) {
      std::optional<std::vector<Token>> recovered = recover(tokens, program_.errors, program_.lost);
      if (!recovered) return false;
      tokens = std::move(*recovered);
      tree = parseProgram(tokens);
      if (!tree && program_.errors.all().empty()) throw std::logic_error("recovery accepts what the grammar rejects");
      if (!tree) return false;
    }
    storage_->tokens.push_back(std::move(tokens));
    for (const Unit& module : tree->modules) readUsedFiles(module);
    readUsedFiles(tree->main);
    for (const Unit& module : tree->teacherModules) readUsedFiles(module);
    readUsedFiles(tree->teacher);
    program_.trees.push_back(std::move(*tree));
    return true;
  }

  void readUsedFiles(const Unit& unit) {
    for (const Token* name : unit.imports) {
      const std::optional<int> file = name->kind == TokenKind::Text ? find(*name) : std::nullopt;
      if (!file) continue;
      if (!treeOfFile_.contains(*file) && enter(*file, *name)) {
        std::vector<Token> tokens;
        appendFile(*file, tokens);
        markTeacherPart(tokens, 0);
        if (addTree(std::move(tokens))) treeOfFile_[*file] = program_.trees.size() - 1;
        open_.pop_back();
      }
      if (const auto tree = treeOfFile_.find(*file); tree != treeOfFile_.end()) program_.usedTrees[name] = tree->second;
    }
  }

  /// The file that the text `name` names, loaded on first use.
  std::optional<int> find(const Token& name) {
    if (program_.errors.full()) return std::nullopt;
    std::string path = paths::resolved(paths::folderOf(program_.fileNames[name.file]), unquoted(name));
    if (!path.empty() && path == options_.fileName) return 0;
    if (const auto known = fileOfPath_.find(path); known != fileOfPath_.end()) return known->second;
    std::optional<std::string> text;
    try {
      if (options_.loader && !path.empty()) text = options_.loader(path);
    } catch (const InputError& error) {
      refuse(name, error.diagnostic().message);
      return std::nullopt;
    }
    if (!text) {
      refuse(name, {msg::kSyntaxFileMissing, {{"file", shortened(unquoted(name))}}});
      return std::nullopt;
    }
    program_.fileTexts.push_back(storage_->texts.emplace_back(withHiddenLinesLast(*text)));
    program_.fileNames.push_back(path);
    return fileOfPath_[std::move(path)] = static_cast<int>(program_.fileNames.size()) - 1;
  }

  /// Notes that `file` is being read, unless that would close a cycle or pass a limit.
  bool enter(int file, const Token& name) {
    const Fact fileName{"file", shortened(unquoted(name))};
    if (std::find(open_.begin(), open_.end(), file) != open_.end()) {
      refuse(name, {msg::kSyntaxFileCycle, {fileName}});
    } else if (open_.size() > kMaxFileDepth) {
      refuse(name, {msg::kSyntaxFilesTooDeep, {fileName, {"limit", kMaxFileDepth}}});
    } else if (bytes_ + program_.fileTexts[file].size() > kMaxProgramBytes) {
      refuse(name, {msg::kSyntaxFilesTooLarge, {fileName, {"limit", kMaxProgramBytes >> 20U}}});
    } else {
      bytes_ += program_.fileTexts[file].size();
      open_.push_back(file);
      return true;
    }
    return false;
  }

  void refuse(const Token& name, Message why) {
    program_.errors.add(name, std::move(why));
    program_.lost.any = true;
  }

  const CompileOptions& options_;
  std::shared_ptr<Storage> storage_ = std::make_shared<Storage>();
  ParsedProgram program_;
  std::unordered_map<std::string, int> fileOfPath_;
  std::unordered_map<int, std::size_t> treeOfFile_;
  std::vector<int> open_{0};
  std::size_t bytes_ = 0;
};

}  // namespace

const Token* ParsedProgram::addToken(TokenKind kind, std::string_view text, Span span) {
  const auto added = std::make_shared<std::pair<std::string, Token>>(text, Token{});
  added->second = {.kind = kind, .span = span, .text = added->first};
  storage.push_back(added);
  return &added->second;
}

ParsedProgram readProgram(const MainText& main, const CompileOptions& options) {
  return ProgramReader(options).read(main);
}

}  // namespace kletka::syntax
