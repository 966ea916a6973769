#include "tests/grading/fixtures.h"

#include <zlib.h>

#include <cstddef>
#include <utility>

#include "base/escape.h"
#include "verifier/task/library.h"

namespace kletka::test {
namespace {

std::string littleEndian(std::size_t value, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, value >>= 8) text += static_cast<char>(value & 0xFF);
  return text;
}

/// zlib's stream without its two-byte header and four-byte checksum.
std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
            1);
  return packed.substr(2, size - 6);
}

constexpr std::string_view kCourseXml = R"(<?xml version="1.0" encoding="UTF-8"?>
<KURS xml:id="0" xml:name="Первые шаги">
  <T xml:id="1" xml:name="Урок 1">
    <PROGRAM/>
    <T xml:id="11" xml:name="Угол">
      <ISP xml:ispname="Robot"><ENV>fields/wide.fil</ENV><ENV>fields/narrow.fil</ENV></ISP>
      <PROGRAM>templates/corner.kum</PROGRAM>
    </T>
    <T xml:id="12" xml:name="Сумма">
      <ISP xml:ispname="Файл ввода"><ENV>inputs/1.txt</ENV><ENV>inputs/2.txt</ENV></ISP>
      <PROGRAM>templates/sum.kum</PROGRAM>
    </T>
  </T>
</KURS>
)";

constexpr std::string_view kCornerTemplate = R"(использовать Робот|@protected
алг Путь|@protected
нач|@protected

кон|@protected
алг цел @тестирование|@hidden
нач|@hidden
цел ряд, место|@hidden
Путь|@hidden
@@робот(ряд, место)|@hidden
знач := 10|@hidden
если @@нижняя буква(ряд, место) <> "Б" то|@hidden
вывод "Робот не на базе.", нс|@hidden
знач := 0|@hidden
все|@hidden
кон|@hidden
)";

constexpr std::string_view kSumTemplate = R"(алг цел сумма(цел а, б)
нач
  знач :=
кон
|#%%|@hidden
алг @тестирование|@hidden
нач|@hidden
цел а, б|@hidden
ввод а, б|@hidden
@поставить оценку(10 - iabs(сумма(а, б) - а - б))|@hidden
кон|@hidden
)";

}  // namespace

grading::FileSet fileSetOf(const Files& files) {
  std::vector<grading::InputFile> inputs;
  for (const auto& [path, bytes] : files) inputs.push_back(grading::fileInMemory(path, bytes));
  return grading::FileSet(std::move(inputs));
}

std::vector<grading::Row> markAll(const Files& files, grading::Assignment assignment) {
  const grading::Grader grader(fileSetOf(files), std::move(assignment));
  std::vector<grading::Row> rows;
  for (std::size_t i = 0; i < grader.size(); ++i) {
    for (grading::Row& row : grader.mark(i)) rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<grading::Row> markWallGap(const Files& files) {
  return markAll(files, {.tasks = {task::libraryTask("wall-gap")}, .keepDetails = true});
}

std::string robotProgram(std::string_view body) {
  return "использовать Робот\nалг\nнач\n" + std::string(body) + "\nкон\n";
}

std::string twoPointAnswer() { return task::libraryTask("wall-gap").solution; }

std::string onePointAnswer() {
  std::string program = twoPointAnswer();
  return program.insert(program.rfind("кон"), "закрасить\n");
}

std::string zeroPointAnswer() { return robotProgram("вверх"); }

std::string zipOf(const std::vector<ZipItem>& items) {
  std::string body;
  std::string directory;
  for (const ZipItem& item : items) {
    const std::string packed = item.method == Z_DEFLATED ? deflated(item.bytes) : item.bytes;
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(item.bytes.data()), item.bytes.size());
    const std::string fields = littleEndian(20, 2) + littleEndian(item.flags, 2) + littleEndian(item.method, 2) +
                               littleEndian(0, 4) + littleEndian(checksum + (item.wrongChecksum ? 1 : 0), 4) +
                               littleEndian(packed.size(), 4) +
                               littleEndian(item.claimedSize.value_or(item.bytes.size()), 4) +
                               littleEndian(item.name.size(), 2) + littleEndian(item.extra.size(), 2);
    directory.append("PK\1\2").append(littleEndian(20, 2)).append(fields).append(10, '\0');
    directory.append(littleEndian(body.size(), 4)).append(item.name).append(item.extra);
    body.append("PK\3\4").append(fields).append(item.name).append(item.extra).append(packed);
  }
  const std::string count = littleEndian(items.size(), 2);
  return body + directory + "PK\5\6" + littleEndian(0, 4) + count + count + littleEndian(directory.size(), 4) +
         littleEndian(body.size(), 4) + littleEndian(0, 2);
}

Files smallCourse() {
  return {{"course/steps.kurs.xml", std::string(kCourseXml)},
          {"course/templates/corner.kum", std::string(kCornerTemplate)},
          {"course/templates/sum.kum", std::string(kSumTemplate)},
          {"course/fields/wide.fil", "5 2\n0 0\n4 0 0 0 0 0 $ Б\n"},
          {"course/fields/narrow.fil", "3 2\n0 0\n2 0 0 0 0 0 $ Б\n"},
          {"course/inputs/1.txt", "2 2\n"},
          {"course/inputs/2.txt", "2 5\n"}};
}

std::string cornerAnswer(std::string_view body) {
  return "использовать Робот\nалг Путь\nнач\n" + std::string(body) + "\nкон\n";
}

std::string workbookOf(const std::map<std::string, std::string>& programs, const std::map<std::string, int>& marks) {
  std::string xml = R"(<COURSE><FILE fileName="C:\Users\pupil\steps.kurs.xml"/>)";
  for (const auto& [id, program] : programs) xml += "<USER_PRG testId='" + id + "' prg='" + escapeXml(program) + "'/>";
  xml += "<MARKS>";
  for (const auto& [id, mark] : marks) xml += "<MARK testId='" + id + "' mark='" + std::to_string(mark) + "'/>";
  return xml + "</MARKS></COURSE>";
}

}  // namespace kletka::test
