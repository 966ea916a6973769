#include "interpreter/executors/drawing/measure.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/measure_messages.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/framework/show_diagnostic.h"
#include "app/cli/host/console_host.h"
#include "base/utf.h"
#include "interpreter/executors/drawing/sheet.h"
#include "interpreter/semantics/checked_program.h"
#include "interpreter/vm/machine.h"
#include "verifier/json/results.h"
#include "world/picture/svg_writer.h"

namespace kletka::cli {
namespace {

constexpr Option kMeasureOptions[] = {
    {"points",
     {"чьи точки показать: номер фигуры, union (по умолчанию) или intersection",
      "whose points to show: a figure's number, union (the default) or intersection"},
     ValueKind::Text,
     {"ОБЛАСТЬ", "REGION"}},
    {"positive", {"считать только точки с положительными координатами", "count only points with positive coordinates"}},
    kPictureOption,
    {"max-steps", {"остановиться после стольких шагов", "stop after this many steps"}, ValueKind::Number, {"N", "N"}},
    {"quiet", {"только таблица и ошибки", "only the table, and errors"}},
    kJsonOption,
    kStrictOption,
    kEncodingOption,
};

constexpr std::array<Phrase, 6> kMeasureHeadings{{
    {"", ""},
    {"внутри", "inside"},
    {"на границе", "on the border"},
    {"всего точек", "all points"},
    {"площадь", "area"},
    {"периметр", "perimeter"},
}};

struct NamedRegion {
  std::string key;  ///< After --points.
  Message name;
  const drawing::Region* region;
};

/// The figures, then their union and their intersection.
std::vector<NamedRegion> regionsOf(const drawing::Measurement& measurement) {
  std::vector<NamedRegion> regions;
  for (const drawing::Region& figure : measurement.figures()) {
    const std::size_t number = regions.size() + 1;
    regions.push_back({std::to_string(number), Message(msg::kMeasureFigure, {{"number", number}}), &figure});
  }
  const bool isAlone = regions.size() == 1;
  regions.push_back({"union", isAlone ? regions[0].name : msg::kMeasureUnion, &measurement.united()});
  regions.push_back(
      {"intersection", isAlone ? regions[0].name : msg::kMeasureIntersection, &measurement.intersection()});
  return regions;
}

/// One `kletka measure`, from its file to its report.
class Measuring {
 public:
  Measuring(const Arguments& arguments, Console& console)
      : arguments_(arguments),
        console_(console),
        file_(loadProgram(arguments.operands().front(), arguments, Reach::Anywhere)),
        host_(console, DiskFileSystem(file_.path, {}), std::nullopt, arguments.has("json")),
        compilation_(compile(file_.text, file_.options)) {
    if (arguments.has("picture")) pictureFile_.emplace(arguments.required("picture"));
  }

  ExitStatus perform() {
    if (isTalkative()) showRepairs(console_, file_, compilation_);
    if (!compilation_.ok()) {
      if (!printsJson()) showCompileErrors(console_, file_, compilation_);
      return finish(nullptr, ExitStatus::CompileError);
    }
    const std::vector<Executor>& used = compilation_.program->executors;
    if (std::none_of(used.begin(), used.end(), offersColours)) {
      throw InputError(Diagnostic{msg::kMeasureNoDrawer, {}, file_.path});
    }
    Machine machine(*compilation_.bytecode, ExecutorStates(), host_,
                    {.limits = {.steps = arguments_.number("max-steps", 1).value_or(kUnlimitedSteps)}});
    host_.drive(machine);
    if (host_.isMidLine()) console_.out().writeLine();
    Outcome outcome = machine.outcome();
    // An unfinished drawing would give numbers that look right.
    if (outcome.status == RunStatus::Ok) measure(*drawingIn(machine.states()), outcome);
    if (outcome.error && !printsJson()) showProgramError(console_, *outcome.error, file_, compilation_);
    if (outcome.status == RunStatus::Ok) return finish(&outcome, ExitStatus::Success);
    return finish(&outcome, outcome.status == RunStatus::Limit ? ExitStatus::LimitReached : ExitStatus::WrongProgram);
  }

 private:
  bool printsJson() const { return arguments_.has("json"); }
  bool isTalkative() const { return !printsJson() && !arguments_.has("quiet"); }

