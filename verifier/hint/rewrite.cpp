#include "verifier/hint/rewrite.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/hint/alignment.h"

namespace kletka::hint {
namespace {

std::string_view indentOf(std::string_view line) {
  return line.substr(0, std::min(line.find_first_not_of(" \t"), line.size()));
}

class Rewriter {
 public:
  Rewriter(const Compilation& compilation, const Listing& listing, const Draft& draft, Slips slips)
      : listing_(listing),
        typed_(splitLines(compilation.text)),
        mended_(splitLines(compilation.repairedText)),
        slips_(slips),
        fates_(listing.original().size()) {
    settleFates(draft);
    for (const Fragment& fragment : listing.fragments()) byLine_[fragment.span.line].push_back(fragment);
    for (const auto& [line, fragments] : byLine_) {
      indents_.emplace(fates_[fragments.front().piece].oldDepth, indentOf(typedLine(line)));
    }
  }

  std::vector<DiffLine> write() && {
    for (const Placed& added : leading_) addLine(added);
    for (int line = 1; line <= static_cast<int>(std::max(typed_.size(), mended_.size())); ++line) writeLine(line);
    return std::move(diff_);
  }

 private:
  struct Placed {
    PieceId piece = 0;
    int depth = 0;
  };
  /// What happens to one of the pupil's pieces.
  struct Fate {
    bool isKept = true;
    int oldDepth = 0;
    std::optional<Placed> successor{};  ///< Itself if it is kept.
    std::vector<Placed> followers{};
  };

  void settleFates(const Draft& draft) {
    const Shape before = listing_.shapeOf(listing_.original()).value_or(Shape{});
    const Shape after = listing_.shapeOf(draft).value_or(Shape{});
    const std::vector<Change> changes = changesBetween(listing_, listing_.original(), draft);
    auto change = changes.begin();
    std::size_t placed = 0;
    const auto place = [&](PieceId piece) { return Placed{piece, after.depth.at(placed++)}; };
    for (std::size_t at = 0; at <= fates_.size(); ++at) {
      const auto isHere = [&] { return change != changes.end() && change->at == static_cast<int>(at); };
      for (; isHere() && !change->removes; ++change) {
        (at == 0 ? leading_ : fates_[at - 1].followers).push_back(place(change->put.value_or(0)));
      }
      if (at == fates_.size()) break;
      Fate& fate = fates_[at];
      fate.oldDepth = before.depth.at(at);
      fate.isKept = !isHere();
      const std::optional<PieceId> successor = fate.isKept ? listing_.original()[at] : (change++)->put;
      if (successor) fate.successor = place(*successor);
    }
  }

  static std::string_view lineOf(const std::vector<std::string_view>& lines, int line) {
    return line <= static_cast<int>(lines.size()) ? lines[line - 1] : std::string_view();
  }
  std::string_view typedLine(int line) const { return lineOf(typed_, line); }

  /// As the pupil indents that depth, or would.
  std::string indentAt(int depth) const {
    const auto known = std::prev(indents_.upper_bound(std::max(depth, indents_.begin()->first)));
    const auto first = indents_.find(1);
    const std::string_view unit = first != indents_.end() ? first->second : "  ";
    std::string indent(known->second);
    for (int level = known->first; level < depth; ++level) indent += unit;
    return indent;
  }

  void addLine(const Placed& added) {
    diff_.push_back({DiffLine::Kind::Added, 0, indentAt(added.depth) + listing_[added.piece].text});
  }

  /// Replaces the pupil's line with `text`, or with nothing.
  void putLine(int line, const std::optional<std::string>& text) {
    const bool exists = line <= static_cast<int>(typed_.size());
    if (exists && text && trimmed(*text) == trimmed(typedLine(line))) {
      diff_.push_back({DiffLine::Kind::Same, line, *text});
      return;
    }
    if (exists) diff_.push_back({DiffLine::Kind::Removed, line, std::string(typedLine(line))});
    if (text) diff_.push_back({DiffLine::Kind::Added, 0, *text});
  }

  bool endsPiece(const Fragment& fragment) const {
    const std::vector<Fragment>& all = listing_.fragments();
    const auto last =
        std::find_if(all.rbegin(), all.rend(), [&](const auto& each) { return each.piece == fragment.piece; });
    return last->span == fragment.span;
  }

