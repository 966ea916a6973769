#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/lines.h"
#include "base/random.h"
#include "base/utf.h"
#include "interpreter/executors/drawing/drawer.h"
#include "interpreter/executors/drawing/sheet.h"
#include "tests/drawing/drawn.h"
#include "world/picture/list_text.h"

namespace kletka::test {
namespace {

using drawing::Point;

TEST(Turtle, TurnsClockwiseFromUpAndIsExactOnRightAngles) {
  const Drawn drawn(turtleProgram("вперед(2); вправо(450); вперед(3); влево(-90); назад(1); влево(1e15 * 360)"));
  ASSERT_EQ(drawn.drawing().strokes().size(), 3U);
  EXPECT_EQ(drawn.drawing().strokes()[0].to, (Point{0, 2}));
  EXPECT_EQ(drawn.drawing().strokes()[1].to, (Point{3, 2}));
  EXPECT_EQ(drawn.drawing().pen(), (Point{3, 3}));
}

TEST(Turtle, ClosesATriangleToTheLastBit) {
  EXPECT_EQ(Drawn(turtleProgram("нц 300 раз вперед(10); вправо(120) кц")).drawing().pen(), Point{});
}

TEST(Draughtsman, ACaptionAndTransparentInkMoveThePenWithoutAStroke) {
  const Drawn drawn(
      draughtsmanProgram("написать(2, \"а\"); выбрать чернила(прозрачный); сместиться в точку(5, 5)\n"
                         "выбрать чернила(синий); сместиться на вектор(1, -1)"));
  ASSERT_EQ(drawn.drawing().strokes().size(), 1U);
  EXPECT_EQ(drawn.drawing().strokes()[0].from, (Point{5, 5}));
  EXPECT_EQ(drawn.drawing().strokes()[0].colour, Colour::Blue);
  EXPECT_EQ(drawn.drawing().captions().size(), 1U);
  EXPECT_EQ(Drawn(draughtsmanProgram("написать(0, \"а\")")).errorCode(), "drawing-caption-width");
}

TEST(Drawers, StopAtTheirLimits) {
  for (const char* body : {"вперед(1e300)", "назад(1e9); назад(1)"}) {
    const Drawn drawn(turtleProgram(body));
    EXPECT_EQ(drawn.errorCode(), "drawing-too-far") << body;
    EXPECT_EQ(drawn.status(), RunStatus::Limit);
  }
  EXPECT_EQ(Drawn(turtleProgram("вперед(1e308 * 10)")).status(), RunStatus::RuntimeError);
  const Drawn vast(draughtsmanProgram("нц 3000000 раз сместиться на вектор(1, 0) кц"));
  EXPECT_EQ(vast.errorCode(), "drawing-too-many-strokes");
  EXPECT_EQ(vast.status(), RunStatus::Limit);
  EXPECT_EQ(vast.drawing().strokes().size(), drawing::kMaxStrokes);
}

TEST(Drawers, AnEndlessLoopIsFoundOnceItsFigureShows) {
  const Drawn star(turtleProgram("нц вперед(5); вправо(144) кц"));
  EXPECT_EQ(star.status(), RunStatus::Endless);
  EXPECT_GE(star.drawing().strokes().size(), 5U);
  const Drawn circle(turtleProgram("нц вперед(1); вправо(1) кц"));
  EXPECT_EQ(circle.status(), RunStatus::Endless);
  EXPECT_GE(circle.drawing().strokes().size(), 360U);
  EXPECT_EQ(Drawn(turtleProgram("нц вперед(1) кц")).status(), RunStatus::Endless);
  EXPECT_EQ(Drawn(draughtsmanProgram("поднять перо; нц сместиться на вектор(1, 2) кц")).status(), RunStatus::Endless);
}

TEST(Drawers, ALoopThatWatchesTheDrawingIsNotEndless) {
  const Drawn drawn(
      draughtsmanProgram("") +
          "алг цел @тестирование\nнач\nопустить перо\n"
          "нц пока не @есть отрезок в области(1000, 1, 1)\nсместиться на вектор(1, 0)\nкц\nзнач := 10\nкон",
      true);
  EXPECT_EQ(drawn.status(), RunStatus::Ok);
  EXPECT_EQ(drawn.drawing().pen(), (Point{1000, 0}));
}

TEST(MissingImport, IsThatOfTheExecutorWhichKnowsTheCommands) {
  const auto importsOf = [](const std::string& text, const CompileOptions& options = {}) {
    std::string names;
    for (const Diagnostic& repair : compile(text, options).repairs) {
      if (repair.message.code() == "repair-missing-import")
        names += std::get<std::string>(repair.message.facts()[1].value);
    }
    return names;
  };
  EXPECT_EQ(importsOf("вправо"), "Робот");
  EXPECT_EQ(importsOf("вправо(120)"), "Черепаха");
  EXPECT_EQ(importsOf("вправо(3); вправо(2); вниз"), "Робот");
  EXPECT_EQ(importsOf("вперед; вправо"), "Робот");
  EXPECT_EQ(importsOf("выбрать чернила(синий); опустить перо"), "Чертежник");
  EXPECT_EQ(importsOf("вправо\nсместиться в точку(1, радиация)"), "РоботЧертежник");
  EXPECT_EQ(importsOf("использовать Робот\nВниз\nопустить хвост"), "");
  EXPECT_EQ(importsOf("алг\nнач\nВправо; вперед(2)\nкон\nалг вперед(цел н)\nнач\nкон"), "Робот");
  EXPECT_EQ(importsOf("вправо(3)", {.allowedExecutors = std::vector<Executor>()}), "Робот");
}

TEST(MissingExecutor, GetsOneErrorAndNoRepairs) {
  std::string text = "Использовать Рисователь\nалг\nнач\nВправо\nкон\n";
  for (int count = 0; count < 150; ++count) text += "алг п" + std::to_string(count) + "(цвет ц)\nнач\nкон\n";
  const Compilation compilation = compile(text);
  ASSERT_EQ(compilation.errors.size(), 1U);
  EXPECT_EQ(compilation.errors[0].message.code(), "check-unsupported-executor");
  EXPECT_TRUE(compilation.repairs.empty());

  const auto library = [](const std::string& /*path*/) { return "использовать Клавиатура\nалг п\nнач\nкон\n"; };
  const Compilation user = compile("использовать \"а.kum\"\nалг ф(сканкод к)\nнач\nп\nкон\n", {.loader = library});
  ASSERT_EQ(user.errors.size(), 1U);
  EXPECT_EQ(user.errors[0].file, "а.kum");
}

TEST(ExamNotation, TheTailStartsDownOnlyThere) {
  const auto strokesOf = [](const std::string& text) { return Drawn(text).drawing().strokes().size(); };
  EXPECT_EQ(strokesOf("Повтори 7 [Вперёд 10 Направо 120]"), 7U);
  EXPECT_EQ(strokesOf("Направо 45 Повтори 2 [Повтори 3 [Назад 1\nНалево 9] Вперёд 2]."), 8U);
  EXPECT_EQ(strokesOf("Вперёд 1 Поднять хвост Вперёд 1 Опустить хвост Вперёд 1"), 2U);
  EXPECT_EQ(strokesOf("Вперёд 1 Опустить хвост Вперёд 1"), 1U);
  EXPECT_EQ(strokesOf("использовать Черепаха\nалг\nнач\nвперед 1\nкон"), 0U);
  EXPECT_EQ(strokesOf("вперед 1\nвперед(1)"), 0U);
}

TEST(ExamNotation, IsOneRepairBesideRealSlips) {
  std::string codes;
  for (const Diagnostic& repair : compile("Повтори 2 [Вперёд 6 Направо 90]\nПоднять хвост Нзад 1.").repairs)
    codes += std::string(repair.message.code()) + ' ';
  EXPECT_EQ(codes, "repair-exam-notation repair-tail-down repair-typo ");
}

std::size_t shapesOfRole(const picture::DisplayList& list, std::string_view role) {
  std::size_t count = 0;
  for (const picture::Layer& layer : list.layers) count += layer.role == role ? layer.shapes.size() : 0;
  return count;
}

TEST(Sheet, HasAUnitGridAxesAndTheStrokesInOrder) {
  const Drawn drawn(
      turtleProgram("вперед(4); выбрать чернила(белый); вправо(90); вперед(6); выбрать чернила(чёрный); назад(1)"));
  const picture::DisplayList list = drawn.machine.states().pictured()->draw();
  EXPECT_EQ(shapesOfRole(list, "grid"), 9U + 7U);
  EXPECT_EQ(shapesOfRole(list, "axis"), 2U);
  EXPECT_EQ(shapesOfRole(list, "turtle"), 1U);
  std::string inks;
  for (const picture::Layer& layer : list.layers) inks += layer.role == "stroke" ? layer.pen.stroke : "";
  EXPECT_EQ(inks, "#000000#ffffff#000000");
}

TEST(Sheet, StaysSmallForAVastOrCrowdedDrawing) {
  drawing::Drawer drawer;
  Random random(1);
  const auto coordinate = [&] { return static_cast<double>(random.next() % 2'000'000'000) - 1e9; };
  drawer.drawing.lowerPen();
  for (std::size_t count = 0; count < drawing::kMaxPicturedStrokes + 5000; ++count) {
    drawer.drawing.chooseInk(count % 2 == 0 ? Colour::Red : Colour::Blue);
    drawer.drawing.moveTo({coordinate(), 0});
  }
  const picture::DisplayList list = drawer.draw();
  EXPECT_LE(shapesOfRole(list, "stroke"), drawing::kMaxPicturedStrokes);
  EXPECT_GT(shapesOfRole(list, "stroke"), drawing::kMaxPicturedStrokes / 4);
  EXPECT_LT(shapesOfRole(list, "grid"), 220U);
  EXPECT_LT(list.layers.size(), 10U);
}

TEST(ListText, SetsAFigureOnTheGrid) {
  const Drawn drawn(turtleProgram("нц 2 раза вперед(2); вправо(90); вперед(3); вправо(90) кц"));
  const std::string text = picture::drawText(drawn.machine.states().pictured()->draw(), {.rows = 9});
  EXPECT_EQ(text,
            "  4· │ · · · ·\n"
            "  3· │ · · · ·\n"
            "  2· ⡖⠒⠒⠒⠒⠒⡆ ·\n"
            "  1· ⡇ · · ⡇ ·\n"
            "  0──↑⠒⠒⠒⠒⠒⠃──\n"
            " -1· │ · · · ·\n"
            " -2· │ · · · ·\n"
            "  -1 0 1 2 3 4\n");
}

TEST(ListText, TellsDashedAndBoldLinesApartWithoutColour) {
  const auto textOf = [](const picture::Pen& pen) {
    picture::DisplayList list{.bounds = {{0, 0}, {7, 1}}};
    list.draw({picture::Polyline{{{0, 0}, {7, 0}}}}, pen);
    return picture::drawText(list, {.columns = 12});
  };
  EXPECT_NE(textOf({.stroke = "#000000"}).find("⠒⠒⠒"), std::string::npos);
  EXPECT_NE(textOf({.stroke = "#000000", .dashes = "4 8"}).find("⠒ ⠒ ⠒"), std::string::npos);
  EXPECT_NE(textOf({.stroke = "#000000", .width = 4}).find("⠶⠶⠶"), std::string::npos);
}

TEST(ListText, KeepsWithinAnyRoomAndEscapesText) {
  picture::DisplayList list{.bounds = {{0, 0}, {30, 10}}};
  list.draw({picture::Box{{1, 1}, {5, 5}}, picture::Disc{{20, 5}, 4}, picture::Polyline{{{-1e12, 3}, {1e12, 4}}}},
            {.fill = "#3366ff", .stroke = "#000000"});
  list.write({15, 8}, "\x1b[2J\n漢字 и длинная надпись", {.size = 1});
  list.write({15.5, 8}, "x", {.size = 1});
  for (int room = -1; room < 60; room += 3) {
    const std::string text = picture::drawText(list, {.columns = room, .rows = room / 2});
    EXPECT_EQ(text.find('\x1b'), std::string::npos);
    EXPECT_LE(std::count(text.begin(), text.end(), '\n'), std::max(room / 2, 0));
    for (const std::string_view line : splitLines(text)) EXPECT_LE(displayWidth(line), room);
  }
  EXPECT_NE(picture::drawText(list).find("⣿"), std::string::npos);
}

}  // namespace
}  // namespace kletka::test
