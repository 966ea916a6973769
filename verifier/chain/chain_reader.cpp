#include "verifier/chain/chain_reader.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/chain/chain_family.h"
#include "verifier/chain/messages.h"
#include "verifier/task/layout_reader.h"
#include "verifier/task/reader.h"

namespace kletka::chain {
namespace {

/// How many of the smallest words are searched for two pieces with one origin.
constexpr std::size_t kWordsCheckedForOverlap = 50;

void refuseFilters(const Piece& piece) {
  for (const auto& [mark, cells] : regionsOf(piece)) {
    if (!cells.where.empty()) throw InputError(msg::kChainNoFilters, cells.line);
  }
  for (const task::Readings& readings : piece.layout.readings) {
    if (readings.values.low != readings.values.high) throw InputError(msg::kChainNoDraws, readings.cells.line);
  }
  if (piece.layout.summary) throw InputError(msg::kChainNoFilters, piece.line);
}

Piece readPiece(const task::Entry& table) {
  table.expectKeys({"title", "unknown", "robot", "walls", "painted", "radiation", "temperature", "goal", "next"});
  if (table.key.empty() || !std::all_of(table.key.begin(), table.key.end(), isNameByte)) {
    table.fail(Message(msg::kChainBadName, {{"name", shortened(table.key)}}));
  }
  Piece piece{table.key};
  piece.line = piece.next.line = table.line;
  if (const task::Entry* title = table.find("title")) piece.title = trimmed(title->asText());
  task::LayoutReader reader(task::kFormat);
  if (const task::Entry* list = table.find("unknown")) reader.readUnknowns(*list);
  if (const task::Entry* robot = table.find("robot")) {
    reader.layout().start = reader.readPoint(*robot);
    piece.hasStart = true;
  }
  reader.readDrawing(table);
  reader.readReadings(table);
  if (const task::Entry* goal = table.find("goal")) reader.readGoal(*goal);
  if (const task::Entry* next = table.find("next")) piece.next = reader.readPoint(*next);
  piece.layout = std::move(reader.layout());
  refuseFilters(piece);
  return piece;
}

std::vector<Piece> readPieces(const task::Entry& root) {
  const task::Entry* tables = root.find("piece");
  if (!tables || tables->kind != task::Entry::Kind::Table || tables->items.empty()) {
    (tables ? *tables : root.require("chain")).fail(msg::kChainNoPieces);
  }
  if (tables->items.size() > kMaxPieces) {
    tables->items[kMaxPieces].fail(Message(msg::kChainTooManyPieces, {{"limit", kMaxPieces}}));
  }
  std::vector<Piece> pieces;
  pieces.reserve(tables->items.size());
  for (const task::Entry& table : tables->items) pieces.push_back(readPiece(table));
  return pieces;
}

/// Refuses the chain unless every word holds exactly one piece that `counts`.
void requireOne(const ChainFamily& family, const std::function<bool(const Piece&)>& counts, const Wording& none,
                const Wording& several) {
  struct Node {
    int state;
    int count;  ///< 2 stands for more.
    std::vector<int> way;
  };
  const Pattern& pattern = family.pattern();
  std::vector<Node> queue{{0, 0, {}}};
  std::set<std::pair<int, int>> seen{{0, 0}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Node node = queue[head];
    if (pattern.isFinal(node.state) && node.count != 1) {
      if (node.way.empty()) throw InputError(msg::kChainMayBeEmpty);
      throw InputError(Message(node.count == 0 ? none : several, {{"word", family.spell(family.filled(node.way))}}));
    }
    for (int piece = 0; piece < pattern.pieceCount(); ++piece) {
      const int target = pattern.after(node.state, piece);
      const int count = std::min(node.count + (counts(family.chain().pieces[piece]) ? 1 : 0), 2);
      if (target == Pattern::kNoState || !seen.emplace(target, count).second) continue;
      queue.push_back({target, count, node.way});
      queue.back().way.push_back(piece);
    }
  }
}

void checkPiece(const ChainFamily& family, int number) {
  const Piece& piece = family.chain().pieces[number];
  if (!family.pattern().uses(number))
    throw InputError(Message(msg::kChainUnusedPiece, {{"name", piece.name}}), piece.line);
  if (!family.pattern().isFollowed(number)) return;
  const task::Point& next = piece.next;
  const auto staysInPlace = [&] {
    return task::Bounds(piece.layout.unknowns, {next.x, -next.x, next.y, -next.y}).least().has_value();
  };
  if (task::onLine(next.line, staysInPlace))
    throw InputError(Message(msg::kChainNoShift, {{"name", piece.name}}), next.line);
}

void checkOverlap(const ChainFamily& family) {
  for (const FieldId& field : family.smallest(kWordsCheckedForOverlap)) {
    const Word word = family.wordOf(field);
    std::set<Cell> origins{Cell{}};
    Cell origin;
    for (auto link = word.begin(); link + 1 != word.end(); ++link) {
      const Piece& piece = family.chain().pieces[link->piece];
      origin = {task::cappedSum(origin.x, piece.next.x.at(link->values)),
                task::cappedSum(origin.y, piece.next.y.at(link->values))};
      if (origins.insert(origin).second) continue;
      throw InputError(Message(msg::kChainOverlap, {{"name", piece.name}, {"word", family.spell(word)}}),
                       piece.next.line);
    }
  }
}

void checkWords(const ChainFamily& family) {
  const auto hasStart = [](const Piece& piece) { return piece.hasStart; };
  const auto hasFinish = [](const Piece& piece) { return piece.hasFinish(); };
  for (int piece = 0; piece < family.pattern().pieceCount(); ++piece) checkPiece(family, piece);
  requireOne(family, hasStart, msg::kChainNoRobot, msg::kChainTwoRobots);
  if (family.overview().asksForFinish) requireOne(family, hasFinish, msg::kChainNoFinish, msg::kChainTwoFinishes);
  family.instantiate(family.smallest(1).front());
  checkOverlap(family);
}

}  // namespace

void readChain(const task::Entry& root, Task& task) {
  task::expectTaskKeys(root, {"chain", "piece", "example"});
  const task::Entry& expression = root.require("chain");
  Chain chain{std::string(trimmed(expression.asText())), readPieces(root)};
  auto family = task::onLine(expression.line, [&] { return std::make_shared<ChainFamily>(chain); });
  task::onLine(expression.line, [&] { checkWords(*family); });
  if (const task::Entry* example = root.find("example")) {
    task::onLine(example->line,
                 [&] { chain.example = family->wordOf(family->instantiate(family->named(example->asText())).id); });
    family = std::make_shared<ChainFamily>(std::move(chain));
  }
  task.family = std::move(family);
}

}  // namespace kletka::chain