  void measure(const drawing::Drawing& drawn, Outcome& outcome) {
    try {
      measurement_.emplace(drawn, drawing::MeasureOptions{.positiveOnly = arguments_.has("positive")});
    } catch (const InputError& limit) {
      outcome.status = RunStatus::Limit;
      outcome.error = limit.diagnostic();
      return;
    }
    const std::vector<NamedRegion> regions = regionsOf(*measurement_);
    const std::string key = arguments_.value("points").value_or("union");
    const auto shown = std::find_if(regions.begin(), regions.end(), [&](const auto& each) { return each.key == key; });
    if (shown == regions.end()) {
      throw InputError(Message(msg::kMeasureNoSuchRegion, {{"region", shortened(key)}, {"count", regions.size() - 2}}));
    }
    if (isTalkative() || pictureFile_) showPicture(measurement_->draw(drawn, *shown->region), *shown);
    if (printsJson()) return;
    showTable(regions);
    showRemarks(*measurement_, *shown);
  }

  void showPicture(const picture::DisplayList& list, const NamedRegion& shown) {
    const drawing::Region& region = *shown.region;
    if (pictureFile_) {
      constexpr double kPixels = 900;
      const Message description(
          msg::kMeasureDescription,
          {{"region", shown.name}, {"inside", region.inside.count()}, {"border", region.border.count()}});
      pictureFile_->write(picture::drawSvg(list, kPixels, description.text(console_.language())));
      pictureFile_->commit();
    }
    if (!isTalkative()) return;
    Stream& stream = console_.err();
    const std::string text = Console::draw(list, stream);
    stream.write(text);
    if (text.find("●") != std::string::npos || text.find("○") != std::string::npos) {
      stream.writeLine(console_.word(Message(msg::kMeasureLegend, {{"region", shown.name}})));
    } else if (pictureFile_ && !region.hasPicturedPoints()) {
      stream.writeLine(console_.word(Message(msg::kMeasureTooManyToShow, {{"limit", drawing::kMaxPicturedPoints}})));
    }
  }

  void showTable(std::vector<NamedRegion> regions) {
    if (regions.size() == 3) regions.erase(regions.begin() + 1, regions.end());
    std::vector<std::vector<std::string>> rows(1);
    for (const Phrase& heading : kMeasureHeadings) rows[0].push_back(console_.word(heading));
    for (const NamedRegion& named : regions) {
      const drawing::Region& region = *named.region;
      rows.push_back({console_.word(named.name), std::to_string(region.inside.count()),
                      std::to_string(region.border.count()),
                      std::to_string(region.inside.count() + region.border.count()), drawing::shortNumber(region.area),
                      drawing::shortNumber(region.perimeter)});
    }
    std::vector<int> widths(kMeasureHeadings.size());
    for (const auto& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], displayWidth(row[i]));
    }
    for (const auto& row : rows) {
      std::string line = fitToWidth(row[0], widths[0]);
      for (std::size_t i = 1; i < row.size(); ++i)
        line.append(widths[i] + 2 - displayWidth(row[i]), ' ').append(row[i]);
      console_.out().writeLine(line);
    }
  }

  void showRemarks(const drawing::Measurement& measurement, const NamedRegion& shown) {
    const auto say = [this](const Message& message) { console_.out().writeLine(console_.word(message)); };
    say({msg::kMeasureOnLines, {{"count", measurement.onLines()}}});
    if (const std::int64_t count = shown.region->insideOnLines; count > 0) {
      say({msg::kMeasureInsideOnLines,
           {{"region", shown.name}, {"count", count}, {"others", shown.region->inside.count() - count}}});
    }
    for (std::size_t figure = 0; figure < measurement.figures().size(); ++figure) {
      if (measurement.figures()[figure].perimeter == 0) say({msg::kMeasureOpenFigure, {{"number", figure + 1}}});
    }
    if (arguments_.has("positive")) say(msg::kMeasurePositiveOnly);
  }

  ExitStatus finish(const Outcome* outcome, ExitStatus status) {
    if (!printsJson()) return status;
    const auto report = [this](FactWriter& facts) {
      if (measurement_) measurement_->report(facts);
    };
    console_.out().writeLine(json::factsLine(compilation_, outcome, host_.captured(), console_.language(), report));
    return status;
  }

  const Arguments& arguments_;
  Console& console_;
  ProgramFile file_;
  ConsoleHost host_;
  Compilation compilation_;
  std::optional<PendingFile> pictureFile_;
  std::optional<drawing::Measurement> measurement_;
};

ExitStatus measureProgram(const Arguments& arguments, Console& console) {
  return Measuring(arguments, console).perform();
}

}  // namespace

constexpr Command kMeasureCommand{
    .name = "measure",
    .summary = {"Сосчитать точки, площадь и периметр нарисованных фигур.",
                "Count the points, area and perimeter of drawn figures."},
    .operands = {{"ПРОГРАММА", "PROGRAM"}, 1, 1},
    .options = kMeasureOptions,
    .example = "kletka measure exam.kum --points intersection --picture exam.svg",
    .run = measureProgram,
};

}  // namespace kletka::cli
