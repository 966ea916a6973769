// Reading and compiling ten times the text should take about ten times the time and memory, repairs included.
// Each shape is measured at three sizes, the last being the limit. Compare bytes_per_second and heap_per_byte down a
// shape.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <string>
#include <string_view>

#include "base/encoding.h"
#include "base/utf.h"
#include "interpreter/compile.h"
#include "tests/benchmarks/checked.h"

namespace {

std::size_t heapBytes = 0;
std::size_t peakHeapBytes = 0;

}  // namespace

void* operator new(std::size_t size) {
  void* block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  heapBytes += malloc_usable_size(block);
  peakHeapBytes = std::max(peakHeapBytes, heapBytes);
  return block;
}

// Inlined, g++ would take its free for a mismatch with new.
[[gnu::noinline]] void operator delete(void* block) noexcept {
  heapBytes -= malloc_usable_size(block);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace kletka {
namespace {

/// A head, a piece repeated to fill the size, and a tail. In a piece, `@` stands for a name that is new each time.
struct Shape {
  std::string_view head;
  std::string_view piece;
  std::string_view tail;
  bool compiles;
  bool repaired;
};

/// Any two of these names differ in at least two letters, so a typo in one has a single reading.
std::string nameNumber(std::size_t number) {
  std::u32string letters;
  for (int i = 0; i < 5; ++i, number /= 16) letters += U"бвгджзклмнпрстфх"[number % 16];
  return toUtf8(letters + letters);
}

std::string programOf(const Shape& shape, std::size_t bytes) {
  std::string text(shape.head);
  for (std::size_t number = 0;; ++number) {
    std::string piece(shape.piece);
    for (std::size_t at = piece.find('@'); at != std::string::npos; at = piece.find('@'))
      piece.replace(at, 1, nameNumber(number));
    if (text.size() + piece.size() + shape.tail.size() > bytes) return text.append(shape.tail);
    text += piece;
  }
}

void reading(benchmark::State& state, const Shape& shape) {
  const std::string bytes = programOf(shape, static_cast<std::size_t>(state.range(0)));
  const std::size_t heapBefore = peakHeapBytes = heapBytes;
  while (state.KeepRunning()) {
    const Compilation compilation = compile(decodeText(bytes));
    if (compilation.ok() != shape.compiles || compilation.repairs.empty() == shape.repaired)
      bench::fail(state, "wrong result");
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(bytes.size()));
  state.counters["heap_per_byte"] = static_cast<double>(peakHeapBytes - heapBefore) / static_cast<double>(bytes.size());
}

void threeSizes(benchmark::internal::Benchmark* benchmark) {
  constexpr auto kLimit = static_cast<std::int64_t>(kMaxProgramBytes);
  benchmark->Arg(kLimit / 100)->Arg(kLimit / 10)->Arg(kLimit)->Unit(benchmark::kMillisecond)->MinTime(0.1);
}

constexpr std::string_view kTop = "использовать Робот\nалг\nнач\n";
constexpr std::string_view kEnd = "\nкон\n";

// clang-format off
constexpr Shape kManyLines{kTop, "нц пока справа свободно\n  вправо\nкц\n", kEnd, true, false};
constexpr Shape kOneLongLine{kTop, "закрасить; вправо; ", kEnd, true, false};
constexpr Shape kManyNames{kTop, "цел @\n@ := 1\n", kEnd, true, false};
constexpr Shape kManyAlgorithms{"", "алг @\nнач\nцел к\n@\nкон\n", "", true, false};
constexpr Shape kLongSum{"алг\nнач\nцел к = 0\nвывод к", " + к", kEnd, true, false};
constexpr Shape kSloppyLines{"", "· ПОКА <cправа свободно> в право\n· Если снизу стена\nзакрасит.\nКОНЕЦ ЕСЛИ\n", "", true, true};
constexpr Shape kSloppyLongLine{"", "закрасить впарво ", "", true, true};
constexpr Shape kSloppyLongSum{"цел к = 0\nвывод к", " – К", "", true, true};
constexpr Shape kTyposInManyNames{kTop, "цел @ = 1\nвывод @ы\n", kEnd, true, true};
constexpr Shape kDeclarationsInLoop{"нц 2 раза\n", "цел @ = 1\n", "кц\n", true, true};
constexpr Shape kManyErrors{kTop, "цел @\nпрыг @ := 1 +\nскок @\n", kEnd, false, false};
constexpr Shape kUnclosedComments{"Вниз\n", "/* ", "", false, true};
constexpr Shape kUnclosedBlocks{"", "если справа стена\nпока снизу свободно\n", "", false, true};
// clang-format on

BENCHMARK_CAPTURE(reading, many_lines, kManyLines)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, one_long_line, kOneLongLine)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, many_names, kManyNames)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, many_algorithms, kManyAlgorithms)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, long_sum, kLongSum)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, sloppy_lines, kSloppyLines)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, sloppy_long_line, kSloppyLongLine)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, sloppy_long_sum, kSloppyLongSum)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, typos_in_many_names, kTyposInManyNames)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, declarations_in_loop, kDeclarationsInLoop)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, many_errors, kManyErrors)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, unclosed_comments, kUnclosedComments)->Apply(threeSizes);
BENCHMARK_CAPTURE(reading, unclosed_blocks, kUnclosedBlocks)->Apply(threeSizes);

}  // namespace
}  // namespace kletka

int main(int argc, char** argv) { return kletka::bench::runAll(argc, argv); }
