#include "grading/course/course.h"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <map>
#include <memory>
#include <pugixml.hpp>
#include <string>
#include <system_error>
#include <utility>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/lines.h"
#include "base/paths.h"
#include "base/similar.h"
#include "base/utf.h"
#include "grading/course/messages.h"
#include "grading/intake/course_folder.h"
#include "interpreter/executors/executor.h"
#include "interpreter/syntax/messages.h"
#include "world/files/field_file.h"

namespace kletka::course {
namespace {

/// Names are compared without their namespace prefix, which Kumir writes in some files and not in others.
std::string_view withoutPrefix(std::string_view name) { return name.substr(name.find(':') + 1); }

bool isElement(pugi::xml_node node, std::string_view name) {
  return node.type() == pugi::node_element && withoutPrefix(node.name()) == name;
}

std::string_view attributeOf(pugi::xml_node node, std::string_view name) {
  for (const pugi::xml_attribute attribute : node.attributes()) {
    if (withoutPrefix(attribute.name()) == name) return attribute.value();
  }
  return {};
}

/// The element's text without blanks at either end.
std::string_view textOf(pugi::xml_node node) { return trimmed(node.child_value()); }

/// A course or a workbook, parsed.
class XmlFile {
 public:
  /// Takes any encoding. Throws InputError for malformed XML, and `wrongRoot` unless the root is named `rootName`.
  XmlFile(std::string_view bytes, std::string_view rootName, const Wording& wrongRoot) {
    const std::string text = decodeText(bytes);
    // A program is kept in an attribute, where XML would turn a bare line feed into a space.
    constexpr unsigned kOptions = pugi::parse_default & ~pugi::parse_wconv_attribute;
    const pugi::xml_parse_result result =
        document_.load_buffer(text.data(), text.size(), kOptions, pugi::encoding_utf8);
    if (result.status == pugi::status_no_document_element) throw InputError(wrongRoot, 1);
    if (!result) {
      const std::string_view before = std::string_view(text).substr(0, static_cast<std::size_t>(result.offset));
      throw InputError(msg::kCourseBadXml, 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')));
    }
    if (!isElement(root(), rootName)) throw InputError(wrongRoot, 1);
  }

  pugi::xml_node root() const { return document_.document_element(); }

 private:
  pugi::xml_document document_;
};

std::optional<int> parseMark(std::string_view text) {
  int mark = 0;
  const char* end = text.data() + text.size();
  const std::from_chars_result parsed = std::from_chars(text.data(), end, mark);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return std::nullopt;
  return mark;
}

/// Character references can bring back the carriage returns and the malformed characters that decoding removed.
std::string programText(std::string_view attribute) {
  const std::string valid = decode(attribute, Encoding::Utf8);
  std::string text;
  for (std::size_t i = 0; i < valid.size(); ++i) {
    if (valid[i] != '\r') {
      text += valid[i];
    } else if (valid[i + 1] != '\n') {
      text += '\n';
    }
  }
  return text;
}

using grading::CourseFolder;

/// The executor that an ISP names. Kumir writes the Russian name or, in some versions, the English one.
std::optional<Executor> executorOfCourse(std::string_view written) {
  constexpr std::pair<std::string_view, Executor> kEnglishNames[] = {{"robot", Executor::Robot},
                                                                     {"turtle", Executor::Turtle},
                                                                     {"drawer", Executor::Draughtsman},
                                                                     {"vodoley", Executor::Vessels},
                                                                     {"grasshopper", Executor::Grasshopper}};
  for (const auto& [name, executor] : kEnglishNames) {
    if (toLower(written) == name) return executor;
  }
  for (const Executor executor : importableExecutors()) {
    const bool hasWorld = descriptorOf(executor).start != nullptr;
    if (hasWorld && foldLookAlikes(written) == foldLookAlikes(nameOf(executor))) return executor;
  }
  return std::nullopt;
}

/// The ENV files of one task, as written.
struct Environments {
  std::vector<std::string_view> fields;
  std::vector<std::string_view> inputs;
  /// Every executor but the Robot that the task names, even with no file.
  std::map<Executor, std::vector<std::string_view>> others;

  void add(std::string_view name, std::string_view file) {
    const std::optional<Executor> executor =
        name.empty() ? executorOfFile(file).value_or(Executor::Robot) : executorOfCourse(name);
    if (executor && isPictured(*executor)) {
      std::vector<std::string_view>& files = others[*executor];
      if (!file.empty() && descriptorOf(*executor).readEnvironment != nullptr) files.push_back(file);
    } else if (!file.empty() && executor) {
      fields.push_back(file);
    } else if (!file.empty()) {
      if (toLower(name) != "файл ввода")
        throw InputError(Message(msg::kCourseOtherExecutor, {{"name", shortened(name)}}));
      inputs.push_back(file);
    }
  }