  void writeLine(int line) {
    const auto found = byLine_.find(line);
    const std::span<const Fragment> fragments = found == byLine_.end() ? std::span<const Fragment>() : found->second;
    const auto isTouched = [&](const Fragment& fragment) {
      const Fate& fate = fates_[fragment.piece];
      return !fate.isKept || (&fragment != &fragments.back() && !fate.followers.empty());
    };
    if (std::any_of(fragments.begin(), fragments.end(), isTouched)) {
      putLine(line, composed(line, fragments));
    } else if (slips_ == Slips::Mended || line <= static_cast<int>(typed_.size())) {
      const std::string_view text = slips_ == Slips::Mended ? lineOf(mended_, line) : typedLine(line);
      putLine(line, fragments.empty() ? std::string(text)
                                      : indentFor(line, fragments).append(text.substr(indentOf(text).size())));
    }
    if (fragments.empty() || !endsPiece(fragments.back())) return;
    for (const Placed& added : fates_[fragments.back().piece].followers) addLine(added);
  }

  std::string indentFor(int line, std::span<const Fragment> fragments) const {
    const Fate& first = fates_[fragments.front().piece];
    const bool isDeeperOrShallower = first.successor && first.successor->depth != first.oldDepth;
    return isDeeperOrShallower ? indentAt(first.successor->depth) : std::string(indentOf(typedLine(line)));
  }

  /// Mending adds `алг`, `нач` and `кон` to the lines of a bare program, and will add them again.
  bool wasOnlyMended(const Fragment& fragment, int line) const {
    const Piece& piece = listing_[fragment.piece];
    std::string_view words = piece.text;
    return slips_ == Slips::AsTyped && piece.role <= Role::Finish &&
           toLower(typedLine(line)).find(toLower(takeWord(words))) == std::string::npos;
  }

  /// A changed line, with its comment. Nothing if nothing is left of it.
  std::optional<std::string> composed(int line, std::span<const Fragment> fragments) const {
    const std::u32string mended = toUtf32(lineOf(mended_, line));
    std::string text;
    const auto append = [&](const std::string& words) {
      if (!text.empty()) text += text.ends_with(" то") || text == "то" || text.ends_with("иначе") ? " " : "; ";
      text += words;
    };
    for (const Fragment& fragment : fragments) {
      const Fate& fate = fates_[fragment.piece];
      if (fate.isKept) {
        if (!wasOnlyMended(fragment, line))
          append(toUtf8(mended.substr(fragment.span.column - 1, fragment.span.length)));
      } else if (fate.successor && fragment.span.line == listing_[fragment.piece].span.line) {
        append(listing_[fate.successor->piece].text);
      }
      if (&fragment == &fragments.back()) break;
      for (const Placed& added : fate.followers) append(listing_[added.piece].text);
    }
    const Span last = fragments.back().span;
    const std::size_t comment = mended.find_first_of(U"|!", last.column - 1 + last.length);
    if (comment != std::u32string::npos) text.append(text.empty() ? "" : " ").append(toUtf8(mended.substr(comment)));
    return text.empty() ? std::nullopt : std::optional(indentFor(line, fragments) + text);
  }

  const Listing& listing_;
  std::vector<std::string_view> typed_;
  std::vector<std::string_view> mended_;
  Slips slips_;
  std::vector<Fate> fates_;
  std::vector<Placed> leading_;
  std::map<int, std::vector<Fragment>> byLine_;
  std::map<int, std::string_view> indents_;  ///< By depth.
  std::vector<DiffLine> diff_;
};

}  // namespace

std::vector<DiffLine> rewrite(const Compilation& compilation, const Listing& listing, const Draft& draft, Slips slips) {
  return Rewriter(compilation, listing, draft, slips).write();
}

std::string textAfter(const std::vector<DiffLine>& diff) {
  std::string text;
  for (const DiffLine& line : diff) {
    if (line.kind != DiffLine::Kind::Removed) text.append(line.text).append("\n");
  }
  return text;
}

std::vector<std::vector<DiffLine>> excerptsOf(const std::vector<DiffLine>& diff, int context) {
  const auto size = static_cast<int>(diff.size());
  const auto isChanged = [](const DiffLine& line) { return line.kind != DiffLine::Kind::Same; };
  std::vector<std::vector<DiffLine>> excerpts;
  bool isOpen = false;
  for (int at = 0; at < size; ++at) {
    const bool isShown = std::any_of(diff.begin() + std::max(0, at - context),
                                     diff.begin() + std::min(size, at + context + 1), isChanged);
    if (isShown && !isOpen) excerpts.emplace_back();
    if (isShown) excerpts.back().push_back(diff[at]);
    isOpen = isShown;
  }
  return excerpts;
}

}  // namespace kletka::hint
