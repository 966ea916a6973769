#include "verifier/authoring/course_export.h"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "base/diagnostic.h"
#include "base/escape.h"
#include "base/lines.h"
#include "verifier/authoring/messages.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "world/files/field_file.h"

namespace kletka::authoring {
namespace {

/// Room around an endless task's drawing, since Kumir's fields all have a border.
constexpr Coord kCourseMargin = 3;

/// Gives 10 if just the marked cells are painted and the Robot stands on Б, where the field has one.
constexpr std::string_view kHiddenTest = R"(алг цел @тестирование
нач
  цел строк, столбцов, строка, столбец, строка робота, столбец робота, лишних, пропущенных
  лог на месте
  Решение
  @@размер поля(строк, столбцов)
  @@робот(строка робота, столбец робота)
  лишних := 0; пропущенных := 0; на месте := да
  нц для строка от 1 до строк
    нц для столбец от 1 до столбцов
      если @@метка(строка, столбец) то
        если не @@закрашена(строка, столбец) то пропущенных := пропущенных + 1 все
      иначе
        если @@закрашена(строка, столбец) то лишних := лишних + 1 все
      все
      если @@нижняя буква(строка, столбец) = 'Б' или @@верхняя буква(строка, столбец) = 'Б' то
        на месте := (строка = строка робота) и (столбец = столбец робота)
      все
    кц
  кц
  знач := 0
  выбор
    при лишних > 0: вывод "Закрашено лишних клеток: ", лишних, нс
    при пропущенных > 0: вывод "Не закрашено отмеченных клеток: ", пропущенных, нс
    при не на месте: вывод "Робот остановился не в клетке Б.", нс
    иначе знач := 10
  все
кон
)";

std::string templateFor(const Task& task) {
  std::string text = "\uFEFFиспользовать Робот|@protected\nалг Решение|@protected\n";
  // Nothing can be typed below a protected last line, so a free one follows it, for helper algorithms.
  text += fmt::format("| {}|@protected\nнач|@protected\n\nкон|@protected\n\n", escapeTerminalLine(task.title));
  for (const std::string_view line : splitLines(kHiddenTest)) text.append(line).append("|@hidden\n");
  return text;
}

std::string descriptionOf(const Task& task) {
  std::string html;
  for (const std::string_view line : splitLines(task.text)) html += "<p>" + escapeXml(line) + "</p>";
  return html;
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
  pugi::xml_node node = addNamed(course, "T", id, task.title);
  addText(node, "DESC", descriptionOf(task));
  addText(node, "CS", "Кумир");
  pugi::xml_node robot = node.append_child("ISP");
  robot.append_attribute("xml:ispname") = "Robot";
  const std::string folder = fmt::format("task-{:02}", id);
  int number = 0;
  for (const FieldId& field : task.family->spread(task::kSpreadSize)) {
    files.push_back({fmt::format("{}/field-{:02}.fil", folder, ++number),
                     writeFil(task::labelledField(task.family->instantiate(field)), kCourseMargin)});
    // Kumir opens the last field first, and that should be the example.
    robot.prepend_child("ENV").text() = files.back().path.c_str();
  }
  files.push_back({folder + "/template.kum", templateFor(task)});
  addText(node, "PROGRAM", files.back().path);
  addText(node, "READY", "false");
  addText(node, "MARK", "0");
}

}  // namespace

std::vector<CourseFile> exportCourse(const std::vector<Task>& tasks, const std::string& name) {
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