  std::vector<Executor> executors() const {
    std::vector<Executor> all;
    if (!fields.empty()) all.push_back(Executor::Robot);
    for (const auto& other : others) all.push_back(other.first);
    return all;
  }
};

pugi::xml_node childNamed(pugi::xml_node node, std::string_view name) {
  return node.find_child([name](pugi::xml_node child) { return isElement(child, name); });
}

std::string_view executorOf(pugi::xml_node isp) {
  const std::string_view name = trimmed(attributeOf(isp, "ispname"));
  return name.empty() ? textOf(isp) : name;
}

Environments environmentsOf(pugi::xml_node task) {
  Environments found;
  // Old courses put each ENV beside its ISP, and not inside it.
  std::string_view executor = executorOf(childNamed(task, "ISP"));
  for (const pugi::xml_node child : task.children()) {
    if (isElement(child, "ENV")) found.add(executor, textOf(child));
    if (!isElement(child, "ISP")) continue;
    executor = executorOf(child);
    found.add(executor, "");
    for (const pugi::xml_node inner : child.children()) {
      if (isElement(inner, "ENV")) found.add(executor, textOf(inner));
    }
  }
  return found;
}

std::string mustLocate(CourseFolder& folder, std::string_view written) {
  std::optional<std::string> located = folder.locate(written);
  if (!located) throw InputError(Message(msg::kCourseMissingFile, {{"file", shortened(written, 120)}}));
  return std::move(*located);
}

void readOthers(const Environments& files, std::size_t index, CourseFolder& folder, TestCase& testCase) {
  auto states = std::make_shared<ExecutorStates>();
  for (const auto& [executor, names] : files.others) {
    if (names.empty()) continue;
    testCase.name = mustLocate(folder, names[std::min(index, names.size() - 1)]);
    const auto read = descriptorOf(executor).readEnvironment;
    std::string& text = testCase.environments[executor];
    states->add(executor, readingFile(folder.fullPath(testCase.name), [&] {
                  text = folder.text(testCase.name);
                  return read(text);
                }));
  }
  testCase.others = std::move(states);
}

/// The executors' files and the inputs go together; a shorter list repeats its last file. Kumir tries them last first.
std::vector<TestCase> readCases(const Environments& files, CourseFolder& folder) {
  auto count = std::max<std::size_t>({files.fields.size(), files.inputs.size(), 1});
  for (const auto& other : files.others) count = std::max(count, other.second.size());
  std::vector<TestCase> cases(count);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    TestCase& testCase = cases[i];
    if (!files.inputs.empty()) {
      testCase.name = mustLocate(folder, files.inputs[std::min(i, files.inputs.size() - 1)]);
      testCase.input = folder.text(testCase.name);
    }
    readOthers(files, i, folder, testCase);
    if (testCase.others->renamings() != cases.front().others->renamings()) {
      throw InputError(Message(msg::kCourseCommandsDiffer, {{"file", testCase.name}, {"first", cases.front().name}}));
    }
    if (!files.fields.empty()) {
      testCase.name = mustLocate(folder, files.fields[std::min(i, files.fields.size() - 1)]);
      testCase.field =
          readingFile(folder.fullPath(testCase.name), [&] { return readField(folder.text(testCase.name)); });
    }
  }
  std::reverse(cases.begin(), cases.end());
  return cases;
}

/// Keeps only the files that the template names. Were the whole folder open to a pupil's program, it could include the
/// teacher's solution.
void studyTemplate(CourseTask& task, const std::vector<Executor>& named, CourseFolder& folder) {
  task.rules = AnswerRules(task.templateText, named, [&](const std::string& path) -> std::optional<std::string> {
    std::optional<std::string> located = folder.locate(paths::join(paths::folderOf(task.templateFile), path));
    if (!located) located = folder.locate(path);
    if (!located) return std::nullopt;
    return task.namedFiles[path] = folder.text(*located);
  });
}

CourseTask readCourseTask(pugi::xml_node node, CourseFolder& folder) {
  CourseTask task;
  task.id = trimmed(attributeOf(node, "id"));
  task.title = trimmed(attributeOf(node, "name"));
  if (task.title.empty()) task.title = textOf(childNamed(node, "TITLE"));
  try {
    task.templateFile = mustLocate(folder, textOf(childNamed(node, "PROGRAM")));
    task.templateText = folder.text(task.templateFile);
    const Environments environments = environmentsOf(node);
    task.cases = readCases(environments, folder);
    if (!task.hasTest()) {
      throw InputError(Message(msg::kCourseNoTest, {{"file", task.templateFile}}));
    }
    if (task.templateText.size() > kMaxProgramBytes) {
      throw InputError(Message(msg::kSyntaxProgramTooLarge, {{"limit", kMaxProgramBytes >> 20U}}));
    }
    studyTemplate(task, environments.executors(), folder);
  } catch (const InputError& error) {
    task.defect = error.diagnostic();
  }
  return task;
}

/// The T elements in the order of the file. There is no recursion, since a file may nest them to any depth.
std::vector<pugi::xml_node> topicsUnder(pugi::xml_node root) {
  std::vector<pugi::xml_node> topics;
  root.find_node([&topics](pugi::xml_node node) {
    if (isElement(node, "T")) topics.push_back(node);
    return false;
  });
  return topics;
}

Course parseCourse(CourseFolder& folder) {
  const XmlFile file(folder.courseBytes(), "KURS", msg::kCourseNotCourse);
  Course course;
  course.title = trimmed(attributeOf(file.root(), "name"));
  course.lessonIds = {"0", std::string(trimmed(attributeOf(file.root(), "id")))};
  for (const pugi::xml_node topic : topicsUnder(file.root())) {
    // Kumir never opens a heading, though one often keeps the template of a task that it was copied from.
    const bool isHeading = trimmed(attributeOf(topic, "root")) == "true";
    if (isHeading || textOf(childNamed(topic, "PROGRAM")).empty()) {
      course.lessonIds.emplace(trimmed(attributeOf(topic, "id")));
    } else {
      course.tasks.push_back(readCourseTask(topic, folder));
    }
  }
  if (course.tasks.empty()) throw InputError(msg::kCourseNoTasks, 1);
  for (const auto& [name, bytes] : folder.contents()) {
    if (!name.empty()) course.files.insert(name);
  }
  return course;
}

}  // namespace

FileLoader CourseTask::loaderBefore(FileLoader own) const {
  return [this, own = std::move(own)](const std::string& path) -> std::optional<std::string> {
    if (const auto found = namedFiles.find(path); found != namedFiles.end()) return found->second;
    return own ? own(path) : std::nullopt;
  };
}

const CourseTask* Course::withId(std::string_view id) const {
  const auto found = std::find_if(tasks.begin(), tasks.end(), [id](const CourseTask& task) { return task.id == id; });
  return found == tasks.end() ? nullptr : &*found;
}

const CourseTask& Course::choose(std::string_view idOrTitle) const {
  if (const CourseTask* task = withId(idOrTitle)) return *task;
  const std::string wanted = foldLookAlikes(idOrTitle);
  std::vector<const CourseTask*> titled;
  std::vector<std::string> names;
  for (const CourseTask& task : tasks) {
    if (foldLookAlikes(task.title) == wanted) titled.push_back(&task);
    names.push_back(task.id);
    names.push_back(task.title);
  }
  if (titled.size() == 1) return *titled.front();
  if (titled.size() > 1) {
    throw InputError(
        Message(msg::kCourseTitleTwice, {{"name", idOrTitle}, {"first", titled[0]->id}, {"second", titled[1]->id}}));
  }
  const std::vector<std::string> near = similarNames(idOrTitle, names, 1);
  const std::string& example = near.empty() ? names.front() : near.front();
  throw InputError(Message(msg::kCourseUnknownTask, {{"name", shortened(idOrTitle)}, {"example", example}}));
}

Course readCourse(CourseFolder& folder) {
  return readingFile(folder.coursePath(), [&] { return parseCourse(folder); });
}

Workbook readWorkbook(std::string_view bytes) {
  const XmlFile file(bytes, "COURSE", msg::kCourseNotWorkbook);
  Workbook workbook;
  const auto entryFor = [&](pugi::xml_node node) -> WorkbookEntry& {
    return workbook[std::string(trimmed(attributeOf(node, "testId")))];
  };
  for (const pugi::xml_node node : file.root().children()) {
    if (isElement(node, "USER_PRG")) entryFor(node).program = programText(attributeOf(node, "prg"));
    if (!isElement(node, "MARKS")) continue;
    for (const pugi::xml_node mark : node.children()) {
      if (isElement(mark, "MARK")) entryFor(mark).storedMark = parseMark(trimmed(attributeOf(mark, "mark")));
    }
  }
  return workbook;
}

}  // namespace kletka::course
