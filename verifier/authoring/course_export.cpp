#include "verifier/authoring/course_export.h"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "base/diagnostic.h"
#include "base/escape.h"
#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/library/value_text.h"
#include "verifier/authoring/messages.h"
#include "verifier/exercise/messages.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/task/rules.h"
#include "world/files/field_file.h"

namespace kletka::authoring {
namespace {

/// Room around an endless task's drawing, since Kumir's fields all have a border.
constexpr Coord kCourseMargin = 3;

/// A hidden test cannot read the output, so an answer is the value of `Решение`. Each field names its own by one of
/// these letters, in its top left cell.
constexpr std::string_view kAnswerLetters = "abcdefghijklmnopqrstuvwxyzCDFGIJLNQRSUVWYZ";

/// Gives 10 if just the marked cells are painted and the Robot stands on a Б, where the field has any.
constexpr std::string_view kHiddenTest = R"(алг цел @тестирование
нач
  цел строк, столбцов, строка, столбец, строка робота, столбец робота, лишних, пропущенных
  лог есть финиш, на месте
{run}  @@размер поля(строк, столбцов)
  @@робот(строка робота, столбец робота)
  лишних := 0; пропущенных := 0; есть финиш := нет; на месте := нет
  нц для строка от 1 до строк
    нц для столбец от 1 до столбцов
      если @@метка(строка, столбец) то
        если не @@закрашена(строка, столбец) то пропущенных := пропущенных + 1 все
      иначе
        если @@закрашена(строка, столбец) то лишних := лишних + 1 все
      все
      если @@нижняя буква(строка, столбец) = 'Б' или @@верхняя буква(строка, столбец) = 'Б' то
        есть финиш := да
        если строка = строка робота и столбец = столбец робота то на месте := да все
      все
    кц
  кц
  знач := 0
  выбор
{paint}    при пропущенных > 0: вывод "Не закрашено отмеченных клеток: ", пропущенных, нс
    при есть финиш и не на месте: вывод "Робот остановился не в клетке Б.", нс
{answer}    иначе знач := 10
  все
кон
)";
constexpr std::string_view kPaintCase = "    при лишних > 0: вывод \"Закрашено лишних клеток: \", лишних, нс\n";
constexpr std::string_view kAnswerCase =
    "    при abs(ответ ученика - верный ответ) > допуск: вывод \"Ответ неверный.\", нс\n";

/// The lines that call the answer, and look up the right one among `answers`.
std::string linesToRun(const std::vector<std::string>& answers) {
  if (answers.empty()) return "  Решение\n";
  std::string lines = "  вещ ответ ученика, верный ответ, допуск\n  ответ ученика := Решение\n  выбор\n";
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const std::string& answer = answers[index];
    const std::size_t point = answer.find('.');
    const std::size_t places = point == std::string::npos ? 6 : std::min<std::size_t>(answer.size() - point - 1, 6);
    lines +=
        fmt::format("    при @@верхняя буква(1, 1) = '{}': верный ответ := {}{}; допуск := 0.{}50001\n",
                    kAnswerLetters[index], answer, point == std::string::npos ? ".0" : "", std::string(places, '0'));
  }
  return lines + "  все\n";
}

std::string templateFor(const Task& task, const std::vector<std::string>& answers) {
  std::string text =
      fmt::format("\uFEFFиспользовать Робот|@protected\nалг {}Решение|@protected\n", answers.empty() ? "" : "вещ ");
  // Nothing can be typed below a protected last line, so a free one follows it, for helper algorithms.
  text += fmt::format("| {}|@protected\nнач|@protected\n\nкон|@protected\n\n", escapeTerminalLine(task.title));
  const std::string test = fmt::format(fmt::runtime(kHiddenTest), fmt::arg("run", linesToRun(answers)),
                                       fmt::arg("paint", task.family->overview().paintIsFree ? "" : kPaintCase),
                                       fmt::arg("answer", answers.empty() ? "" : kAnswerCase));
  for (const std::string_view line : splitLines(test)) text.append(line).append("|@hidden\n");
  return text;
}

