#include "world/picture/legend.h"

#include <algorithm>
#include <cstddef>

namespace kletka::picture {

std::vector<Sign> legendOf(const Scene& scene, const Sketch& sketch) {
  std::vector<Sign> signs;
  const auto addIf = [&](Sign sign, bool shown) {
    if (shown) signs.push_back(sign);
  };
  const auto anyCell = [&](auto&& test) { return std::any_of(sketch.cells.begin(), sketch.cells.end(), test); };
  const auto anyFill = [&](Fill fill) { return anyCell([&](const SketchCell& cell) { return cell.fill == fill; }); };
  const auto anyBand = [&](Band::Kind kind) { return sketch.columns.has(kind) || sketch.rows.has(kind); };
  const Field& field = scene.field;
  const Cell first{sketch.columns[0].first, sketch.rows[0].first};
  const Cell last{sketch.columns[sketch.columns.size() - 1].last, sketch.rows[sketch.rows.size() - 1].last};

  addIf(Sign::Robot, sketch.robot.has_value());
  addIf(Sign::Start, sketch.start.has_value());
  addIf(Sign::Trail, !sketch.trail.empty());
  addIf(Sign::Wall, anyCell([](const SketchCell& cell) { return cell.walls != std::array<bool, 4>{}; }));
  addIf(Sign::Crash, sketch.crash.has_value());
  addIf(Sign::Painted, anyFill(Fill::Painted));
  addIf(Sign::Goal, anyFill(Fill::Goal));
  addIf(Sign::Extra, anyFill(Fill::Extra));
  addIf(Sign::Missed, anyFill(Fill::Missed));
  addIf(Sign::Finish, sketch.finish.has_value());
  addIf(Sign::Mark, anyCell([](const SketchCell& cell) { return cell.labels.marked; }));
  addIf(Sign::Alike, anyBand(Band::Kind::Alike));
  addIf(Sign::Omitted, anyBand(Band::Kind::Omitted));
  addIf(Sign::Endless, field.isEndless());
  addIf(Sign::Part, !field.isEndless() && (first != field.bounds().topLeft() || last != field.bounds().bottomRight()));
  addIf(Sign::TrailCut, scene.trail.isCutShort());
  return signs;
}

std::string_view captionOf(Sign sign, Language language) {
  static constexpr Phrase kCaptions[] = {
      {"Робот", "Robot"},
      {"старт", "start"},
      {"путь", "trail"},
      {"стена", "wall"},
      {"удар о стену", "crash"},
      {"закрашено", "painted"},
      {"нужно закрасить", "to be painted"},
      {"лишняя клетка", "extra cell"},
      {"пропущенная клетка", "missed cell"},
      {"финиш", "finish"},
      {"метка", "mark"},
      {"ещё столько таких же рядов", "that many more lines, all alike"},
      {"столько рядов не показано", "that many lines not shown"},
      {"поле бесконечно", "the field is endless"},
      {"показана часть поля", "only part of the field is shown"},
      {"показано только начало пути", "only the start of the trail is shown"},
  };
  return kCaptions[static_cast<std::size_t>(sign)].in(language);
}

}  // namespace kletka::picture
