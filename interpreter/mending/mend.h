#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/compile_options.h"

namespace kletka::mending {

/// Leads from places in a mended text back to places in the text that the pupil wrote.
class SourceMap {
 public:
  /// Records that `mended` stands for `original`. Places must be added in the order of the mended text.
  void add(Span mended, Span original);

  /// Where the pupil wrote what now stands at `mended`. An inserted word leads to the word that called for it.
  Span original(Span mended) const;

 private:
  struct Link {
    Span mended;
    Span original;
  };
  std::vector<Link> links_;
};

struct MendedProgram {
  /// The text to read strictly in place of the pupil's. It keeps the pupil's lines and comments: what is added joins
  /// an existing line after a `;`. `formatProgram` lays it out for people.
  std::string text;
  SourceMap places;
  /// Sorted by place in the pupil's text. If there are none, `text` says what the pupil's text says.
  std::vector<Diagnostic> mends;
  /// Slips left alone because they can be read in two ways. Each is an error, and a better account of its line than
  /// the compiler's.
  std::vector<Diagnostic> doubts;
};

/// Mends every slip in `text` that has a single reading. Meant for a program that the strict reading rejects.
///
/// `text` is UTF-8 with LF, its hidden lines already last. The teacher's part is left as it is. `namedFiles` are the
/// texts that the program includes or uses: their names count as the pupil's own, which no rule touches.
/// `options` tell which executors may be imported, and what their built-ins are called.
MendedProgram mendProgram(std::string_view text, const std::vector<std::string>& namedFiles = {},
                          const CompileOptions& options = {});

/// Places where Kumir reads `text` otherwise than the pupil probably meant. The arguments are as above.
std::vector<Diagnostic> findWarnings(std::string_view text, const std::vector<std::string>& namedFiles = {});

/// The code of every rule, in the order in which they are applied.
std::vector<std::string_view> ruleCodes();

}  // namespace kletka::mending