std::string descriptionOf(const Task& task) {
  std::string html;
  for (const std::string_view line : splitLines(task.text)) html += "<p>" + escapeXml(line) + "</p>";
  std::vector<Message> notes = task::describeRules(task.rules);
  if (task.family->overview().asksForOutput) notes.emplace_back(msg::kExportAnswerAsValue);
  for (const Message& note : notes) html += "<p>" + escapeXml(note.text(Language::Russian)) + "</p>";
  return html;
}

/// The field with all that the hidden test must know. Its answer joins `answers`.
Field courseFieldOf(const Task& task, task::Instance instance, std::vector<std::string>& answers) {
  // Paint that was there at the start must not count as extra.
  for (const Rect cells : instance.field.painted().rects()) instance.goal.push_back(cells);
  Field labelled = task::labelledField(instance);
  if (!instance.output) return labelled;
  const std::string answer(trimmed(*instance.output));
  const auto index = static_cast<std::size_t>(std::find(answers.begin(), answers.end(), answer) - answers.begin());
  if (index == answers.size()) answers.push_back(answer);
  const bool isNumber = answer.find_first_not_of("-.0123456789") == std::string::npos &&
                        library::parseReal(toUtf32(answer)).error == library::ParseError::None;
  if (!isNumber || index == kAnswerLetters.size()) {
    throw InputError(Message(msg::kExportHasTextAnswer, {{"task", task.name}, {"limit", kAnswerLetters.size()}}));
  }
  Field field = reframed(labelled, filFrame(labelled, kCourseMargin));
  CellLabels corner = field.labelsAt({});
  corner.upperLetter = static_cast<unsigned char>(kAnswerLetters[index]);
  field.setLabels({}, corner);
  return field;
}

pugi::xml_node addNamed(pugi::xml_node parent, const char* tag, std::size_t id, const std::string& name) {
  pugi::xml_node node = parent.append_child(tag);
  node.append_attribute("xml:id") = std::to_string(id).c_str();
  node.append_attribute("xml:name") = escapeTerminalLine(name).c_str();
  return node;
}

void addText(pugi::xml_node parent, const char* tag, const std::string& text) {
  parent.append_child(tag).text() = text.c_str();
}

void addTask(pugi::xml_node course, const Task& task, std::size_t id, std::vector<CourseFile>& files) {
  if (!task.allow.empty()) throw InputError(Message(msg::kExportNeedsExecutor, {{"task", task.name}}));
  if (!task.tests.empty()) throw InputError(Message(msg::kExportHasTests, {{"task", task.name}}));
  pugi::xml_node node = addNamed(course, "T", id, task.title);
  addText(node, "DESC", descriptionOf(task));
  addText(node, "CS", "Кумир");
  pugi::xml_node robot = node.append_child("ISP");
  robot.append_attribute("xml:ispname") = "Robot";
  const std::string folder = fmt::format("task-{:02}", id);
  int number = 0;
  std::vector<std::string> answers;
  const auto listed = static_cast<std::size_t>(task.family->overview().listed);
  for (const FieldId& field : task.family->spread(std::max(listed, task::kSpreadSize))) {
    files.push_back({fmt::format("{}/field-{:02}.fil", folder, ++number),
                     writeFil(courseFieldOf(task, task.family->instantiate(field), answers), kCourseMargin)});
    // Kumir opens the last field first, and that should be the example.
    robot.prepend_child("ENV").text() = files.back().path.c_str();
  }
  files.push_back({folder + "/template.kum", templateFor(task, answers)});
  addText(node, "PROGRAM", files.back().path);
  addText(node, "READY", "false");
  addText(node, "MARK", "0");
}

}  // namespace

std::vector<CourseFile> exportCourse(const std::vector<Task>& tasks, const std::string& name) {
  for (const Task& task : tasks) {
    if (task.exercise) throw InputError(Message(msg::kExerciseNoCourse, {{"name", task.name}}));
  }
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  const pugi::xml_node course = addNamed(document, "KURS", 0, name);
  std::vector<CourseFile> files;
  for (std::size_t i = 0; i < tasks.size(); ++i) addTask(course, tasks[i], i + 1, files);
  std::ostringstream xml;
  document.save(xml, "  ");
  files.push_back({name + ".kurs.xml", xml.str()});
  return files;
}

}  // namespace kletka::authoring
